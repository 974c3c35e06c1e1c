//! The host's controls.

mod download;
mod names;
mod options;
mod people;
mod screens;
mod settings;

use leptos::task::spawn_local;

use super::as_host::{HostsParts, Part, Parts};
use super::connection::session::{Session, Status};
use crate::loading;
use crate::prelude::*;
use crate::ui::effect;

#[leptos::lazy]
fn hosts_parts() -> Parts {
    loading::builds_on(super::page);
    |session, part| match part {
        Part::People(bots) => people::managed(session, bots),
        Part::StartButtons => options::start_buttons(session),
        Part::Options(own) => options::options(session, own),
        Part::Settings => settings::settings(session),
        Part::GameButtons(menu_open) => settings::game_buttons(session, menu_open),
        Part::Download => download::button(session),
    }
}

/// Provides them to the calling component's children. Whoever comes to an empty room is about to need them.
pub fn fetch_when_needed(session: Session) {
    let parts = HostsParts::default();
    provide_context(parts);
    let is_needed = session.select(move |view| match session.status.get() {
        Status::AtDoor(doorway) => doorway.is_empty,
        status => status == Status::Inside && view.is_host(),
    });
    let mut has_asked = false;
    effect(move || {
        if is_needed.get() && !std::mem::replace(&mut has_asked, true) {
            spawn_local(async move {
                let has_come = loading::fetch("hosts_parts", &["hosting"]).await;
                parts.0.try_set(if has_come { Some(hosts_parts().await) } else { loading::offer_reload() });
            });
        }
    });
}
