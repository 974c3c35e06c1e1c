//! What goes into a game, and what comes out.

use serde::{Deserialize, Serialize};

use super::Symbol;

/// It is stored and sent as the bare number of its card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "usize", into = "usize")]
pub enum Action {
    /// Turns over the card at this place, counted row by row from 0. A card of the pair that was
    /// just missed needn't have closed yet.
    Flip(usize),
}

impl From<usize> for Action {
    fn from(card: usize) -> Self {
        Self::Flip(card)
    }
}

impl From<Action> for usize {
    fn from(Action::Flip(card): Action) -> Self {
        card
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WhyNot {
    NoSuchCard,
    AlreadyFaceUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Flipped {
        card: usize,
        symbol: Symbol,
    },
    /// `card` completed the pair. There are points, and extra time, only against the clock.
    Matched {
        card: usize,
        points: Option<u32>,
    },
    Missed,
    TurnPassed {
        to: usize,
    },
    Bonus {
        on: bool,
    },
    /// One of the last five seconds began.
    Tick {
        seconds_left: u32,
    },
    Won,
    Lost,
}
