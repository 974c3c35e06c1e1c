use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::contract::{awkward_number, checked_step, seeded, tampered};

prop_compose! {
    fn any_game()(
        difficulty in select(&Difficulty::ALL[..]),
        own_time in prop::option::of(10..=600u32),
        relaxed in prop::bool::weighted(0.2),
        players in prop_oneof![4 => Just(1u8), 1 => 2..=4u8],
        seed in "[a-z]{0,6}",
    ) -> MatchMe {
        let own_time = own_time.map(|seconds| seconds.try_into().unwrap());
        let players = players.try_into().unwrap();
        deal(Settings { difficulty, own_time, relaxed, players, ..Settings::default() }, &seed)
    }
}

/// A wait, a card, and whether the player remembers the open card's twin instead.
fn steps() -> impl Strategy<Value = Vec<(u64, usize, bool)>> {
    let wait = prop_oneof![4 => Just(0), 2 => Just(700), 8 => 0..1_500u64, 1 => 0..20_000u64];
    prop::collection::vec((wait, 0..37usize, any::<bool>()), 0..150)
}

fn choose(game: &MatchMe, pairs: &[[usize; 2]], card: usize, remembers: bool) -> Flip {
    match open_cards(game)[..] {
        [open] if remembers => {
            let [one, other] = *pairs.iter().find(|pair| pair.contains(&open)).unwrap();
            Flip(one + other - open)
        }
        _ => Flip(card % (pairs.len() * 2 + 1)),
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_play_keeps_the_contract_and_the_events_explain_the_view(mut game in any_game(), steps in steps()) {
        let pairs = pairs(&game);
        let (mut score, mut found, mut moves, mut endings) = (0, 0, 0, 0);
        for (wait, card, remembers) in steps {
            let action = choose(&game, &pairs, card, remembers);
            for event in checked_step(&mut game, wait, action) {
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
            let view = game.view();
            let matched = view.cards.iter().filter(|face| matches!(face, Face::Matched(_))).count();
            prop_assert!(open_cards(&game).len() <= 2);
            prop_assert_eq!((view.score, view.moves, matched as u32), (score, moves, 2 * found));
            prop_assert_eq!(view.pairs.iter().sum::<u32>(), found);
            prop_assert_eq!(endings, u32::from(game.outcome().is_some()));
        }
    }

    #[test]
    fn a_tampered_save_is_refused_or_plays_on_safely(
        mut game in any_game(),
        steps in steps(),
        damage in prop::collection::vec((any::<Index>(), awkward_number()), 20),
    ) {
        let pairs = pairs(&game);
        for &(wait, card, remembers) in steps.iter().take(12) {
            game.advance(game.now() + wait);
            let _ = game.apply(choose(&game, &pairs, card, remembers));
        }
        for mut loaded in damage.into_iter().filter_map(|(which, number)| tampered(&game, which, number)) {
            for &(wait, card, _) in steps.iter().take(6) {
                checked_step(&mut loaded, wait, Flip(card));
            }
        }
    }
}
