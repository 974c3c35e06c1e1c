//! Each game's part of a room. It is a chunk of its own, fetched as soon as the room chooses that game.

mod kit;
mod match_me;
mod simon;
mod simon_presenter;
mod uno;
mod uno_result;

use leptos::prelude::*;
use leptos::task::spawn_local;
use rooms::Kind;

use self::kit::Kit;
use super::session::{Session, Status};
use crate::catalogue;
use crate::platform::assets;
use crate::ui::effect;

#[leptos::lazy]
fn match_in_room() -> Kit {
    match_me::KIT
}

#[leptos::lazy]
fn simon_in_room() -> Kit {
    simon::KIT
}

#[leptos::lazy]
fn uno_in_room() -> Kit {
    uno::KIT
}

async fn fetch(kind: Kind) -> Kit {
    let (sheet, words) = match kind {
        Kind::Uno => ("uno_game", "uno"),
        Kind::Turns | Kind::Race => ("match_game", "match_me"),
        Kind::LastOneStanding | Kind::AddOne => ("simon_game", "simon"),
    };
    let (sheet, words) = (assets::load_styles(sheet), catalogue::load(words));
    let kit = match kind {
        Kind::Uno => uno_in_room().await,
        Kind::Turns | Kind::Race => match_in_room().await,
        Kind::LastOneStanding | Kind::AddOne => simon_in_room().await,
    };
    // As with a chunk, the panic has `boot.js` offer a reload.
    if let Some(sheet) = sheet {
        assert!(sheet.await, "a style sheet didn't arrive");
    }
    assert!(words.await, "a part of the catalogue didn't arrive");
    kit
}

/// By the game's id. `None` for one that is on its way.
#[derive(Clone, Copy)]
pub struct Kits(RwSignal<Vec<(&'static str, Option<Kit>)>>);

impl Kits {
    pub fn for_room(session: Session) -> Self {
        let this = Self(RwSignal::default());
        let wanted = session.select(move |view| match session.status.get() {
            Status::AtDoor(kind) => Some(kind),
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
                let kit = fetch(kind).await;
                this.0.try_update(|kits| kits.push((kind.game(), Some(kit))));
            });
        });
        this
    }

    pub fn get(self, kind: Kind) -> Option<Kit> {
        self.0.read().iter().find_map(|&(game, kit)| kit.filter(|_| game == kind.game()))
    }
}
