//! Match Me's pages.

mod board;
mod card;
mod events;
mod hud;
mod over;
mod play;
mod playable;
mod rules;
mod start;
mod symbols;
mod words;

pub use over::OverPage;
pub use play::PlayPage;
pub use playable::{LAST_GAME, LISTING};
pub use rules::RulesPage;
pub use start::StartPage;
