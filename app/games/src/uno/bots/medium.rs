//! Keeps to its long colour, saves wilds, sheds all that go together, and hits an opponent who is close to going out.

use super::options::{CLOSE, options};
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
    options(sight).into_iter().max_by_key(|&chosen| worth(sight, chosen)).expect("a move to make")
}

fn worth(sight: &Sight, chosen: Move) -> i32 {
    let length = |hand: Cards, colour| (hand & Cards::of_colour(colour)).len() as i32;
    match chosen {
        Move::Play { card, .. } if sight.bluffs().contains(card) => -20_000,
        Move::Play { card, colour, .. } => {
            let (rest, next_is_close) =
                (sight.hand - chosen.cards(), sight.counts[sight.table.after(sight.seat)] <= CLOSE);
            let more = match chosen.cards().len() as i32 - 1 {
                1.. if rest.is_empty() => 10_000,
                more if card.colour().is_none() => -500 * more,
                more => 40 * more,
            };
            let kind = match card.rank() {
                Rank::DrawTwo if next_is_close => 300,
                Rank::Skip | Rank::Reverse if next_is_close => 200,
                Rank::WildDrawFour if next_is_close => 100,
                Rank::Skip | Rank::Reverse if sight.table.seats_in() == 2 && length(rest, colour) > 0 => 15,
                Rank::Wild => -500,
                Rank::WildDrawFour => -600,
                _ => 0,
            };
            kind + more + 10 * length(rest, colour) + 30 * swap_gain(sight, chosen)
        }
        Move::Name(colour) => length(sight.hand, colour),
        Move::Draw | Move::Pass => -10_000,
        Move::Challenge => -30_000,
    }
}
