//! A room's page, which shows whatever the room calls for.

use games::model::Viewer;
use rooms::{Closed, Code, Kind};

use super::as_host::{self, Fetch};
use super::awake::keep_awake;
use super::connection::session::{Session, Status};
use super::games::Kits;
use super::outside::closed::{closed, knocking, leaving, no_such_room, unreachable};
use super::outside::door::Door;
use crate::platform::address;
use crate::prelude::*;
use crate::ui::on_mount;

/// How a person's page and a big screen differ.
#[derive(Clone, Copy)]
pub struct Manner {
    pub is_screen: bool,
    pub lobby: fn(Session, Kits) -> AnyView,
    /// Follows the page, and stays as that changes.
    pub beside: fn(Session) -> AnyView,
    pub hosts_parts: fn() -> Fetch,
}

#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Outside(Status),
    Lobby,
    /// Built afresh for each game, and for each seat at it.
    Game(Kind, u32, Viewer),
}

pub fn room_page(manner: Manner) -> AnyView {
    let code = RwSignal::new(None);
    on_mount(move || code.set(Some(address::path().parse::<Code>().ok())));
    let open = Callback::new(move |other: Code| {
        address::redirect(&if manner.is_screen { other.screen_path() } else { other.path() })
    });
    changing(move || match code.get() {
        None => untrack(knocking),
        Some(None) => untrack(|| no_such_room(None, open)),
        Some(Some(code)) => untrack(|| room(Session::open(code, manner.is_screen), manner, open)),
    })
}

/// `open` goes to another room.
fn room(session: Session, manner: Manner, open: Callback<Code>) -> AnyView {
    as_host::fetch_when_needed(session, manner.hosts_parts);
    let kits = Kits::for_room(session);
    keep_awake(session);
    let shown = session.select(move |view| match (session.status.get(), &view.game) {
        (Status::Inside, Some(game)) if kits.of(game).is_some() => {
            Shown::Game(game.kind, game.number, game.seat)
        }
        (Status::Inside, Some(_)) => Shown::Outside(Status::Knocking),
        (Status::Inside, None) => Shown::Lobby,
        (Status::Closed(Closed::Left), _) => Shown::Outside(Status::Leaving),
        (status, _) => Shown::Outside(status),
    });
    let page = changing(move || {
        let shown = shown.get();
        // Leptos builds a closure's view afresh, where it would patch the last screen into a plain one.
        changing(move || {
            untrack(|| match shown {
                Shown::Outside(Status::Knocking | Status::Inside) => knocking(),
                Shown::Outside(Status::Unreachable) => unreachable(),
                Shown::Outside(Status::AtDoor(doorway)) => view! { <Door session doorway /> },
                Shown::Outside(Status::Leaving) => leaving(session),
                Shown::Outside(Status::Closed(reason)) => closed(reason, session, open),
                Shown::Lobby => (manner.lobby)(session, kits),
                Shown::Game(kind, ..) => match session.peek(|view| view.game.clone()) {
                    Some(game)
                        if game.kind == kind
                            && let Some(kit) = kits.of(&game) =>
                    {
                        (kit.table)(session, &game).unwrap_or_else(|| closed(Closed::Outdated, session, open))
                    }
                    _ => knocking(),
                },
            })
        })
    });
    view! { {page} {(manner.beside)(session)} }
}
