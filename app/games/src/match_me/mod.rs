//! Match Me: find the pairs before the clock runs out.

mod records;
mod rules;
mod settings;
#[cfg(test)]
mod tests;
mod view;

pub use records::{Category, LastGame};
pub use rules::{BONUS_POINTS_PER_SECOND, Event, Flip, MatchMe, POINTS_PER_SECOND, SECONDS_PER_MATCH};
pub use settings::{CardSet, Difficulty, Mode, Players, Settings, StartingTime, StartingTimeError};
pub use view::{Face, Outcome, Symbol, View};
