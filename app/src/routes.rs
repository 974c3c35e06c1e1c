//! Which page each address shows. All but the hub load only when they are opened.
//!
//! A game's pages share one wasm chunk, so that a game that has begun can reach its end whatever
//! becomes of the connection. The shell and `scripts/shrink.js` know a game's chunk by its name, `ID_game`.

use leptos::prelude::*;

use crate::not_found::NotFound;
use crate::{feedback, hub, lobby, match_me, simon, uno};

pub type PageView = fn() -> AnyView;

/// Declares each lazy chunk with its addresses and their pages.
macro_rules! routes {
    ($($chunk:ident { $($path:literal => $page:path,)+ })+) => {
        /// Each address but the hub's, with the name of its chunk.
        pub const LAZY: &[(&str, &str)] = &[$($(($path, stringify!($chunk)),)+)+];

        $(
            #[lazy]
            fn $chunk(path: String) -> Option<PageView> {
                match path.as_str() {
                    $($path => Some(|| $page().into_any()),)+
                    _ => None,
                }
            }
        )+

        async fn lazy_page(path: &str) -> Option<PageView> {
            match path {
                $($($path)|+ => $chunk(path.to_owned()).await,)+
                _ => None,
            }
        }
    };
}

routes! {
    match_game {
        "/match" => match_me::StartPage,
        "/match/rules" => match_me::RulesPage,
        "/match/play" => match_me::PlayPage,
        "/match/over" => match_me::OverPage,
    }
    simon_game {
        "/simon" => simon::StartPage,
        "/simon/rules" => simon::RulesPage,
        "/simon/play" => simon::PlayPage,
    }
    uno_game {
        "/uno" => uno::StartPage,
        "/uno/rules" => uno::RulesPage,
        "/uno/play" => uno::PlayPage,
    }
    lobby_pages {
        "/daily" => lobby::DailyPage,
        "/stats" => lobby::StatsPage,
        "/settings" => lobby::SettingsPage,
        "/feedback" => feedback::FormPage,
        "/feedback/sent" => feedback::SentPage,
    }
}

pub fn chunk_of(path: &str) -> Option<&'static str> {
    LAZY.iter().find(|route| route.0 == path).map(|route| route.1)
}

pub async fn page(path: &str) -> PageView {
    match path {
        "/" => || hub::Hub().into_any(),
        path => lazy_page(path).await.unwrap_or(|| NotFound().into_any()),
    }
}
