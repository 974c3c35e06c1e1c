//! What a player has done in one game: totals, bests, recent results and daily attempts.
//!
//! Each device counts only in its own tallies and numbers its own plays. So two sets of records
//! can be merged any number of times, in any order, and no game is counted twice.

mod merge;
mod report;
#[cfg(test)]
mod tests;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::daily::{self, Attempt, Moment};
use crate::save::Saved;
use crate::{Game, Score};
pub use report::{Daily, Report};

pub const RECENT_PLAYS: usize = 100;
/// About four years.
pub const DAILY_ATTEMPTS: usize = 1_500;

/// The settings that make results comparable.
pub trait Category: Copy + Eq + Serialize + DeserializeOwned {
    /// Whether a game that is given up can still set a best.
    const RANKS_UNFINISHED: bool = false;
}

/// A random number, drawn anew for records that start from nothing.
pub type Device = u32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records<C> {
    device: Option<Device>,
    tallies: Vec<Tally<C>>,
    /// Oldest first.
    recent: Vec<Play>,
    longest_run: u32,
    /// One for each date, oldest first.
    attempts: Vec<Attempt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally<C> {
    device: Device,
    pub category: C,
    pub played: u32,
    pub won: u32,
    pub best: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    device: Device,
    /// How many games that device had finished, this one included.
    number: u32,
    time: i64,
    /// The seed's fingerprint.
    deal: u32,
    pub score: Score,
}

impl<C> Default for Records<C> {
    fn default() -> Self {
        Self { device: None, tallies: Vec::new(), recent: Vec::new(), longest_run: 0, attempts: Vec::new() }
    }
}

impl<C: Category> Records<C> {
    /// Notes that a game dealt at this moment is being played. If it is that day's deal and the
    /// first try at it, it is the attempt that counts.
    pub fn begin<G: Game<Category = C>>(&mut self, game: &G, dealt: Moment) {
        if is_deal_of(dealt, game) && self.attempt_on(dealt).is_none() {
            let place = self.attempts.partition_point(|attempt| attempt.dealt.day() < dealt.day());
            self.attempts.insert(place, Attempt { dealt, score: None });
            keep_last(&mut self.attempts, DAILY_ATTEMPTS);
        }
    }

    /// Enters a finished game. `new_device` is used only by records that have none yet.
    pub fn finish<G: Game<Category = C>>(&mut self, game: &G, now: Moment, new_device: Device) -> Report {
        let (score, category) = (game.score(), game.category());
        let previous_best = self.total(category).map(|total| total.best.mark);
        let tally = self.own_tally(category, score, new_device);
        tally.played = tally.played.saturating_add(1);
        tally.won = tally.won.saturating_add(score.won.into());

        let device = tally.device;
        let own = self.tallies.iter().filter(|tally| tally.device == device);
        let number = own.fold(0, |sum, tally| tally.played.saturating_add(sum));
        self.recent.push(Play { device, number, time: now.time, deal: game.seed().fingerprint(), score });
        keep_last(&mut self.recent, RECENT_PLAYS);
        self.longest_run = self.longest_run.max(self.run());
        Report { score, previous_best, daily: self.end_attempt(game), to_beat: None }
    }

    /// A game that is given up is no play, but it has used up a daily attempt.
    pub fn give_up<G: Game<Category = C>>(&mut self, game: &G, new_device: Device) {
        self.end_attempt(game);
        if C::RANKS_UNFINISHED && game.score().mark > 0 {
            self.own_tally(game.category(), game.score(), new_device);
        }
    }

    /// What a result of this game would be, if it is a daily deal.
    pub fn daily<G: Game<Category = C>>(&self, game: &G, dealt: Moment) -> Option<Daily> {
        let is_first = is_deal_of(dealt, game) && self.attempt_on(dealt).is_none();
        let counts = is_first || self.open_attempt(game).is_some();
        daily::date_of(game.seed()).map(|_| if counts { Daily::Counted } else { Daily::Practice })
    }

    fn open_attempt<G: Game<Category = C>>(&self, game: &G) -> Option<usize> {
        self.attempts.iter().rposition(|attempt| attempt.score.is_none() && is_deal_of(attempt.dealt, game))
    }

    fn end_attempt<G: Game<Category = C>>(&mut self, game: &G) -> Option<Daily> {
        let Some(place) = self.open_attempt(game) else {
            return daily::date_of(game.seed()).map(|_| Daily::Practice);
        };
        self.attempts[place].score = Some(game.score());
        Some(Daily::Counted)
    }

    /// This device's tally, with the score weighed against its best.
    fn own_tally(&mut self, category: C, score: Score, new_device: Device) -> &mut Tally<C> {
        let device = *self.device.get_or_insert(new_device);
        let place =
            self.tallies.iter().position(|tally| (tally.device, tally.category) == (device, category));
        let place = place.unwrap_or_else(|| {
            self.tallies.push(Tally { device, category, played: 0, won: 0, best: score });
            self.tallies.len() - 1
        });
        let tally = &mut self.tallies[place];
        tally.best = tally.best.or_better(score);
        tally
    }

    /// Over all devices.
    pub fn total(&self, category: C) -> Option<Tally<C>> {
        self.tallies.iter().copied().filter(|tally| tally.category == category).reduce(|sum, tally| Tally {
            played: sum.played.saturating_add(tally.played),
            won: sum.won.saturating_add(tally.won),
            best: sum.best.or_better(tally.best),
            ..sum
        })
    }

    /// One for each category, in the order in which they were first played.
    pub fn totals(&self) -> Vec<Tally<C>> {
        let mut totals: Vec<Tally<C>> = Vec::new();
        for tally in &self.tallies {
            if totals.iter().all(|total| total.category != tally.category) {
                totals.extend(self.total(tally.category));
            }
        }
        totals
    }

    pub fn played(&self) -> u32 {
        self.tallies.iter().fold(0, |sum, tally| tally.played.saturating_add(sum))
    }

    pub fn recent(&self) -> &[Play] {
        &self.recent
    }

    /// How often this game's deal has been finished lately.
    pub fn finishes_of<G: Game<Category = C>>(&self, game: &G) -> usize {
        let deal = game.seed().fingerprint();
        self.recent.iter().filter(|play| play.deal == deal).count()
    }

    /// Wins in a row, up to the latest game.
    pub fn run(&self) -> u32 {
        self.recent.iter().rev().take_while(|play| play.score.won).count() as u32
    }

    pub fn longest_run(&self) -> u32 {
        self.longest_run
    }

    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    pub fn attempt_on(&self, moment: Moment) -> Option<Attempt> {
        self.attempts.iter().rev().find(|attempt| attempt.dealt.day() == moment.day()).copied()
    }
}

fn is_deal_of<G: Game>(moment: Moment, game: &G) -> bool {
    *game.seed() == moment.day().seed() && *game.settings() == G::Settings::default()
}

fn keep_last<T>(items: &mut Vec<T>, most: usize) {
    items.drain(..items.len().saturating_sub(most));
}

impl<C: Category> Saved for Records<C> {
    const VERSION: u32 = 1;

    fn is_valid(&self) -> bool {
        self.tallies.iter().all(|tally| tally.won <= tally.played)
    }
}
