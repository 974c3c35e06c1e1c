//! UNO's pages.

mod art;
mod bar;
mod dialogs;
mod events;
mod fan;
mod hand;
mod motion;
mod piles;
mod play;
mod playable;
mod result;
mod rules;
mod seats;
mod start;
mod words;

pub use play::PlayPage;
pub use playable::LISTING;
pub use rules::RulesPage;
pub use start::StartPage;
