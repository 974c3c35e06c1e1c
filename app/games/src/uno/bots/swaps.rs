//! What a 7 or a 0 does to the hands.

use crate::uno::{Move, Rank, Seat, Sight};

pub fn rotates(sight: &Sight, chosen: Move) -> bool {
    sight.table.rules.seven_zero
        && chosen.card().is_some_and(|card| card.rank() == Rank::Number(0))
        && chosen.cards() != sight.hand
}

/// Whose hand a seat gets by this move.
pub fn giver(sight: &Sight, chosen: Move) -> Option<Seat> {
    let Move::Play { swap_with, .. } = chosen else { return None };
    swap_with.or_else(|| rotates(sight, chosen).then(|| sight.table.before(sight.seat)))
}

/// How many cards fewer a seat and its partner hold for the hands that this move makes change places.
pub fn swap_gain(sight: &Sight, chosen: Move) -> i32 {
    let Some(giver) = giver(sight, chosen).filter(|&giver| Some(giver) != sight.partner()) else { return 0 };
    let count = |seat: Seat| sight.counts[seat] as i32;
    let partners = sight
        .partner()
        .filter(|_| rotates(sight, chosen))
        .map(|partner| count(partner) - count(sight.table.before(partner)));
    (sight.hand - chosen.cards()).len() as i32 - count(giver) + partners.unwrap_or(0)
}
