//! Simon Says: repeat a sequence that grows by one pad each time.

mod messages;
mod playback;
mod records;
mod rules;
pub mod run;
mod settings;
mod slip;
#[cfg(test)]
mod tests;
mod view;

pub use messages::{Action, Event, WhyNot};
pub use playback::Playback;
pub use records::{Category, Replays, Sequences};
pub use rules::{LONGEST_HOLD, SimonState};
pub use settings::{Goal, Group, Mode, Pad, PadCount, Settings, Speed};
pub use slip::Slip;
pub use view::{Ending, Little, Stage, View};
