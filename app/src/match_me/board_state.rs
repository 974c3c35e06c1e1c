//! What the board holds besides the view. None of it decides anything.

use leptos::prelude::*;

use crate::table::Controls;

#[derive(Clone, Copy, Default)]
pub struct BoardState {
    /// A room has none.
    controls: Option<Controls>,
    /// Cards, and the points that rise from them.
    pub rewards: RwSignal<Vec<(usize, u32)>>,
    /// The card that is shaking its head.
    pub refused: RwSignal<Option<usize>>,
    pub ending: RwSignal<Option<&'static str>>,
}

impl BoardState {
    pub fn with(controls: Controls) -> Self {
        Self { controls: Some(controls), ..Self::default() }
    }

    pub fn is_paused(self) -> bool {
        self.controls.is_some_and(Controls::is_paused)
    }
}
