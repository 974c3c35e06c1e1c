//! The pages of a game on this device.

pub mod instructions;
mod over;
mod play;
mod stars;
mod start;

use crate::prelude::{AnyView, IntoAny};

/// Those that come before a game, by their paths.
pub fn setup_page(path: &str) -> Option<AnyView> {
    Some(match path {
        "/uno" => start::StartPage().into_any(),
        "/uno/rules" => instructions::RulesPage().into_any(),
        _ => return None,
    })
}

/// Those of a game that has been dealt.
pub fn page(path: &str) -> Option<AnyView> {
    Some(match path {
        "/uno/play" => play::PlayPage().into_any(),
        "/uno/over" => over::OverPage().into_any(),
        _ => return None,
    })
}
