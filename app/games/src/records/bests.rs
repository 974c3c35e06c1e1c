//! A tally's best can't be taken back. When it came from a repeat, the best is worked out from the other results.

use super::{Category, Records, Tally};
use crate::Score;

impl<C> Tally<C> {
    pub(super) fn note_unlisted(&mut self, score: Score) {
        self.unlisted_best = Some(self.unlisted_best.unwrap_or(score).or_better(score));
    }
}

impl<C: Category> Records<C> {
    /// None if all its results are repeats.
    pub(super) fn best_that_counts(&self, category: C) -> Option<Score> {
        let tallies = self.tallies.iter().filter(|tally| tally.category == category);
        let listed = self.listed().filter(|play| self.category_of(play) == Some(category));
        let scores = tallies.filter_map(|tally| tally.unlisted_best).chain(listed.map(|play| play.score));
        scores.reduce(Score::or_better)
    }
}
