//! Parlour's pages. The first render of each is the same for everyone: storage is read and a seed
//! is drawn only after hydration.

#![recursion_limit = "256"]

mod catalogue;
pub mod feedback;
mod hub;
#[cfg(feature = "hydrate")]
mod hydration;
mod importing;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod link_tests;
mod little;
mod lobby;
#[cfg(feature = "ssr")]
pub mod manifest;
mod match_me;
mod navigation;
mod not_found;
#[cfg(feature = "ssr")]
mod outside;
mod platform;
mod prelude;
mod room;
mod root;
pub mod routes;
#[cfg(feature = "ssr")]
pub mod shell;
mod simon;
pub mod site;
mod table;
mod ui;
mod uno;

#[cfg(feature = "hydrate")]
pub use hydration::hydrate;
pub use platform::language::Language;
pub use root::App;

routes::declare! {
    match_game [match_me] {
        "/match" => match_me::StartPage,
        "/match/rules" => match_me::RulesPage,
        "/match/play" => match_me::PlayPage,
        "/match/over" => match_me::OverPage,
    }
    simon_game [simon] {
        "/simon" => simon::StartPage,
        "/simon/rules" => simon::RulesPage,
        "/simon/play" => simon::PlayPage,
        "/simon/over" => simon::OverPage,
    }
    uno_game [uno] {
        "/uno" => uno::StartPage,
        "/uno/rules" => uno::RulesPage,
        "/uno/play" => uno::PlayPage,
        "/uno/over" => uno::OverPage,
    }
    coach_pages [uno, coach] + uno_game {
        "/uno/learn" => uno::coach::LessonPage,
        "/uno/review" => uno::coach::ReviewPage,
        "/uno/practice" => uno::coach::PracticePage,
    }
    little_pages [little, match_me, simon, uno] + match_game + simon_game + uno_game {
        "/little" => little::HomePage,
        "/little/match" => little::MatchPage,
        "/little/simon" => little::SimonPage,
        "/little/uno" => little::UnoPage,
        "/little/stickers" => little::StickersPage,
    }
    room_pages [room] {
        "/room" => room::EntrancePage,
        "/room/:code" => room::RoomPage,
    }
    lobby_pages [lobby, feedback] {
        "/daily" => lobby::DailyPage,
        "/stats" => lobby::StatsPage,
        "/settings" => lobby::SettingsPage,
        "/feedback" => feedback::FormPage,
        "/feedback/sent" => feedback::SentPage,
    }
}
