//! What goes into a game, and what comes out.

use serde::{Deserialize, Serialize};

use super::{Ending, Pad};
use crate::model::{Millis, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Start,
    Press(Pad),
    Release(Pad),
    /// Plays an earlier sequence back, before or after a game.
    Replay(Vec<Pad>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// These pads are about to flash.
    Playback(Vec<Pad>),
    Flashed {
        pad: Pad,
        length: Millis,
    },
    TurnBegan,
    Pressed(Pad),
    PressedWrong(Pad),
    Released,
    /// In Add one: the next press extends the sequence.
    AddNow,
    Missed {
        right: Pad,
    },
    PlayerOut(Seat),
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WhyNot {
    NotStarted,
    AlreadyStarted,
    /// The sequence is still being shown.
    TooEarly,
    NoSuchPad,
    NotHeld,
    /// A result stands for a moment before anything else can happen.
    JustEnded,
}
