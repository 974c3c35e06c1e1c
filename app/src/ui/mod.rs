//! Shared pieces, and the preferences.

pub mod announcer;
mod chips;
mod confetti;
mod confirm;
mod controls;
mod dialog;
mod effects;
pub mod faces;
mod field;
mod file_button;
mod footer;
mod grid;
mod icon;
mod instructions;
mod language_link;
mod markup;
mod minute;
mod notices;
mod page;
mod preferences;
mod race;
mod select;
mod silent_switch;
pub mod stars;
mod tap;
mod toggle;

pub use chips::{Chip, Chips};
pub use confetti::Confetti;
pub use confirm::Confirm;
pub use controls::{BackLink, DockButton, DockLink, MuteButton, Stat, opens_elsewhere};
pub use dialog::Dialog;
pub use effects::{
    after_render, effect, memo, on_mount, on_storage_change, set_if_changed, use_interval, use_listener,
};
pub use field::FieldError;
pub use file_button::FileButton;
pub use grid::{enter_by_arrows, grid_neighbour};
pub use icon::Icon;
pub use instructions::{InstructionsButton, InstructionsDialog, InstructionsPage};
pub use language_link::{LanguageLink, globe};
pub use markup::{Markup, changing_markup, markup};
pub use minute::use_minute;
pub use notices::Notices;
pub use page::Page;
pub use preferences::{PREFERENCES, PreferenceStore};
pub use race::race;
pub use select::Select;
pub use silent_switch::{TOLD_OF_SILENT_SWITCH, tell_of_silent_switch};
pub use tap::on_tap;
pub use toggle::{AutoCallToggle, PreferenceToggle, ShortcutsToggle, Toggle};
