//! On iOS the silent switch mutes Web Audio, and a page can't tell where it stands.

use games::save::Saved;
use leptos::prelude::untrack;
use serde::{Deserialize, Serialize};

use super::PreferenceStore;
use crate::catalogue::t;
use crate::platform::storage::Slot;
use crate::platform::{device, notice};

pub const TOLD_OF_SILENT_SWITCH: Slot<Told> = Slot::new("parlour.silent-switch");

#[derive(Serialize, Deserialize)]
pub struct Told;

impl Saved for Told {
    const VERSION: u32 = 1;
}

/// Once on a device.
pub fn tell_of_silent_switch(preferences: PreferenceStore) {
    let is_muted = untrack(|| preferences.current().muted);
    if device::is_ios() && !is_muted && TOLD_OF_SILENT_SWITCH.read().is_none() {
        notice::say_once(notice::Notice::Text(t!(common::silent_switch).into()));
        TOLD_OF_SILENT_SWITCH.write(&Told);
    }
}
