//! Online rooms: their pages, and a table that is backed by a socket.

mod afterwards;
mod attention;
mod awake;
mod clock;
mod connection;
mod games;
mod invitation;
mod lobby;
mod menu;
mod outside;
mod page;
mod people;
mod racers;
mod reactions;
mod table;
mod waiting;
mod wire;
mod words;

use crate::prelude::{AnyView, IntoAny};

/// By its path.
pub fn page(path: &str) -> Option<AnyView> {
    Some(if path == "/room" {
        outside::entrance::EntrancePage().into_any()
    } else {
        page::RoomPage().into_any()
    })
}
