//! A result as one figure, so that every game's can be ranked, charted and shared alike.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub won: bool,
    pub mark: u32,
    pub unit: Unit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    Points,
    /// The fewer, the better.
    Moves,
    Pairs,
    Sequences,
}

impl Score {
    /// `Greater` when this is better than the mark.
    pub fn against(self, mark: u32) -> Ordering {
        if self.unit == Unit::Moves { mark.cmp(&self.mark) } else { self.mark.cmp(&mark) }
    }

    /// On a tie, this one.
    pub fn or_better(self, other: Self) -> Self {
        if self.against(other.mark).is_lt() { other } else { self }
    }
}
