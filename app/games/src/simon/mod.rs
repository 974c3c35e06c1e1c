//! Simon Says: repeat a sequence that grows by one pad each time.

mod playback;
mod records;
mod rules;
mod settings;
#[cfg(test)]
mod tests;
mod view;

pub use records::{Category, Replays, Sequences};
pub use rules::{Action, Event, LONGEST_HOLD, Simon};
pub use settings::{Goal, Group, Mode, Pad, PadCount, Settings, Speed};
pub use view::{Ending, Outcome, Stage, View};
