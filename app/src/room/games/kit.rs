//! What a game gives a room.

use leptos::prelude::*;

use crate::room::connection::session::Session;
use crate::room::rules::Rulebook;
use crate::room::wire::GameView;

#[derive(Clone, Copy)]
pub struct Kit {
    pub book: Rulebook,
    pub bot_name: Option<fn(usize) -> String>,
    /// `None` if the page can't read the game's view.
    pub table: fn(Session, &GameView) -> Option<AnyView>,
}
