//! The big screen: a television or a projector that shows a room to everyone in front of it. Its games are those of
//! any watcher, made large by its style sheet.

mod banner;
mod lobby;

use super::as_host::Fetch;
use super::page::{Manner, room_page};
use crate::platform::{device, remote};
use crate::prelude::*;
use crate::ui::on_mount;

pub fn page(hosts_parts: fn() -> Fetch) -> AnyView {
    on_mount(|| {
        device::mark_document("data-screen", true);
        on_cleanup(|| _ = device::mark_document("data-screen", false));
        remote::listen();
    });
    room_page(Manner { is_screen: true, lobby: lobby::lobby, beside: banner::banner, hosts_parts })
}
