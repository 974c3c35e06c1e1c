//! A finished game beside what it is measured against.

use serde::{Deserialize, Serialize};

use crate::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub score: Score,
    pub previous_best: Option<u32>,
    pub daily: Option<Daily>,
    /// The mark in the link that led to the game.
    pub to_beat: Option<u32>,
}

/// What a game of a daily deal is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Daily {
    Counted,
    Practice,
}

impl Report {
    /// The record now, this game included.
    pub fn best(&self) -> Score {
        self.score.or_better(Score { mark: self.previous_best.unwrap_or(self.score.mark), ..self.score })
    }

    /// A first game has no record to beat, so it counts only when it is won.
    pub fn is_new_best(&self) -> bool {
        self.previous_best.map_or(self.score.won, |previous| self.score.against(previous).is_gt())
    }
}
