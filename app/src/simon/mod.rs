//! Simon Says's pages.

mod board;
mod events;
mod flash;
mod hud;
mod keys;
mod palette;
mod play;
mod playable;
mod rules;
mod start;
mod words;

pub use palette::PALETTE;
pub use play::PlayPage;
pub use playable::{LISTING, SEQUENCES};
pub use rules::RulesPage;
pub use start::StartPage;
