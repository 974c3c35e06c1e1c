//! What the board holds besides the view. None of it decides anything.

use std::sync::Arc;

use games::match_me::Face;
use leptos::prelude::*;

use crate::table::Controls;

/// A deck's cards, in the place of the built-in pictures. Each is known by its place.
pub trait OwnCards: Send + Sync {
    /// Of one that is face up.
    fn name(&self, place: usize) -> String;

    /// What tells its back from others, if anything does.
    fn back(&self, place: usize) -> Option<Back>;

    fn front(&self, state: BoardState, place: usize, face: Memo<Face>) -> AnyView;

    fn on_turned(&self, place: usize);
}

pub struct Back {
    pub slug: &'static str,
    /// The whole name of the card while it is face down.
    pub label: String,
}

#[derive(Clone, Copy, Default)]
pub struct BoardState {
    /// A room has none.
    controls: Option<Controls>,
    /// Cards, and the points that rise from them.
    pub rewards: RwSignal<Vec<(usize, u32)>>,
    /// The card that is shaking its head.
    pub refused: RwSignal<Option<usize>>,
    pub ending: RwSignal<Option<&'static str>>,
    pub own_cards: StoredValue<Option<Arc<dyn OwnCards>>>,
}

impl BoardState {
    pub fn with(controls: Controls) -> Self {
        Self { controls: Some(controls), ..Self::default() }
    }

    pub fn own_cards(self) -> Option<Arc<dyn OwnCards>> {
        self.own_cards.get_value()
    }

    pub fn is_paused(self) -> bool {
        self.controls.is_some_and(Controls::is_paused)
    }
}
