use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::contract::{awkward_number, checked_step, seeded, tampered};
use crate::random::{Random, Stream};

const COMBINATIONS: usize = 3 << 6;

/// The switches' combination number `code`.
fn rules(code: usize) -> HouseRules {
    let [challenges, seven_zero, jump_in, draw_until_playable, must_play, to_500] =
        std::array::from_fn(|bit| code >> bit & 1 == 1);
    HouseRules {
        stacking: Stacking::ALL[code >> 6],
        challenges,
        seven_zero,
        jump_in,
        draw_until_playable,
        must_play,
        to_500,
    }
}

/// Usually something that the host can do, and sometimes not.
fn host_action(game: &Uno, random: &mut Random) -> Action {
    let view = game.view();
    let card = Card::try_from(random.below(108) as u8).unwrap();
    let whims =
        [Action::Choose(card), Action::Cancel, Action::Call, Action::Catch, Action::Continue, Action::Hint];
    let plays: Vec<Move> =
        view.moves.iter().copied().filter(|chosen| matches!(chosen, Move::Play { .. })).collect();
    let moves = if plays.is_empty() || random.below(8) == 0 { view.moves } else { plays };
    match moves.len() {
        1.. if random.below(5) > 0 => Action::Move(moves[random.below(moves.len() as u32) as usize]),
        _ => whims[random.below(6) as usize],
    }
}

/// Every move that could be written down for these cards.
fn conceivable(cards: Cards) -> Vec<Move> {
    let partners = [None, Some(0), Some(1), Some(2), Some(3), Some(4)];
    let plays = |card| {
        Colour::ALL
            .into_iter()
            .flat_map(move |colour| partners.map(|swap_with| Move::Play { card, colour, swap_with }))
    };
    cards
        .iter()
        .flat_map(plays)
        .chain(Colour::ALL.map(Move::Name))
        .chain([Move::Draw, Move::Pass, Move::Challenge])
        .collect()
}

#[test]
fn every_match_ends_with_all_108_cards_under_every_combination_of_switches() {
    for (code, seats) in (0..COMBINATIONS).flat_map(|code| (2..=4).map(move |seats| (code, seats))) {
        let seed = Seed::new(&format!("{code}/{seats}"));
        let mut random = Random::new(&seed, Stream::Bonus);
        let mut game = Uno::start(settings(rules(code), seats, Level::ALL[(code + seats) % 3]), seed);
        game.scores.fill(400);
        let steps = (0..50_000).take_while(|_| {
            game.advance(game.now() + u64::from(random.below(1_500)));
            let _ = game.apply(host_action(&game, &mut random));
            assert!(crate::save::Saved::is_valid(&game), "{game:?}");
            game.outcome().is_none()
        });
        assert!(steps.count() < 50_000, "switches {code} with {seats} seats never ended");
    }
}

prop_compose! {
    fn any_game()(code in 0..COMBINATIONS, seats in 2..=4usize, level in 0..3usize, seed in "[a-z]{8}", steps in 0..120) -> (Uno, Random) {
        let mut random = Random::new(&Seed::new(&seed), Stream::Bonus);
        let mut game = Uno::start(settings(rules(code), seats, Level::ALL[level]), Seed::new(&seed));
        for _ in 0..steps {
            game.advance(game.now() + 700);
            let _ = game.apply(host_action(&game, &mut random));
        }
        (game, random)
    }
}

/// The same game with the cards that `seat` can't see dealt out differently.
fn rearranged(game: &Uno, seat: Seat, random: &mut Random) -> Uno {
    let mut other = game.clone();
    let mut unseen: Vec<Card> = game.round.sight(seat).unseen().into();
    random.shuffle(&mut unseen);
    for opponent in game.round.sight(seat).opponents() {
        other.round.hands[opponent] =
            unseen.drain(..game.round.hands[opponent].len()).collect::<Vec<_>>().into();
    }
    (other.round.deck, other.round.bluffed) = (unseen.into(), !game.round.bluffed);
    for event in &mut other.history {
        if let Event::Drew { seat: owner, cards, .. }
        | Event::Gave { seat: owner, cards, .. }
        | Event::Challenged { seat: owner, hand: cards, .. } = event
            && *owner != seat
        {
            *cards = Cards::ALL - *cards;
        }
    }
    other
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_play_keeps_the_contract((mut game, mut random) in any_game()) {
        for _ in 0..12 {
            let action = host_action(&game, &mut random);
            checked_step(&mut game, random.below(2_500).into(), action);
        }
    }

    #[test]
    fn every_offered_move_is_accepted_and_no_other((game, _) in any_game()) {
        for seat in 0..game.round.table.seats {
            let view = game.view_for(seat);
            for chosen in conceivable(view.sight.hand | game.round.hands[0] | game.round.table.top) {
                prop_assert_eq!(make(&mut game.clone(), seat, chosen).is_ok(), view.moves.contains(&chosen));
            }
        }
    }

    #[test]
    fn cards_that_a_seat_cannot_see_change_neither_its_view_nor_its_bots_move((game, mut random) in any_game()) {
        for seat in (0..game.round.table.seats).filter(|_| game.round.winner().is_none()) {
            let mut other = rearranged(&game, seat, &mut random);
            let as_sent = |game: &Uno| serde_json::to_string(&game.view_for(seat)).unwrap();
            prop_assert_eq!(as_sent(&other), as_sent(&game));
            if !game.round.sight(seat).moves().is_empty() {
                prop_assert_eq!(other.bot_move(seat), game.clone().bot_move(seat));
            }
        }
    }

    #[test]
    fn a_tampered_save_is_refused_or_plays_on_safely(
        (game, mut random) in any_game(),
        damage in prop::collection::vec((any::<Index>(), awkward_number()), 6),
    ) {
        for mut loaded in damage.into_iter().filter_map(|(which, number)| tampered(&game, which, number)) {
            for _ in 0..20 {
                loaded.advance(loaded.now() + 1_500);
                let _ = loaded.apply(host_action(&loaded, &mut random));
            }
            prop_assert!(loaded.round.is_valid());
        }
    }
}
