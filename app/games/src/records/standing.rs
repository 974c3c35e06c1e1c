//! What the records need to know of a game.

use crate::model::Rules;
use crate::{Score, Seed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing<C> {
    pub seed: Seed,
    /// Only then can it be a daily deal.
    pub has_default_settings: bool,
    pub score: Score,
    pub category: C,
    pub is_over: bool,
}

impl<C> Standing<C> {
    /// Of whoever has the device.
    pub fn of<R: Rules<Category = C>>(game: &R) -> Self {
        Self {
            seed: game.seed().clone(),
            has_default_settings: *game.settings() == R::Settings::default(),
            score: game.score(game.seat_at_device()),
            category: game.category(),
            is_over: game.outcome().is_some(),
        }
    }

    /// As no day's attempt, whatever its deal.
    pub fn practice_if(self, is_practice: bool) -> Self {
        Self { has_default_settings: self.has_default_settings && !is_practice, ..self }
    }
}
