//! The handle that a game's components hold, its backing on this device, and the pieces that all games share.

mod handle;
mod invitation;
mod link;
mod listing;
mod local;
mod names;
mod notes;
pub mod online;
mod over;
mod overlays;
mod playable;
mod punctuation;
mod query;
mod race;
mod sharing;
mod start;
mod stickers;
pub mod today;
pub mod words;

pub use handle::{Request, Table};
pub use link::Link;
pub(crate) use listing::storage_keys;
pub use listing::{Keys, Listing};
pub use local::{BotsMay, local_table, side_table};
pub use names::{Names, told_apart};
pub use over::{BestLine, NextSteps, Verdict, over_page};
pub use overlays::{GameTitle, PauseButton, PausePanel, RestartButton};
pub use playable::Playable;
pub use query::{Parameters, Query};
pub use race::race;
pub use sharing::{ShareButton, share_button};
pub use start::{Entrance, Remembered, StartScreen, use_has_save};
pub use stickers::STICKERS;
pub use today::next_daily;
