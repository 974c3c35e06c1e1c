//! The places in a page where the host has controls. Their code is a chunk that no guest downloads.

use super::connection::session::Session;
use super::people::Bots;
use crate::prelude::*;

#[derive(Clone)]
pub enum Part {
    People(Bots),
    StartButtons,
    /// Around the game's own.
    Options(ViewFn),
    Settings,
    /// In a game's menu, which this opens and closes.
    GameButtons(RwSignal<bool>),
    Download,
}

pub type Parts = fn(Session, Part) -> AnyView;

/// In a room's context. `None` until the code has come.
#[derive(Clone, Copy, Default)]
pub struct HostsParts(pub RwSignal<Option<Parts>>);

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
    let part = StoredValue::new(part);
    let hosts = move || untrack(|| parts.get().map(|parts| parts(session, part.get_value())).into_any());
    view! { <Show when=is_there fallback=others>{hosts()}</Show> }
}
