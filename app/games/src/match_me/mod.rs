//! Match Me: find the pairs before the clock runs out.

mod hindsight;
mod messages;
mod par;
mod records;
mod released;
mod rules;
mod run;
mod settings;
#[cfg(test)]
mod tests;
mod view;

pub use hindsight::Hindsight;
pub use messages::{Event, Flip, WhyNot};
pub use par::Par;
pub use records::{Category, CategoryOf, LastGame, TableCategory};
#[allow(deprecated)]
pub use released::MatchMe;
pub use rules::{BONUS_POINTS_PER_SECOND, MatchMeState, POINTS_PER_SECOND, SECONDS_PER_MATCH};
pub use run::Run;
pub use settings::{
    CardSet, Difficulty, Mode, Pictures, Players, Settings, SettingsOf, Setup, StartingTime,
    StartingTimeError,
};
pub use view::{Face, Outcome, OutcomeOf, SeatView, Summary, Symbol, View, ViewOf};
