//! Passing effects.

use games::simon::Pad;
use leptos::prelude::*;

/// What the page shows for a moment. None of it decides anything.
#[derive(Clone, Copy, Default)]
pub struct Effects {
    /// With a count, so that each press of the same pad is a new one.
    pub last_press: RwSignal<Option<(Pad, u32)>>,
    pub mistakes: RwSignal<Option<u32>>,
    pub celebrating: RwSignal<bool>,
}
