//! Backs a table with a game on this device.

mod backing;
mod clock;
mod controls;
mod dialogs;
mod opening;
mod overlays;
mod playable;
mod questions;
mod recording;
mod running;
mod saving;
mod side;
mod stakes;

use backing::Backing;
pub use controls::Controls;
use leptos::prelude::*;
pub use overlays::{GameTitle, PauseButton, PausePanel, RestartButton};
pub use playable::{Curtained, Playable};
pub use recording::abandon;
use running::Local;
pub use side::{BotsMay, Source, side_table, side_table_from};
pub use stakes::Stakes;

use super::Table;

pub struct LocalTable<G: Playable> {
    pub table: Table<G>,
    pub controls: Controls,
    pub stakes: Stakes<G>,
    /// The page must show them.
    pub dialogs: AnyView,
}

/// It has a stand-in deal, the same for everyone, until the page is in the browser, and then the game that the
/// address and the save call for.
pub fn local_table<G: Playable>() -> LocalTable<G> {
    let local = Local::<G>::new();
    local.connect();
    let Local { table, controls, stakes, .. } = local;
    LocalTable { table, controls, stakes, dialogs: dialogs::dialogs(local).into_any() }
}
