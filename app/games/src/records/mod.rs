//! What a player has done in one game: totals, bests, recent results and daily attempts.
//!
//! Each device counts only in its own tallies and numbers its own plays. So two sets of records
//! can be merged any number of times, in any order, and no game is counted twice.

mod attempts;
mod finished;
mod merge;
mod migration;
mod report;
mod runs;
mod standing;
mod stars;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Score;
use crate::daily::{Attempt, Moment};
pub use crate::model::Category;
use crate::save::{LoadError, Saved};
use attempts::Remark;
pub use attempts::{DailyResult, Diary};
pub use finished::Finished;
pub use report::{Daily, Report};
use runs::Runs;
pub use standing::{Ranked, Standing};
pub use stars::{MOST_STARS, Trend};

pub const RECENT_PLAYS: usize = 100;
/// About four years.
pub const DAILY_ATTEMPTS: usize = 1_500;

/// A random number, drawn anew for records that start from nothing.
pub type Device = u32;

/// A random number, drawn at the deal. It tells a game that has moved to another device from
/// another go at the same seed. A game that was saved without one goes by its seed's fingerprint.
pub type GameId = u32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records<C> {
    device: Option<Device>,
    tallies: Vec<Tally<C>>,
    /// Oldest first.
    recent: Vec<Play>,
    /// Of the plays that are no longer recent.
    earlier: Runs,
    /// Second endings of games that were finished on two devices. They are in the tallies, which
    /// never shrink, and are taken off every total.
    repeats: Vec<(C, Play)>,
    /// One for each date, oldest first.
    attempts: Vec<Attempt>,
    remarks: Vec<Remark>,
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
    /// With the place of its tally among that device's, which every copy has in the same order.
    game: Option<(GameId, u32)>,
    #[serde(default)]
    unwinnable: bool,
    /// None from before there were any, and for several people.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stars: Option<u8>,
}

impl Play {
    fn order(&self) -> [i64; 3] {
        [self.time, self.device.into(), self.number.into()]
    }

    fn id(&self) -> Option<GameId> {
        self.game.map(|(id, _)| id)
    }
}

impl<C> Default for Records<C> {
    fn default() -> Self {
        Self {
            device: None,
            tallies: Vec::new(),
            recent: Vec::new(),
            earlier: Runs::default(),
            repeats: Vec::new(),
            attempts: Vec::new(),
            remarks: Vec::new(),
        }
    }
}

impl<C: Category> Records<C> {
    /// Enters a finished game. `new_device` is used only by records that have none yet.
    pub fn finish<G: Ranked<Category = C>>(&mut self, game: &G, now: Moment, new_device: Device) -> Report {
        self.finish_as(game, None, now, new_device)
    }

    /// As [`Self::finish`]. A game with an id counts once, however many devices finish it.
    pub fn finish_as<G: Ranked<Category = C>>(
        &mut self,
        game: &G,
        id: Option<GameId>,
        now: Moment,
        new_device: Device,
    ) -> Report {
        let game = game.standing();
        let Standing { score, category, .. } = game;
        let previous_best = self.total(category).map(|total| total.best.mark);
        let tally = self.own_tally(category, score, new_device);
        tally.played = tally.played.saturating_add(1);
        tally.won = tally.won.saturating_add(score.won.into());

        let device = tally.device;
        let place = self.tallies_of(device).take_while(|tally| tally.category != category).count();
        self.recent.push(Play {
            device,
            number: self.tallies_of(device).fold(0, |sum, tally| tally.played.saturating_add(sum)),
            time: now.time,
            deal: game.seed.fingerprint(),
            score,
            game: id.map(|id| (id, place as u32)),
            unwinnable: !category.can_be_won(),
            stars: None,
        });
        self.forget_oldest(self.recent.len().saturating_sub(RECENT_PLAYS));
        Report { score, previous_best, daily: self.end_attempt(&game), to_beat: None }
    }

    /// A game that is given up is no play, but it has used up a daily attempt.
    pub fn give_up<G: Ranked<Category = C>>(&mut self, game: &G, new_device: Device) {
        let game = game.standing();
        self.end_attempt(&game);
        if C::RANKS_UNFINISHED && game.score.mark > 0 {
            self.own_tally(game.category, game.score, new_device);
        }
    }

    fn tallies_of(&self, device: Device) -> impl Iterator<Item = &Tally<C>> {
        self.tallies.iter().filter(move |tally| tally.device == device)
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

    fn forget_oldest(&mut self, plays: usize) {
        self.earlier = self.earlier.after(&self.recent[..plays]);
        self.recent.drain(..plays);
    }

    /// Over all devices.
    pub fn total(&self, category: C) -> Option<Tally<C>> {
        let tallies = self.tallies.iter().copied().filter(|tally| tally.category == category);
        let mut total = tallies.reduce(|sum, tally| Tally {
            played: sum.played.saturating_add(tally.played),
            won: sum.won.saturating_add(tally.won),
            best: sum.best.or_better(tally.best),
            ..sum
        })?;
        for (_, repeat) in self.repeats.iter().filter(|repeat| repeat.0 == category) {
            total.played = total.played.saturating_sub(1);
            total.won = total.won.saturating_sub(repeat.score.won.into());
        }
        Some(total)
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
        let tallied = self.tallies.iter().fold(0, |sum, tally| tally.played.saturating_add(sum));
        tallied.saturating_sub(self.repeats.len() as u32)
    }

    pub fn recent(&self) -> &[Play] {
        &self.recent
    }

    fn has_forgotten_plays(&self) -> bool {
        self.played() as usize > self.recent.len()
    }

    /// How often this game's deal has been finished lately.
    pub fn finishes_of<G: Ranked<Category = C>>(&self, game: &G) -> usize {
        let deal = game.standing().seed.fingerprint();
        self.recent.iter().filter(|play| play.deal == deal).count()
    }

    /// Whether these records have lately seen the end of a game that was saved beside `saved_with`.
    /// Without an id of its own, it is taken for any play of its deal that is news to those.
    pub fn has_finished<G: Ranked<Category = C>>(
        &self,
        game: &G,
        id: Option<GameId>,
        saved_with: &Self,
    ) -> bool {
        let deal = game.standing().seed.fingerprint();
        let is_news = |play: &Play| saved_with.recent.iter().all(|known| known.order() != play.order());
        let id = id.unwrap_or(deal);
        let is_same = |play: &Play| (play.deal, play.id().unwrap_or(deal)) == (deal, id);
        self.recent.iter().any(|play| is_same(play) && (id != deal || is_news(play)))
    }

    /// Wins in a row, up to the latest game.
    pub fn run(&self) -> u32 {
        self.earlier.after(&self.recent).current
    }

    pub fn longest_run(&self) -> u32 {
        self.earlier.after(&self.recent).longest
    }
}

impl<C: Category> Saved for Records<C> {
    const VERSION: u32 = 2;

    fn upgrade(version: u32, data: &Value) -> Result<Self, LoadError> {
        if version == 1 { Self::from_version_1(data) } else { Err(LoadError::Damaged) }
    }

    fn is_valid(&self) -> bool {
        let stars =
            self.recent.iter().map(|play| play.stars).chain(self.remarks.iter().map(|remark| remark.stars));
        self.tallies.iter().all(|tally| tally.won <= tally.played)
            && stars.flatten().all(|stars| stars <= MOST_STARS)
    }
}
