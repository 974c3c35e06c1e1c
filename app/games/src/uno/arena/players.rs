//! The levels that ship, and fixed opponents to measure them by.

use super::{Arena, Random};
use crate::uno::bots::{self, Bots, Memory};
use crate::uno::{Card, Cards, Level, Move, Rank, Seat, Sight};

/// The fixed opponents never challenge, and all but the idler draw only when forced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Bot(Level),
    /// Any legal card, and a random colour for a wild.
    Random,
    /// Any legal card that isn't wild; else a Wild, with a random colour; else a Wild Draw Four,
    /// with its most-held colour.
    Rule,
    /// Its costliest card that isn't wild; else a wild, with its most-held colour. Hard never trains against it.
    Shedder,
    /// Only draws and passes: the worst play that there is.
    Idler,
}

impl Player {
    /// The level that it jumps in as.
    pub(super) fn level(self) -> Level {
        match self {
            Self::Bot(level) => level,
            Self::Random | Self::Idler => Level::Easy,
            Self::Rule | Self::Shedder => Level::Medium,
        }
    }

    pub(super) fn choose(self, seat: Seat, arena: &mut Arena) -> Move {
        let sight = arena.round.seen_from(seat);
        match self {
            Self::Bot(level) => {
                let memory = match level {
                    Level::Hard => arena.knowledge(seat).1.clone(),
                    _ => Memory::new(seat, 0),
                };
                Bots::default().choose(level, &sight, &memory, &mut arena.choices)
            }
            Self::Random => bots::at_random(&sight, &mut arena.choices),
            Self::Rule => by_rule(&sight, &mut arena.choices),
            Self::Shedder => shed(&sight, &mut arena.choices),
            Self::Idler => idle(&sight),
        }
    }
}

fn idle(sight: &Sight) -> Move {
    let moves = sight.moves();
    [Move::Draw, Move::Pass].into_iter().find(|declining| moves.contains(declining)).unwrap_or(moves[0])
}

fn by_rule(sight: &Sight, random: &mut Random) -> Move {
    let playable = sight.playable();
    let preferred = [playable - Cards::WILDS, playable & Cards::of_rank(Rank::Wild)];
    match (preferred.into_iter().find(|cards| !cards.is_empty()), playable.iter().next()) {
        (None, Some(card)) => with_longest_colour(card, sight),
        (cards, _) => bots::any_of(sight, cards.unwrap_or_default(), random),
    }
}

fn shed(sight: &Sight, random: &mut Random) -> Move {
    let costliest = (sight.playable() - Cards::WILDS).iter().max_by_key(|card| card.points());
    match (costliest, sight.playable().iter().next()) {
        (None, Some(wild)) => with_longest_colour(wild, sight),
        (card, _) => bots::any_of(sight, card.map_or(Cards::NONE, Cards::from), random),
    }
}

fn with_longest_colour(card: Card, sight: &Sight) -> Move {
    Move::play(card, bots::longest_colour(sight.hand))
}
