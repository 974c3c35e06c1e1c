//! Online rooms: their pages, and a table that is backed by a socket.

mod as_host;
mod awake;
mod connection;
mod games;
mod hosting;
mod invitation;
mod lobby;
mod outside;
mod page;
mod people;
mod playing;
mod reactions;
mod rules;
pub mod screen;
mod settings;
#[cfg(feature = "ssr")]
pub mod spreadsheet;
mod waiting;
mod wire;
mod words;

use crate::prelude::{AnyView, IntoAny};

/// By its path.
pub fn page(path: &str) -> Option<AnyView> {
    Some(if path == "/room" {
        outside::entrance::EntrancePage().into_any()
    } else {
        page::room_page(page::Manner { is_screen: false, lobby: lobby::lobby, beside: |_| ().into_any() })
    })
}
