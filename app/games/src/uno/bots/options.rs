//! The moves that a bot chooses among.

use super::swaps::rotates;
use crate::uno::{Cards, Move, Rank, Seat, Sight, Tableau};

/// In cards: a seat that has no more is about to go out.
pub const CLOSE: usize = 2;

/// The sight's moves and its plays of several cards, but for any that hits a partner while there is another.
pub fn options(sight: &Sight) -> Vec<Move> {
    let mut moves = with_several(sight);
    if sight.partner().is_some() && !moves.iter().all(|&chosen| hits_partner(sight, chosen)) {
        moves.retain(|&chosen| !hits_partner(sight, chosen));
    }
    moves
}

/// Of each rank, all of the cards or all but one, with any of them on top. Two copies of a card are one choice.
pub fn with_several(sight: &Sight) -> Vec<Move> {
    let mut moves = sight.moves();
    let playable = if sight.table.rules.several { sight.playable() } else { Cards::NONE };
    let unlike =
        |cards: Cards| cards.iter().filter(move |&card| (cards & card.copies()).iter().next() == Some(card));
    for card in unlike(sight.hand).filter(|_| !playable.is_empty()) {
        let mates = sight.mates(card);
        let unders = [mates].into_iter().chain(unlike(mates).map(|kept| mates - kept));
        moves.extend(
            unders.filter(|under| under.meets(playable)).flat_map(|under| sight.plays_over(under, card)),
        );
    }
    moves
}

/// The others that are in, in the order of play after this move, and how many of them it makes miss a turn.
pub fn order_after(sight: &Sight, chosen: Move) -> (Vec<Seat>, usize) {
    let (rank, count) = (chosen.card().map(|card| card.rank()), chosen.cards().len());
    let clockwise = sight.table.clockwise != (rank == Some(Rank::Reverse) && count % 2 == 1);
    let order: Vec<_> = Tableau { clockwise, ..sight.table }.onwards_from(sight.seat).collect();
    let missing = match rank {
        Some(Rank::Skip) => count.min(order.len()),
        Some(Rank::Reverse) => usize::from(order.len() == 1),
        rank => usize::from(matches!(rank, Some(Rank::DrawTwo | Rank::WildDrawFour))),
    };
    (order, missing)
}

/// Whether it takes the hand or the turn of a partner who is about to go out. A partner never sits next, and so is
/// never made to draw.
pub fn hits_partner(sight: &Sight, chosen: Move) -> bool {
    let close =
        sight.partner().filter(|&partner| sight.counts[partner] <= CLOSE && chosen.cards() != sight.hand);
    let (Some(partner), Move::Play { swap_with, .. }) = (close, chosen) else { return false };
    let (order, missing) = order_after(sight, chosen);
    swap_with == Some(partner)
        || rotates(sight, chosen)
        || sight.table.turn == partner
        || order[..missing].contains(&partner)
}
