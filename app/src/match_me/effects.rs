//! Passing effects.

use leptos::prelude::*;

/// What the board shows for a moment. None of it decides anything.
#[derive(Clone, Copy, Default)]
pub struct Effects {
    /// Cards, and the points that rise from them.
    pub rewards: RwSignal<Vec<(usize, u32)>>,
    /// The card that is shaking its head.
    pub refused: RwSignal<Option<usize>>,
    pub ending: RwSignal<Option<&'static str>>,
}
