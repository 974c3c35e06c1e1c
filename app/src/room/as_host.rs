//! The places in a page where the host has controls. Their code is a chunk that no guest downloads.

use std::pin::Pin;

use leptos::task::spawn_local;
use rooms::Game;

use super::connection::session::{Session, Status};
use super::people::Bots;
use crate::prelude::*;
use crate::ui::effect;

#[derive(Clone, Copy)]
pub enum Part {
    People(Bots),
    StartButtons,
    /// With those of the chosen game, once its kit has come.
    Options(Memo<Option<Game>>),
    Settings,
    /// In a game's menu, which this opens and closes.
    GameButtons(RwSignal<bool>),
    Download,
}

pub type Parts = fn(Session, Part) -> AnyView;
/// Ends with `None` if they didn't arrive.
pub type Fetch = Pin<Box<dyn Future<Output = Option<Parts>>>>;

/// In a room's context. `None` until the code has come.
#[derive(Clone, Copy, Default)]
struct HostsParts(RwSignal<Option<Parts>>);

/// Provides them to the calling component's children. Whoever comes to an empty room is about to need them.
pub fn fetch_when_needed(session: Session, fetch: fn() -> Fetch) {
    let parts = HostsParts::default();
    provide_context(parts);
    let is_needed = session.select(move |view| match session.status.get() {
        Status::AtDoor(doorway) => doorway.is_empty,
        status => status == Status::Inside && view.is_host(),
    });
    let mut has_asked = false;
    effect(move || {
        if is_needed.get() && !std::mem::replace(&mut has_asked, true) {
            spawn_local(async move { _ = parts.0.try_set(fetch().await) });
        }
    });
}

#[component]
pub fn AsHost(
    session: Session,
    part: Part,
    /// What everyone else has in its place.
    #[prop(optional, into)]
    others: ViewFn,
) -> impl IntoView {
    let HostsParts(parts) = expect_context();
    let is_there = session.select(move |view| view.is_host() && parts.read().is_some());
    let hosts = move || untrack(|| parts.get().map(|parts| parts(session, part)).into_any());
    view! { <Show when=is_there fallback=others>{hosts()}</Show> }
}
