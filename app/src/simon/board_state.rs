//! What the board holds besides the view. None of it decides anything.

use games::simon::Pad;
use leptos::prelude::*;

use crate::table::Controls;

#[derive(Clone, Copy, Default)]
pub struct BoardState {
    /// A room has none.
    controls: Option<Controls>,
    /// With a count, so that each press of the same pad is a new one.
    pub last_press: RwSignal<Option<(Pad, u32)>>,
    pub mistakes: RwSignal<Option<u32>>,
    pub celebrating: RwSignal<bool>,
}

impl BoardState {
    pub fn with(controls: Controls) -> Self {
        Self { controls: Some(controls), ..Self::default() }
    }

    pub fn is_paused(self) -> bool {
        self.controls.is_some_and(Controls::is_paused)
    }
}
