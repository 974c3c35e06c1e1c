//! Preferences, and the way to and from a backup.

mod page;
mod preview;
mod transfer;

pub use page::SettingsPage;
