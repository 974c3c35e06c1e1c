//! Match Me: find the pairs before the clock runs out.

mod hindsight;
mod messages;
mod par;
mod records;
mod rules;
mod run;
mod settings;
#[cfg(test)]
mod tests;
mod view;

pub use hindsight::Hindsight;
pub use messages::{Action, Event, WhyNot};
pub use par::Par;
pub use records::Category;
pub use rules::{BONUS_POINTS_PER_SECOND, MatchMeState, POINTS_PER_SECOND, SECONDS_PER_MATCH};
pub use run::Run;
pub use settings::{Difficulty, Mode, Pictures, Players, Settings, StartingTime, StartingTimeError};
pub use view::{Face, MOST_CARDS, Summary, Symbol, View};
