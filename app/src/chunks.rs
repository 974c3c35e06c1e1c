//! The pages, in the chunks of wasm that they are loaded in.
//!
//! A game and its result share one, so that a game that has begun can reach its end whatever becomes of the connection.
//! `#[lazy_route]` would make a chunk for each page.

use std::pin::Pin;
use std::sync::OnceLock;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::catalogue::COMMON;
use crate::loading::{self, Pages};
use crate::platform::device;
use crate::platform::paint::after_paint;
use crate::ui::on_mount;
use crate::{decks, feedback, hub, little, match_me, player, room, simon, uno};

type Code = fn() -> Pin<Box<dyn Future<Output = Pages>>>;

pub struct Chunk {
    /// That of its `#[lazy]` function, after that of any whose pack it needs too. The core has the empty one.
    pub name: &'static str,
    /// Its style sheets in their order, and its folders of the catalogue.
    pub parts: &'static [&'static str],
    code: Code,
    pages: OnceLock<Pages>,
}

impl Chunk {
    const fn new(name: &'static str, parts: &'static [&'static str], code: Code) -> Self {
        Self { name, parts, code, pages: OnceLock::new() }
    }

    pub fn is_loaded(&self) -> bool {
        self.pages.get().is_some()
    }

    /// `None` if any of it didn't arrive. Once it has, this doesn't wait.
    pub async fn load(&self) -> Option<Pages> {
        if !self.is_loaded() && loading::fetch(self.name, self.parts).await {
            _ = self.pages.set((self.code)().await);
        }
        self.pages.get().copied()
    }
}

pub static CORE: Chunk = Chunk::new("", &[COMMON], || Box::pin(async { hub as Pages }));
pub static MATCH_ME: Chunk = Chunk::new("match_game", &[COMMON, "match_me"], || Box::pin(match_game()));
pub static SIMON: Chunk = Chunk::new("simon_game", &[COMMON, "simon"], || Box::pin(simon_game()));
pub static UNO: Chunk = Chunk::new("uno_game", &[COMMON, "uno"], || Box::pin(uno_game()));
/// A third of UNO's words, and options that a game under way has no need of.
pub static UNO_SETUP: Chunk =
    Chunk::new("uno_game uno_setup", &[COMMON, "uno", "uno_setup"], || Box::pin(uno_setup()));
pub static COACH: Chunk = Chunk::new("coach_pages", &[COMMON, "uno", "coach"], || Box::pin(coach_pages()));
pub static LITTLE: Chunk =
    Chunk::new("little_pages", &[COMMON, "match_me", "simon", "uno", "little"], || Box::pin(little_pages()));
pub static LITTLE_DECK: Chunk =
    Chunk::new("deck_pages little_deck", &[COMMON, "match_me", "little", "deck_cards"], || {
        Box::pin(little_deck())
    });
pub static DECKS: Chunk =
    Chunk::new("deck_pages", &[COMMON, "match_me", "deck_cards", "decks", "importing"], || {
        Box::pin(deck_pages())
    });
pub static EDITOR: Chunk =
    Chunk::new("deck_pages deck_editor", &[COMMON, "match_me", "deck_cards", "decks", "editor"], || {
        Box::pin(deck_editor())
    });
pub static ROOM: Chunk = Chunk::new("room_pages", &[COMMON, "room"], || Box::pin(room_pages()));
pub static ENTRANCE: Chunk = Chunk::new("room_pages for_hosts", &[COMMON, "room", "hosting"], hosts_pages);
pub static SCREEN: Chunk = Chunk::new("room_pages for_hosts", &[COMMON, "room", "screen"], hosts_pages);
pub static PLAYER: Chunk = Chunk::new("player_pages", &[COMMON, "player", "importing", "feedback"], || {
    Box::pin(async { player_pages().await.0 })
});

#[lazy]
fn match_game() -> Pages {
    match_me::page
}

#[lazy]
fn simon_game() -> Pages {
    simon::page
}

#[lazy]
fn uno_game() -> Pages {
    uno::page
}

#[lazy]
fn uno_setup() -> Pages {
    loading::builds_on(uno::page);
    uno::setup_page
}

#[lazy]
fn coach_pages() -> Pages {
    loading::builds_on(uno::page);
    uno::coach::page
}

#[lazy]
fn little_pages() -> Pages {
    [match_me::page as Pages, simon::page, uno::page].into_iter().for_each(loading::builds_on);
    little::page
}

#[lazy]
fn little_deck() -> Pages {
    [simon::page as Pages, uno::page, little::page, decks::page].into_iter().for_each(loading::builds_on);
    |_| Some(little::deck_page())
}

#[lazy]
fn deck_pages() -> Pages {
    decks::page
}

#[lazy]
fn deck_editor() -> Pages {
    decks::editor::page
}

#[lazy]
fn room_pages() -> Pages {
    room::page
}

fn hosts_pages() -> Pin<Box<dyn Future<Output = Pages>>> {
    Box::pin(async { room::for_hosts().await.0 })
}

/// With what sends feedback that is waiting.
#[lazy]
fn player_pages() -> (Pages, fn()) {
    (|path| player::page(path).or_else(|| feedback::page(path)), feedback::watch_waiting)
}

/// For a page that has just loaded. Code that is asked for any later may be out of reach too.
pub fn send_waiting_feedback() {
    if feedback::is_any_waiting() {
        spawn_local(async {
            if PLAYER.load().await.is_some() {
                player_pages().await.1();
            }
        });
    }
}

fn hub(path: &str) -> Option<AnyView> {
    (path == "/").then(|| {
        let backstage = StoredValue::new(Owner::new());
        on_mount(move || after_paint(move || spawn_local(warm_games(backstage))));
        hub::Hub().into_any()
    })
}

/// Gets the games ready for as long as the hub is read, in the order of `scripts/packs.js`.
async fn warm_games(backstage: StoredValue<Owner>) {
    for (game, path) in [(&MATCH_ME, "/match/play"), (&SIMON, "/simon/play"), (&UNO, "/uno/play")] {
        if backstage.is_disposed() || device::saves_data() || game.is_loaded() {
            continue;
        }
        let Some(pages) = game.load().await else { return };
        // By then the next game is on its way.
        after_paint(move || _ = backstage.try_with_value(|owner| rehearse(owner, pages, path)));
    }
}

/// Builds a page out of sight, and drops it before any of its effects can run. A browser compiles wasm only when it
/// first runs it, which would be half of the wait after Play.
fn rehearse(owner: &Owner, pages: Pages, path: &str) {
    owner.with(|| pages(path).map(Render::build));
    owner.cleanup();
}
