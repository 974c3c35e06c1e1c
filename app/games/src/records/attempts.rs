//! The attempt that counts at each day's deal.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Category, DAILY_ATTEMPTS, Daily, Records, Standing};
use crate::daily::{self, Attempt, Day, Moment};
use crate::save::{self, LoadError, Saved};

/// An attempt, and how it went besides its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub attempt: Attempt,
    pub given_up: bool,
    pub with_hints: bool,
    pub stars: Option<u8>,
}

/// Kept only for the days that have something to remark on, oldest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Remark {
    day: i64,
    given_up: bool,
    with_hints: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stars: Option<u8>,
}

/// The daily part of any game's stored [`Records`], for a page that has no need of the rest. It is only for reading.
#[derive(Default, Serialize, Deserialize)]
pub struct Diary {
    attempts: Vec<Attempt>,
    #[serde(default)]
    remarks: Vec<Remark>,
}

impl Saved for Diary {
    const VERSION: u32 = 3;

    fn upgrade(_version: u32, data: &Value) -> Result<Self, LoadError> {
        save::read(data)
    }
}

impl Diary {
    /// Oldest first.
    pub fn results(&self) -> Vec<DailyResult> {
        results(&self.attempts, &self.remarks)
    }
}

fn results(attempts: &[Attempt], remarks: &[Remark]) -> Vec<DailyResult> {
    let result = |&attempt: &Attempt| {
        let place = remarks.binary_search_by_key(&attempt.dealt.day().0, |remark| remark.day);
        let Remark { given_up, with_hints, stars, .. } =
            place.map(|place| remarks[place]).unwrap_or_default();
        DailyResult { attempt, given_up, with_hints, stars }
    };
    attempts.iter().map(result).collect()
}

impl DailyResult {
    pub fn day(&self) -> Day {
        self.attempt.dealt.day()
    }

    fn remark(&self) -> Option<Remark> {
        let Self { given_up, with_hints, stars, .. } = *self;
        (given_up || with_hints || stars.is_some()).then(|| Remark {
            day: self.day().0,
            given_up,
            with_hints,
            stars,
        })
    }
}

impl<C: Category> Records<C> {
    /// Notes that a game dealt at this moment is being played. If it is that day's deal and the
    /// first try at it, it is the attempt that counts.
    pub fn begin(&mut self, game: &Standing<C>, dealt: Moment) {
        if is_deal_of(dealt, game) && self.attempt_on(dealt).is_none() {
            let place = self.attempts.partition_point(|attempt| attempt.dealt.day() < dealt.day());
            self.attempts.insert(place, Attempt { dealt, score: None });
            self.set_daily_results(&self.daily_results());
        }
    }

    /// What a result of this game would be, if it is a daily deal.
    pub fn daily(&self, game: &Standing<C>, dealt: Moment) -> Option<Daily> {
        let is_first = is_deal_of(dealt, game) && self.attempt_on(dealt).is_none();
        let counts = is_first || self.open_attempt(game).is_some();
        daily::date_of(&game.seed).map(|_| if counts { Daily::Counted } else { Daily::Practice })
    }

    /// Whether to finish this game, or to give it up, would end a day's attempt.
    pub fn is_attempt(&self, game: &Standing<C>) -> bool {
        self.open_attempt(game).is_some()
    }

    fn open_attempt(&self, game: &Standing<C>) -> Option<usize> {
        self.attempts.iter().rposition(|attempt| attempt.score.is_none() && is_deal_of(attempt.dealt, game))
    }

    pub(super) fn end_attempt(&mut self, game: &Standing<C>) -> Option<Daily> {
        let Some(place) = self.open_attempt(game) else {
            return daily::date_of(&game.seed).map(|_| Daily::Practice);
        };
        let mut results = self.daily_results();
        results[place] = DailyResult {
            attempt: Attempt { score: Some(game.score), ..self.attempts[place] },
            given_up: !game.is_over,
            with_hints: game.category.is_with_hints(),
            stars: None,
        };
        self.set_daily_results(&results);
        Some(Daily::Counted)
    }

    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    pub fn attempt_on(&self, moment: Moment) -> Option<Attempt> {
        self.attempts.iter().rev().find(|attempt| attempt.dealt.day() == moment.day()).copied()
    }

    /// One for each of [`Self::attempts`].
    pub fn daily_results(&self) -> Vec<DailyResult> {
        results(&self.attempts, &self.remarks)
    }

    pub(super) fn set_daily_results(&mut self, results: &[DailyResult]) {
        let latest = &results[results.len().saturating_sub(DAILY_ATTEMPTS)..];
        self.attempts = latest.iter().map(|result| result.attempt).collect();
        self.remarks = latest.iter().filter_map(DailyResult::remark).collect();
    }
}

fn is_deal_of<C>(moment: Moment, game: &Standing<C>) -> bool {
    game.seed == moment.day().seed() && game.has_default_settings
}
