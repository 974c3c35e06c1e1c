//! Runs any game in the browser: its clock, pause, autosave and events.

mod link;
mod overlays;
mod playable;
mod runner;
mod start;

use link::Link;
pub use link::Query;
pub use overlays::{PauseButton, PausePanel, Questions};
pub use playable::{Listing, Playable};
pub use runner::Driver;
pub use start::{Remembered, StartScreen, abandon, use_has_save};
