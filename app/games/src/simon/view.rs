//! What players see of a game, during it and afterwards.

use serde::{Deserialize, Serialize};

use super::{Pad, Settings};
use crate::Seed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Idle,
    Showing,
    /// `done` of the sequence's pads have been repeated.
    Input {
        done: usize,
    },
    /// In Add one: the sequence is repeated, and any pad extends it.
    Adding,
    /// While `guarded`, a late press mustn't start the next game.
    Over {
        ending: Ending,
        guarded: bool,
    },
}

impl Stage {
    pub fn is_between_games(self) -> bool {
        matches!(self, Self::Idle | Self::Over { .. })
    }

    pub fn awaits_a_press(self) -> bool {
        matches!(self, Self::Input { .. } | Self::Adding)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Mistake,
    TooSlow,
    GoalReached,
    /// In Add one.
    LastOneIn {
        player: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub settings: Settings,
    pub stage: Stage,
    /// The length of the sequence.
    pub level: usize,
    /// Sequences completed.
    pub score: u32,
    pub lit: Option<Pad>,
    /// The pad that would have been right, just after a mistake.
    pub missed: Option<Pad>,
    /// An earlier sequence is being played back, between games.
    pub replaying: bool,
    pub turn: usize,
    /// For each player.
    pub out: Vec<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub settings: Settings,
    pub seed: Seed,
    pub ending: Ending,
    pub score: u32,
    pub sequence: Vec<Pad>,
}
