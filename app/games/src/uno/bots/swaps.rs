//! What a 7 or a 0 does to the hands.

use crate::uno::{Move, Rank, Seat, Sight};

/// Whose hand a seat gets by this move.
pub fn giver(sight: &Sight, chosen: Move) -> Option<Seat> {
    let Move::Play { card, swap_with, .. } = chosen else { return None };
    let rotates = sight.table.rules.seven_zero && card.rank() == Rank::Number(0) && sight.hand.len() > 1;
    swap_with.or_else(|| sight.opponents().find(|&seat| rotates && sight.table.after(seat) == sight.seat))
}

/// How many cards fewer a seat holds for the hands that this move makes change places.
pub fn swap_gain(sight: &Sight, chosen: Move) -> i32 {
    giver(sight, chosen).map_or(0, |seat| sight.hand.len() as i32 - 1 - sight.counts[seat] as i32)
}
