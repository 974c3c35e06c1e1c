//! What players see of a game, during it and afterwards.

use serde::{Deserialize, Serialize};

use super::{Pad, Settings};
use crate::model::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
        player: Seat,
    },
}

impl Ending {
    pub fn has_winner(self) -> bool {
        matches!(self, Self::GoalReached | Self::LastOneIn { .. })
    }
}

/// The same for every seat, and for spectators. The sequence isn't in it: that is theirs to remember.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub turn: Seat,
    /// For each seat.
    pub out: Vec<bool>,
    /// In Add one: who made the latest mistake, unless the save is too old to say.
    pub last_out: Option<Seat>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub little: Option<Little>,
}

impl View {
    /// How many pads have been repeated in this turn.
    pub fn repeated(&self) -> usize {
        match self.stage {
            Stage::Input { done } => done,
            Stage::Adding => self.level,
            _ => 0,
        }
    }
}

/// What a child's game has besides. A slip costs a heart, and the sequence is shown again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Little {
    pub hearts: u8,
    /// The length that wins.
    pub goal: usize,
}

impl Little {
    pub const HEARTS: u8 = 3;
    pub const GOALS: [usize; 3] = [5, 7, 9];
}
