//! What every game's start page and game-over page have in common.

mod over;
mod start;

pub use over::{BestLine, NextSteps, ResultHeading, over_page};
pub use start::{Entrance, Remembered, StartScreen, use_has_save};
