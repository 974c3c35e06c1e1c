//! Keeps to its long colour, saves wilds, and hits a player who is close to going out.

use super::swaps::swap_gain;
use crate::random::Random;
use crate::uno::{Cards, Move, Phase, Rank, Sight};

pub fn choose(sight: &Sight, random: &mut Random) -> Move {
    // A big hand is likely to have held the colour.
    if let Phase::Stack { suspect: Some(suspect), .. } = sight.table.phase
        && sight.is_turn()
        && sight.playable().is_empty()
        && sight.counts[suspect] >= 6
        && random.below(2) == 0
    {
        return Move::Challenge;
    }
    sight.moves().into_iter().max_by_key(|&chosen| worth(sight, chosen)).expect("a move to make")
}

fn worth(sight: &Sight, chosen: Move) -> i32 {
    let length = |hand: Cards, colour| (hand & Cards::of_colour(colour)).len() as i32;
    match chosen {
        Move::Play { card, .. } if sight.bluffs().contains(card) => -20_000,
        Move::Play { card, colour, .. } => {
            let next_is_close = sight.counts[sight.table.after(sight.seat)] <= 2;
            let kind = match card.rank() {
                Rank::DrawTwo if next_is_close => 300,
                Rank::Skip | Rank::Reverse if next_is_close => 200,
                Rank::WildDrawFour if next_is_close => 100,
                Rank::Skip | Rank::Reverse
                    if sight.table.seats == 2 && length(sight.hand - card, colour) > 0 =>
                {
                    15
                }
                Rank::Wild => -500,
                Rank::WildDrawFour => -600,
                _ => 0,
            };
            kind + 10 * length(sight.hand - card, colour) + 30 * swap_gain(sight, chosen)
        }
        Move::Name(colour) => length(sight.hand, colour),
        Move::Draw | Move::Pass => -10_000,
        Move::Challenge => -30_000,
    }
}
