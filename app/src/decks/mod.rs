//! Decks of the player's own cards for Match Me: their pages, and their cards on any board.

pub mod cards;
pub mod editor;
pub mod face;
mod fit;
pub mod games;
mod link;
mod list;
mod lists;
mod menu;
pub mod opening;
mod play;
mod print;
mod result;
mod samples;
mod ways;

use crate::prelude::{AnyView, IntoAny};
use crate::{loading, match_me};

/// Each of them but the editor, by its path.
pub fn page(path: &str) -> Option<AnyView> {
    loading::builds_on(match_me::page);
    Some(match path {
        "/decks" => list::ListPage().into_any(),
        "/decks/play" => play::page(),
        "/decks/print" => print::page(),
        _ => return None,
    })
}
