//! Simon Says's pages.

mod art;
pub mod board;
pub mod effects;
pub mod events;
pub mod flash;
pub mod hud;
mod instructions;
pub mod keys;
mod links;
mod listing;
pub mod options;
mod over;
mod palette;
mod play;
mod playable;
mod slip;
mod slugs;
mod sounds;
mod start;
pub mod words;

pub use instructions::RulesPage;
pub use listing::LISTING;
pub use over::OverPage;
pub use play::PlayPage;
pub use playable::SEQUENCES;
pub use start::StartPage;
