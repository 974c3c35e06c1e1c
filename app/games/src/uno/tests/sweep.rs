//! Whole rounds at every table size, where the deck runs out again and again.

use super::*;
use crate::uno::bots::{Memory, hits_partner, jumps_in};
use crate::uno::round::Dealer;

/// A round that hangs would pass this.
const MOST_MOVES: usize = 20_000;

/// Returns how often the deck was refilled.
fn play_round(seats: usize, number: usize) -> usize {
    let seed = Seed::new(&format!("{seats}/{number}"));
    let (mut dealing, mut choices) = (Random::new(&seed, Stream::Deal), Random::new(&seed, Stream::Bots));
    // Hard takes far longer to think, so it has every seat in one round of 50, and one seat in one of 5.
    let level = |seat: Seat| match number % 50 {
        0 => Level::Hard,
        turn if turn % 5 == 1 && seat == 0 => Level::Hard,
        turn => Level::ALL[[0, 1, seat % 2][turn % 3]],
    };
    let (rules, mut events) =
        (rules(choices.below(COMBINATIONS as u32) as usize).at_a_table_of(seats), Vec::new());
    let mut round = Round::deal(rules, seats, 0, &mut Dealer { random: &mut dealing, events: &mut events });
    let mut memories: Vec<_> = (0..seats).map(|seat| Memory::new(seat, seats)).collect();
    let mut refills = 0;
    for _ in 0..MOST_MOVES {
        assert_eq!(round.check(), Ok(()), "round {number} at {seats} seats");
        if round.winner().is_some() {
            return refills;
        }
        for event in events.drain(..) {
            refills += usize::from(event == Event::Refilled);
            for seat in (0..seats).filter(|&seat| level(seat) == Level::Hard) {
                memories[seat].observe(event.seen_by(seat));
            }
        }
        let jumper = (0..seats).find(|&seat| rules.jump_in && jumps_in(level(seat), &round.seen_from(seat)));
        let seat = jumper.unwrap_or(round.table.turn);
        let sight = round.seen_from(seat);
        let chosen = Bots::default().choose(level(seat), &sight, &memories[seat], &mut choices);
        assert!(sight.moves().contains(&chosen) || sight.allows_together(chosen), "{chosen:?} at {sight:?}");
        assert!(
            !hits_partner(&sight, chosen) || sight.moves().iter().all(|&other| hits_partner(&sight, other))
        );
        let dealer = &mut Dealer { random: &mut dealing, events: &mut events };
        round.apply(seat, chosen, dealer);
        round.pass_if_stuck(dealer);
    }
    panic!("round {number} at {seats} seats hangs under {rules:?}")
}

#[test]
fn at_every_size_and_under_any_house_rules_a_round_ends_with_each_card_once() {
    let rounds = if is_exhaustive() { 100_000 } else { 1_000 };
    std::thread::scope(|scope| {
        for seats in 2..=MOST_SEATS {
            scope.spawn(move || {
                let refills: usize = (0..rounds).map(|number| play_round(seats, number)).sum();
                assert!(refills > 0, "the deck never ran out at {seats} seats");
            });
        }
    });
}
