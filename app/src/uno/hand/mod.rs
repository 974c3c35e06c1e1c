//! The player's own cards.

mod cards;
mod drag;
mod fan;
pub mod several;

pub use cards::{Hand, TAB_STOP, playable, size};
