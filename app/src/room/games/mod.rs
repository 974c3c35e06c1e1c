//! Each game's part of a room. It is a chunk of its own, fetched as soon as the room chooses that game.

mod kit;
mod match_me;
mod simon;
mod simon_presenter;
mod uno;
mod uno_result;

use leptos::prelude::*;
use leptos::task::spawn_local;
use rooms::{Game, Kind};

use self::kit::Kit;
use super::connection::session::{Session, Status};
use crate::loading;
use crate::ui::{effect, memo};

#[leptos::lazy]
fn match_in_room() -> Kit {
    loading::builds_on(super::page);
    match_me::KIT
}

#[leptos::lazy]
fn simon_in_room() -> Kit {
    loading::builds_on(super::page);
    simon::KIT
}

#[leptos::lazy]
fn uno_in_room() -> Kit {
    loading::builds_on(super::page);
    uno::KIT
}

async fn fetch(game: Game) -> Option<Kit> {
    match game {
        Game::Uno if loading::fetch("uno_in_room", &["uno"]).await => Some(uno_in_room().await),
        Game::MatchMe if loading::fetch("match_in_room", &["match_me"]).await => Some(match_in_room().await),
        Game::Simon if loading::fetch("simon_in_room", &["simon"]).await => Some(simon_in_room().await),
        _ => loading::offer_reload(),
    }
}

/// `None` for one that is on its way.
#[derive(Clone, Copy)]
pub struct Kits(RwSignal<Vec<(Game, Option<Kit>)>>);

impl Kits {
    pub fn for_room(session: Session) -> Self {
        let this = Self(RwSignal::default());
        let wanted = session.select(move |view| match session.status.get() {
            Status::AtDoor(doorway) => Some(doorway.kind),
            Status::Inside => Some(view.game.as_ref().map_or(session.choice().kind, |game| game.kind)),
            _ => None,
        });
        effect(move || {
            let Some(kind) =
                wanted.get().filter(|kind| this.0.read_untracked().iter().all(|kit| kit.0 != kind.game()))
            else {
                return;
            };
            this.0.write().push((kind.game(), None));
            spawn_local(async move {
                let kit = fetch(kind.game()).await;
                this.0.try_update(|kits| kits.push((kind.game(), kit)));
            });
        });
        this
    }

    /// The game that is chosen, once its kit has come.
    pub fn chosen(self, session: Session) -> Memo<Option<Game>> {
        memo(move || self.get(session.choice().kind).map(|_| session.choice().kind.game()))
    }

    pub fn get(self, kind: Kind) -> Option<Kit> {
        self.0.read().iter().find_map(|&(game, kit)| kit.filter(|_| game == kind.game()))
    }
}
