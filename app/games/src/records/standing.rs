//! What the records need to know of a game.

use crate::{Score, Seed};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing<C> {
    pub seed: Seed,
    /// Only then can it be a daily deal.
    pub has_default_settings: bool,
    pub score: Score,
    pub category: C,
    pub is_over: bool,
}

/// A game that can enter the records.
pub trait Ranked {
    type Category;

    fn standing(&self) -> Standing<Self::Category>;
}

impl<C> Standing<C> {
    /// As no day's attempt, whatever its deal.
    pub fn practice_if(self, is_practice: bool) -> Self {
        Self { has_default_settings: self.has_default_settings && !is_practice, ..self }
    }
}

impl<C: Clone> Ranked for Standing<C> {
    type Category = C;

    fn standing(&self) -> Self {
        self.clone()
    }
}
