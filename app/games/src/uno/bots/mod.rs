//! The bots. Each gets a [`Sight`] and a [`Memory`] of events as its seat saw them, and no more.

#[doc(hidden)]
pub mod features;
mod hard;
mod hint;
mod medium;
mod memory;
#[doc(hidden)]
pub mod network;

pub use hint::{Hint, Reason, hint};
pub use memory::Memory;

use super::{Cards, Colour, Level, Move, Seat, Sight};
use crate::random::Random;

/// One of the sight's moves. There must be one.
pub(super) fn choose(level: Level, sight: &Sight, memory: &Memory, random: &mut Random) -> Move {
    match level {
        Level::Easy if sight.moves().contains(&Move::Challenge) && random.below(4) == 0 => Move::Challenge,
        Level::Easy => any_of(sight, sight.playable(), random),
        Level::Medium => medium::choose(sight, random),
        Level::Hard => hard::choose(sight, memory),
    }
}

/// Any of these cards, played any way. With no card: any colour, or else a draw or a pass.
pub(super) fn any_of(sight: &Sight, cards: Cards, random: &mut Random) -> Move {
    let moves: Vec<Move> = match cards.len() {
        0 => sight.moves().into_iter().filter(|&chosen| chosen != Move::Challenge).collect(),
        count => cards
            .iter()
            .skip(random.below(count as u32) as usize)
            .take(1)
            .flat_map(|card| sight.plays(card))
            .collect(),
    };
    moves[random.below(moves.len() as u32) as usize]
}

pub(super) fn longest_colour(hand: Cards) -> Colour {
    Colour::ALL
        .into_iter()
        .max_by_key(|&colour| (hand & Cards::of_colour(colour)).len())
        .unwrap_or(Colour::Red)
}

/// Whose hand a seat gets by this move.
fn giver(sight: &Sight, chosen: Move) -> Option<Seat> {
    let Move::Play { card, swap_with, .. } = chosen else { return None };
    let rotates =
        sight.table.rules.seven_zero && card.rank() == super::Rank::Number(0) && sight.hand.len() > 1;
    swap_with.or_else(|| sight.opponents().find(|&seat| rotates && sight.table.after(seat) == sight.seat))
}

/// How many cards fewer a seat holds for the hands that this move makes change places.
fn swap_gain(sight: &Sight, chosen: Move) -> i32 {
    giver(sight, chosen).map_or(0, |seat| sight.hand.len() as i32 - 1 - sight.counts[seat] as i32)
}

/// Only Easy would jump in to be handed more cards.
pub(super) fn jumps_in(level: Level, sight: &Sight) -> bool {
    let is_worth_it = |chosen| level == Level::Easy || swap_gain(sight, chosen) >= 0;
    !sight.is_turn() && sight.moves().into_iter().any(is_worth_it)
}
