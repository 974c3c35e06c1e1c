//! What every game's start page and game-over page have in common.

mod over;
mod start;

pub use over::{BestLine, NextSteps, ResultHeading, among_own, daily_offer, over_page};
pub use start::{Entrance, Remembered, StartScreen, use_has_save};
