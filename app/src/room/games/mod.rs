//! Each game's part of a room. It is a chunk of its own, fetched as soon as the room chooses that game.

mod deck;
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
use super::wire::GameView;
use crate::loading;
use crate::ui::{effect, memo};

#[leptos::lazy]
fn match_in_room() -> Kit {
    loading::builds_on(super::page);
    match_me::KIT
}

#[leptos::lazy]
fn deck_in_room() -> Kit {
    loading::builds_on(super::page);
    std::hint::black_box(match_me::KIT);
    deck::KIT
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

/// A game, and whether it is played with a deck.
type Wanted = (Game, bool);

async fn fetch(wanted: Wanted) -> Option<Kit> {
    let (chunks, parts): (_, &[_]) = match wanted {
        (Game::Uno, _) => ("uno_in_room", &["uno", "uno_setup", "uno_room"]),
        (Game::MatchMe, false) => ("match_in_room", &["match_me"]),
        (Game::MatchMe, true) => ("match_in_room deck_in_room", &["match_me", "deck_cards"]),
        (Game::Simon, _) => ("simon_in_room", &["simon"]),
    };
    if !loading::fetch_through_outages(chunks, parts).await {
        return loading::offer_reload();
    }
    Some(match wanted {
        (Game::Uno, _) => uno_in_room().await,
        (Game::MatchMe, false) => match_in_room().await,
        (Game::MatchMe, true) => deck_in_room().await,
        (Game::Simon, _) => simon_in_room().await,
    })
}

fn wanted_for(game: &GameView) -> Wanted {
    (game.kind.game(), game.deck.is_some())
}

/// `None` for one that is on its way.
#[derive(Clone, Copy)]
pub struct Kits(RwSignal<Vec<(Wanted, Option<Kit>)>>);

impl Kits {
    pub fn for_room(session: Session) -> Self {
        let this = Self(RwSignal::default());
        let wanted = session.select(move |view| match session.status.get() {
            Status::AtDoor(doorway) => Some((doorway.kind.game(), false)),
            Status::Inside => {
                let next = session.choice().kind.game();
                Some(
                    view.game
                        .as_ref()
                        .map_or((next, next == Game::MatchMe && view.deck.is_some()), wanted_for),
                )
            }
            _ => None,
        });
        effect(move || {
            let Some(wanted) =
                wanted.get().filter(|&wanted| this.0.read_untracked().iter().all(|kit| kit.0 != wanted))
            else {
                return;
            };
            this.0.write().push((wanted, None));
            spawn_local(async move {
                let kit = fetch(wanted).await;
                this.0.try_update(|kits| kits.push((wanted, kit)));
            });
        });
        this
    }

    /// The game that is chosen, once its kit has come.
    pub fn chosen(self, session: Session) -> Memo<Option<Game>> {
        memo(move || self.get(session.choice().kind).map(|_| session.choice().kind.game()))
    }

    pub fn get(self, kind: Kind) -> Option<Kit> {
        self.0.read().iter().find_map(|&((game, _), kit)| kit.filter(|_| game == kind.game()))
    }

    /// The one that has this game's table.
    pub fn of(self, game: &GameView) -> Option<Kit> {
        self.0.read().iter().find_map(|&(wanted, kit)| kit.filter(|_| wanted == wanted_for(game)))
    }
}
