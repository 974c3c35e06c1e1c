//! What a game gives a room.

use leptos::prelude::*;
use rooms::{GameView, RoomView};

use crate::room::session::Session;

#[derive(Clone, Copy)]
pub struct Kit {
    /// For the host.
    pub options: fn(Session) -> AnyView,
    /// The same in words, for everyone else.
    pub summary: fn(&RoomView) -> String,
    pub bot_name: Option<fn(usize) -> String>,
    pub table: fn(Session, &GameView) -> AnyView,
}
