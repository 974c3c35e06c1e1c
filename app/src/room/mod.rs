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
mod screen;
mod settings;
#[cfg(feature = "ssr")]
pub mod spreadsheet;
mod waiting;
mod wire;
mod words;

use self::as_host::Parts;
use self::page::{Manner, room_page};
use crate::loading::{self, Pages};
use crate::prelude::{AnyView, IntoAny};

pub fn page(_path: &str) -> Option<AnyView> {
    Some(room_page(Manner { is_screen: false, lobby: lobby::lobby, beside: |_| ().into_any(), hosts_parts }))
}

/// All that a guest who follows a link has no need of: the entrance, the big screen, and the host's controls.
#[leptos::lazy]
pub fn for_hosts() -> (Pages, Parts) {
    loading::builds_on(page);
    let pages = |path: &str| {
        Some(if path == "/room" {
            outside::entrance::EntrancePage().into_any()
        } else {
            screen::page(hosts_parts)
        })
    };
    (pages, hosting::part)
}

fn hosts_parts() -> as_host::Fetch {
    Box::pin(async {
        match loading::fetch_through_outages("for_hosts", &["hosting"]).await {
            true => Some(for_hosts().await.1),
            false => loading::offer_reload(),
        }
    })
}
