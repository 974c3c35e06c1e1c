//! What players see of a game, during it and afterwards.

use serde::{Deserialize, Serialize};

use super::{Pictures, Settings};
use crate::Seed;

/// On a board of a deck's cards.
pub const MOST_CARDS: usize = 36;

/// A picture's place in its card set. The numbers after those are a deck's cards, one each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Symbol(pub(super) u8);

impl Symbol {
    pub fn pictures() -> impl Iterator<Item = Self> {
        (0..Pictures::SYMBOLS as u8).map(Self)
    }

    /// Always below [`Pictures::SYMBOLS`].
    pub fn index(self) -> usize {
        usize::from(self.0) % Pictures::SYMBOLS
    }

    /// A deck's cards are numbered pair by pair, so that 0 goes with 1, and 2 with 3.
    pub(crate) fn of_deck(number: usize) -> Self {
        Self((Pictures::SYMBOLS + number) as u8)
    }

    /// `None` for a picture.
    pub(crate) fn in_deck(self) -> Option<usize> {
        usize::from(self.0).checked_sub(Pictures::SYMBOLS)
    }
}

impl TryFrom<u8> for Symbol {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        if usize::from(index) < Pictures::SYMBOLS + MOST_CARDS {
            Ok(Self(index))
        } else {
            Err("no such symbol")
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Face {
    Down,
    Open(Symbol),
    Matched(Symbol),
}

impl Face {
    pub fn symbol(self) -> Option<Symbol> {
        match self {
            Self::Down => None,
            Self::Open(symbol) | Self::Matched(symbol) => Some(symbol),
        }
    }
}

/// The same for every seat, and for spectators.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub settings: Settings,
    /// Row by row.
    pub cards: Vec<Face>,
    /// Rounded up. `None` when there is no clock.
    pub seconds_left: Option<u32>,
    pub score: u32,
    pub bonus: bool,
    /// A move is two flips.
    pub moves: u32,
    /// Pairs found, for each player.
    pub pairs: Vec<u32>,
    pub turn: usize,
}

impl View {
    /// Columns and rows. With a deck, the last row may not be full.
    pub fn grid(&self) -> (usize, usize) {
        let columns = match self.cards.len() {
            ..=10 => 2,
            12 | 14 | 18 => 3,
            30 => 5,
            32.. => 6,
            _ => 4,
        };
        (columns, self.cards.len().div_ceil(columns))
    }
}

/// A finished game, as the device that dealt it keeps it. It has the seed, so it is not for sending.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub settings: Settings,
    pub seed: Seed,
    pub won: bool,
    pub score: u32,
    pub moves: u32,
    pub seconds_left: Option<u32>,
    /// Pairs found, for each player.
    pub pairs: Vec<u32>,
}

impl Summary {
    pub(super) fn adds_up(&self) -> bool {
        self.pairs.len() == self.settings.players.count()
            && self.pairs.iter().all(|&found| found as usize <= self.settings.difficulty.pairs())
    }

    /// The players with the most pairs: several in a tie.
    pub fn leaders(&self) -> Vec<usize> {
        let most = self.pairs.iter().copied().max().unwrap_or(0);
        (0..self.pairs.len()).filter(|&player| self.pairs[player] == most).collect()
    }
}
