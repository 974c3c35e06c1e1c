//! UNO's pages, and all that they are made of.

pub mod art;
pub mod board;
pub mod board_state;
pub mod card_list;
pub mod coach;
pub mod discards;
pub mod hand;
mod hard;
mod last_game;
mod listing;
pub mod motion;
pub mod narration;
mod pages;
mod playable;
pub mod reviewed;
pub mod seating;
pub mod setup;
pub mod slugs;

use listing::LISTING;
pub use pages::instructions::instructions;
pub use pages::{page, setup_page};
