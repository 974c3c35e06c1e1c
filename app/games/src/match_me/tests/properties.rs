use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::contract::{
    assert_alike, assert_replays, awkward_number, checked_step, give, pass_time, seeded, tampered,
};
use crate::model::{Control, Input, Logged, Rules};

type Played = Logged<MatchMeState>;

prop_compose! {
    fn any_game()(
        difficulty in select(&Difficulty::ALL[..]),
        own_time in prop::option::of(10..=600u32),
        relaxed in prop::bool::weighted(0.2),
        players in prop_oneof![2 => Just(1u8), 1 => 2..=4u8],
        seed in "[a-z]{0,6}",
    ) -> Played {
        let own_time = own_time.map(|seconds| seconds.try_into().unwrap());
        let players = players.try_into().unwrap();
        Logged::deal(Settings { difficulty, own_time, relaxed, players, ..Settings::default() }, Seed::new(&seed))
    }
}

/// A wait, a card, and a number that picks what to do with it.
fn steps() -> impl Strategy<Value = Vec<(u64, usize, u8)>> {
    let wait = prop_oneof![4 => Just(0), 2 => Just(700), 8 => 0..1_500u64, 1 => 0..20_000u64];
    prop::collection::vec((wait, 0..37usize, 0..40u8), 0..150)
}

/// Mostly a flip by the right seat, and half of the time of the open card's twin.
fn choose(game: &Played, card: usize, whim: u8) -> Input<Action> {
    let (cards, turn) = (&game.state().cards, game.state().turn());
    let twin = |open: usize| (0..cards.len()).find(|&other| other != open && cards[other] == cards[open]);
    match (whim, &open_cards(game.state())[..]) {
        (0, _) => Input::HandOver(card % 5, Control::Absent),
        (1, _) => Input::HandOver(card % 5, Control::Person),
        (2, _) => Input::Resume,
        (3, _) => Input::Act(card % 5, Flip(card)),
        (22.., &[open]) => Input::Act(turn, Flip(twin(open).unwrap())),
        _ => Input::Act(turn, Flip(card % (cards.len() + 1))),
    }
}

fn play(game: &mut Played, (wait, card, whim): (u64, usize, u8)) {
    pass_time(game, wait);
    let _ = give(game, choose(game, card, whim));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_play_keeps_the_contract_and_the_events_explain_the_view(mut game in any_game(), steps in steps()) {
        let (mut score, mut found, mut moves, mut endings) = (0, 0, 0, 0);
        for (wait, card, whim) in steps {
            let input = choose(&game, card, whim);
            for event in checked_step(&mut game, wait, input) {
                match event {
                    Event::Matched { points, .. } => {
                        score += points.unwrap_or(0);
                        found += 1;
                        moves += 1;
                    }
                    Event::Missed => moves += 1,
                    Event::Won | Event::Lost => endings += 1,
                    _ => {}
                }
            }
            let view = game.view(None);
            let matched = view.cards.iter().filter(|face| matches!(face, Face::Matched(_))).count();
            prop_assert!(view.cards.iter().filter(|face| matches!(face, Face::Open(_))).count() <= 2);
            prop_assert_eq!((view.score, view.moves, matched as u32), (score, moves, 2 * found));
            prop_assert_eq!(view.pairs.iter().sum::<u32>(), found);
            prop_assert_eq!(endings, u32::from(game.state().outcome().is_some()));
        }
    }

    #[test]
    fn the_log_replays_to_the_same_state(mut game in any_game(), steps in steps()) {
        steps.into_iter().for_each(|step| play(&mut game, step));
        assert_replays(&game);
    }

    #[test]
    fn the_seed_and_the_face_down_cards_change_nothing_that_anyone_sees(mut game in any_game(), steps in steps()) {
        for step in steps.into_iter().take(40) {
            let (input, mut other) = (choose(&game, step.1, step.2), game.state().clone());
            let is_hidden = |&card: &usize| {
                game.view(None).cards[card] == Face::Down && !matches!(input, Input::Act(_, flip) if flip == Flip(card))
            };
            let hidden: Vec<usize> = (0..other.cards.len()).filter(is_hidden).collect();
            hidden.windows(2).for_each(|two| other.cards.swap(two[0], two[1]));
            other.seed = Seed::new("another");
            for viewer in [None, Some(0), Some(other.turn())] {
                assert_alike([game.state().clone(), other.clone()], viewer, Some(input.clone()));
            }
            play(&mut game, step);
        }
    }

    #[test]
    fn a_tampered_save_is_refused_or_plays_on_safely(
        mut game in any_game(),
        steps in steps(),
        damage in prop::collection::vec((any::<Index>(), awkward_number()), 20),
    ) {
        steps.iter().take(12).for_each(|&step| play(&mut game, step));
        for mut loaded in damage.into_iter().filter_map(|(which, number)| tampered(&game, which, number)) {
            for &(wait, card, _) in steps.iter().take(6) {
                let input = Input::Act(loaded.state().turn(), Flip(card));
                checked_step(&mut loaded, wait, input);
            }
        }
    }
}
