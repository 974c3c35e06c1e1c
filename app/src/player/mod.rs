//! The player's own pages, which span all the games.

mod daily;
mod settings;
mod stats;

use crate::prelude::{AnyView, IntoAny};

/// Each of them, by its path.
pub fn page(path: &str) -> Option<AnyView> {
    Some(match path {
        "/daily" => daily::DailyPage().into_any(),
        "/stats" => stats::StatsPage().into_any(),
        "/settings" => settings::SettingsPage().into_any(),
        _ => return None,
    })
}
