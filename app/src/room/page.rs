//! A room's page, which shows whatever screen the room calls for.

use games::model::Viewer;
use rooms::{Closed, Code, Kind};

use super::awake::keep_awake;
use super::connection::session::{Session, Status};
use super::games::Kits;
use super::lobby::Lobby;
use super::outside::door::{Door, closed, knocking, leaving, no_such_room, unreachable};
use crate::platform::address;
use crate::prelude::*;
use crate::ui::on_mount;

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Outside(Status),
    Lobby,
    /// Built afresh for each game, and for each seat at it.
    Game(Kind, u32, Viewer),
}

#[component]
pub fn RoomPage() -> impl IntoView {
    let code = RwSignal::new(None);
    on_mount(move || code.set(Some(address::path().parse::<Code>().ok())));
    let open = Callback::new(|other: Code| address::redirect(&other.path()));
    changing(move || match code.get() {
        None => untrack(knocking),
        Some(None) => untrack(|| no_such_room(None, open)),
        Some(Some(code)) => untrack(|| room(Session::open(code), open)),
    })
}

/// `open` goes to another room.
fn room(session: Session, open: Callback<Code>) -> AnyView {
    let kits = Kits::for_room(session);
    keep_awake(session);
    let screen = session.select(move |view| match (session.status.get(), &view.game) {
        (Status::Inside, Some(game)) if kits.get(game.kind).is_some() => {
            Screen::Game(game.kind, game.number, game.seat)
        }
        (Status::Inside, Some(_)) => Screen::Outside(Status::Knocking),
        (Status::Inside, None) => Screen::Lobby,
        (Status::Closed(Closed::Left), _) => Screen::Outside(Status::Leaving),
        (status, _) => Screen::Outside(status),
    });
    changing(move || {
        let screen = screen.get();
        // Leptos builds a closure's view afresh, where it would patch the last screen into a plain one.
        changing(move || {
            untrack(|| match screen {
                Screen::Outside(Status::Knocking | Status::Inside) => knocking(),
                Screen::Outside(Status::Unreachable) => unreachable(),
                Screen::Outside(Status::AtDoor(kind)) => view! { <Door session kind /> },
                Screen::Outside(Status::Leaving) => leaving(session),
                Screen::Outside(Status::Closed(reason)) => closed(reason, session, open),
                Screen::Lobby => view! { <Lobby session kits /> },
                Screen::Game(kind, ..) => match (kits.get(kind), session.peek(|view| view.game.clone())) {
                    (Some(kit), Some(game)) if game.kind == kind => {
                        (kit.table)(session, &game).unwrap_or_else(|| closed(Closed::Outdated, session, open))
                    }
                    _ => knocking(),
                },
            })
        })
    })
}
