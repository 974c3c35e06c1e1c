//! Simon Says's pages.

mod board;
mod events;
mod hud;
mod keys;
mod palette;
mod play;
mod playable;
mod rules;
mod start;
mod words;

pub use play::PlayPage;
pub use playable::LISTING;
pub use rules::RulesPage;
pub use start::StartPage;
