//! What this device keeps of each game, and how that is written.

pub mod decks;
mod listing;
pub mod notes;
pub mod online;
pub mod past_results;
pub mod result_mark;
mod stickers;
mod storable;
pub mod words;

pub(crate) use listing::storage_keys;
pub use listing::{Keys, Listing};
pub use stickers::STICKERS;
pub use storable::{Ladder, Storable};
