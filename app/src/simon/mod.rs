//! Simon Says's pages.

mod art;
pub mod board;
pub mod board_state;
pub mod flash;
pub mod hud;
pub mod instructions;
pub mod keys;
mod links;
mod listing;
pub mod options;
mod over;
mod palette;
mod play;
mod playable;
pub mod responses;
mod slip;
mod slugs;
mod sounds;
mod start;
pub mod words;

pub use listing::LISTING;
pub use playable::SEQUENCES;

use crate::prelude::{AnyView, IntoAny};

/// Each of them, by its path.
pub fn page(path: &str) -> Option<AnyView> {
    Some(match path {
        "/simon" => start::StartPage().into_any(),
        "/simon/rules" => instructions::RulesPage().into_any(),
        "/simon/play" => play::PlayPage().into_any(),
        "/simon/over" => over::OverPage().into_any(),
        _ => return None,
    })
}
