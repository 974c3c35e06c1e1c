//! Match Me's pages.

pub mod animals;
pub mod board;
pub mod board_state;
pub mod card;
pub mod hud;
pub mod instructions;
pub mod late_taps;
mod links;
mod listing;
pub mod options;
pub mod over;
pub mod picture;
mod play;
mod playable;
pub mod responses;
mod slugs;
pub mod sounds;
mod start;
pub mod symbols;
pub mod words;

use listing::LISTING;

use crate::prelude::{AnyView, IntoAny};

/// Each of them, by its path.
pub fn page(path: &str) -> Option<AnyView> {
    Some(match path {
        "/match" => start::StartPage().into_any(),
        "/match/rules" => instructions::RulesPage().into_any(),
        "/match/play" => play::PlayPage().into_any(),
        "/match/over" => over::OverPage().into_any(),
        _ => return None,
    })
}
