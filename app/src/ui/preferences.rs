//! Choices that hold in every game.

use games::save::Saved;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::platform::audio;
use crate::platform::storage::Slot;

const STORED: Slot<Preferences> = Slot::new("parlour.preferences");

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub muted: bool,
    /// Whether a letter or digit by itself does anything.
    pub shortcuts: bool,
    pub automatic_uno: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { muted: false, shortcuts: true, automatic_uno: false }
    }
}

impl Saved for Preferences {
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy)]
pub struct PreferenceStore(RwSignal<Preferences>);

impl PreferenceStore {
    pub(super) fn provide() {
        provide_context(Self(RwSignal::default()));
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn current(self) -> Preferences {
        self.0.get()
    }

    pub fn change(self, change: impl FnOnce(&mut Preferences)) {
        STORED.update(change);
        self.load();
    }

    pub(super) fn load(self) {
        let preferences = STORED.read().unwrap_or_default();
        audio::set_volume(if preferences.muted { 0.0 } else { 1.0 });
        self.0.set(preferences);
    }
}
