//! Personal bests, one for each combination of settings.

use serde::{Deserialize, Serialize};

use super::{CardSet, Difficulty, Mode, Outcome};
use crate::save::Saved;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    bests: Vec<Best>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Best {
    category: Category,
    mark: u32,
}

/// The settings that took effect: a starting time left over in a game with no clock doesn't count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Category {
    difficulty: Difficulty,
    mode: Mode,
    card_set: CardSet,
}

/// A finished game beside the record that stood before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub outcome: Outcome,
    pub previous_best: Option<u32>,
}

impl Records {
    pub fn enter(&mut self, outcome: Outcome) -> Report {
        let settings = outcome.settings;
        let category =
            Category { difficulty: settings.difficulty, mode: settings.mode(), card_set: settings.card_set };
        let standing = self.bests.iter().find(|best| best.category == category);
        let report = Report { outcome, previous_best: standing.map(|best| best.mark) };
        self.bests.retain(|best| best.category != category);
        self.bests.push(Best { category, mark: report.best() });
        report
    }
}

impl Report {
    /// The record now, this game included.
    pub fn best(&self) -> u32 {
        let mark = self.outcome.mark();
        match (self.previous_best, self.outcome.settings.mode()) {
            (None, _) => mark,
            (Some(previous), Mode::Relaxed) => previous.min(mark),
            (Some(previous), _) => previous.max(mark),
        }
    }

    /// A first game has no record to beat, so it counts only when it is won.
    pub fn is_new_best(&self) -> bool {
        self.previous_best.map_or(self.outcome.won, |previous| previous != self.best())
    }
}

impl Saved for Records {
    const VERSION: u32 = 1;
}

impl Saved for Report {
    const VERSION: u32 = 1;

    fn is_valid(&self) -> bool {
        let Outcome { settings, pairs, .. } = &self.outcome;
        pairs.len() == settings.players.count()
            && pairs.iter().all(|&found| found as usize <= settings.difficulty.pairs())
    }
}
