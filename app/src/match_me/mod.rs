//! Match Me's pages.

pub mod animals;
pub mod board;
mod card;
pub mod effects;
pub mod events;
mod hud;
mod instructions;
mod late_taps;
mod links;
mod listing;
pub mod options;
mod over;
pub mod picture;
mod play;
mod playable;
mod slugs;
mod sounds;
mod start;
pub mod symbols;
pub mod words;

pub use instructions::RulesPage;
use listing::LISTING;
pub use over::OverPage;
pub use play::PlayPage;
pub use start::StartPage;
