//! Pieces that know no game.

mod announcer;
mod chips;
mod confetti;
mod controls;
mod dialog;
mod field;
mod footer;
mod grid;
mod icon;
mod instructions;
mod notices;
mod page;
mod preferences;
mod toggle;

pub use announcer::{Announcer, LiveRegion};
pub use chips::{Chips, Choice};
pub use confetti::Confetti;
pub use controls::{BackLink, DockButton, DockLink, MuteButton, Stat, opens_elsewhere, player_name};
pub use dialog::Dialog;
pub use field::FieldError;
pub use grid::grid_neighbour;
pub use icon::Icon;
pub use instructions::{InstructionsButton, InstructionsPage};
pub use notices::Notices;
pub use page::{Page, after_render, on_mount, use_listener, use_redirect};
pub use preferences::PreferenceStore;
pub use toggle::{ShortcutsToggle, Toggle};

pub fn provide_contexts() {
    Announcer::provide();
    PreferenceStore::provide();
}
