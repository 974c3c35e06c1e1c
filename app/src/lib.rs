//! Parlour's pages. The first render of each is the same for everyone: storage is read and a seed
//! is drawn only after hydration.

#![recursion_limit = "256"]

mod backup;
mod catalogue;
mod chunks;
mod decks;
pub mod feedback;
mod frames;
mod hub;
#[cfg(feature = "hydrate")]
mod hydration;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod link_tests;
mod links;
mod little;
mod loading;
#[cfg(feature = "ssr")]
pub mod manifest;
mod match_me;
mod not_found;
#[cfg(feature = "ssr")]
mod outside;
mod platform;
mod player;
mod prelude;
pub mod qr;
mod room;
mod root;
pub mod routes;
#[cfg(feature = "ssr")]
pub mod shell;
mod simon;
pub mod site;
mod stored;
mod table;
mod ui;
mod uno;
mod visit;

#[cfg(feature = "hydrate")]
pub use hydration::hydrate;
pub use platform::language::Language;
#[cfg(feature = "ssr")]
pub use room::spreadsheet::spreadsheet;
pub use root::App;
