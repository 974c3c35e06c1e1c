//! What a player has done in one game: totals, bests, recent results and daily attempts.
//!
//! Each device counts only in its own tallies and numbers its own plays. So two sets of records
//! can be merged any number of times, in any order, and no game is counted twice.

mod attempts;
mod bests;
mod finished;
mod merge;
mod migration;
mod older;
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
use crate::save::{self, LoadError, Saved};
use attempts::Remark;
pub use attempts::{DailyResult, Diary};
pub use finished::Finished;
use older::Brief;
pub use report::{Daily, Report};
use runs::Runs;
pub use standing::Standing;
pub use stars::{MOST_STARS, Trend};

pub const RECENT_PLAYS: usize = 100;
/// Before the recent ones. They are kept in brief, so that a game is still known to be finished.
pub const OLDER_PLAYS: usize = 2_000;
/// About four years.
pub const DAILY_ATTEMPTS: usize = 1_500;

const FEWEST_RANKED: usize = 3;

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
    /// Oldest first.
    #[serde(default)]
    older: Vec<Brief>,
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
    /// Of the results that aren't listed one by one: those that were given up, and the forgotten.
    unlisted_best: Option<Score>,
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
    /// None from before there were any, for several people, and for a game that gave too little to judge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stars: Option<u8>,
    /// The way of earning them that was in force when they were awarded.
    #[serde(default)]
    star_scale: u8,
}

impl Play {
    fn order(&self) -> [i64; 3] {
        [self.time, self.device.into(), self.number.into()]
    }

    fn id(&self) -> Option<GameId> {
        self.game.map(|(id, _)| id)
    }

    /// Its device, and the place of its tally among that device's.
    fn tally(&self) -> Option<(Device, usize)> {
        self.game.map(|(_, place)| (self.device, place as usize))
    }
}

impl<C> Default for Records<C> {
    fn default() -> Self {
        Self {
            device: None,
            tallies: Vec::new(),
            recent: Vec::new(),
            older: Vec::new(),
            earlier: Runs::default(),
            repeats: Vec::new(),
            attempts: Vec::new(),
            remarks: Vec::new(),
        }
    }
}

impl<C: Category> Records<C> {
    /// Enters a finished game. `new_device` is used only by records that have none yet.
    pub fn finish(&mut self, game: &Standing<C>, now: Moment, new_device: Device) -> Report {
        self.finish_as(game, None, now, new_device)
    }

    /// As [`Self::finish`]. A game with an id counts once, however many devices finish it.
    pub fn finish_as(
        &mut self,
        game: &Standing<C>,
        id: Option<GameId>,
        now: Moment,
        new_device: Device,
    ) -> Report {
        let Standing { score, category, .. } = *game;
        let previous_best = self.total(category).map(|total| total.best.mark);
        let tally = self.own_tally(category, score, new_device);
        tally.played = tally.played.saturating_add(1);
        tally.won = tally.won.saturating_add(score.won.into());
        if id.is_none() {
            tally.note_unlisted(score);
        }

        let device = tally.device;
        let place = self.tallies_of(device).take_while(|tally| tally.category != category).count();
        self.recent.push(Play {
            device,
            number: self.played_on(device),
            time: now.time,
            deal: game.seed.fingerprint(),
            score,
            game: id.map(|id| (id, place as u32)),
            unwinnable: !category.can_be_won(),
            stars: None,
            star_scale: 0,
        });
        self.keep_within_limits();
        Report { score, previous_best, daily: self.end_attempt(game), to_beat: None }
    }

    /// A game that is given up is no play, but it has used up a daily attempt.
    pub fn give_up(&mut self, game: &Standing<C>, new_device: Device) {
        self.end_attempt(game);
        if C::RANKS_UNFINISHED && game.score.mark > 0 {
            self.own_tally(game.category, game.score, new_device).note_unlisted(game.score);
        }
    }

    fn tallies_of(&self, device: Device) -> impl Iterator<Item = &Tally<C>> {
        self.tallies.iter().filter(move |tally| tally.device == device)
    }

    fn played_on(&self, device: Device) -> u32 {
        self.tallies_of(device).fold(0, |sum, tally| tally.played.saturating_add(sum))
    }

    /// This device's tally, with the score weighed against its best.
    fn own_tally(&mut self, category: C, score: Score, new_device: Device) -> &mut Tally<C> {
        let device = *self.device.get_or_insert(new_device);
        let place =
            self.tallies.iter().position(|tally| (tally.device, tally.category) == (device, category));
        let place = place.unwrap_or_else(|| {
            self.tallies.push(Tally {
                device,
                category,
                played: 0,
                won: 0,
                best: score,
                unlisted_best: None,
            });
            self.tallies.len() - 1
        });
        let tally = &mut self.tallies[place];
        tally.best = tally.best.or_better(score);
        tally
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
            if repeat.score.mark == total.best.mark {
                total.best = self.best_that_counts(category)?;
            }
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

    /// None for a play that doesn't name its settings, unless they can only have been one tally's.
    fn category_of(&self, play: &Play) -> Option<C> {
        let mut tallies = self.tallies_of(play.device);
        let tally = match play.tally() {
            Some((_, place)) => tallies.nth(place),
            None => {
                let mut alike = tallies.filter(|tally| tally.best.unit == play.score.unit);
                alike.next().filter(|_| alike.next().is_none())
            }
        };
        tally.map(|tally| tally.category)
    }

    /// Of each game that is still listed, oldest first: its seed's fingerprint, its category, and whether it was won.
    pub(crate) fn outcomes(&self) -> impl Iterator<Item = (u32, Option<C>, bool)> {
        self.listed().map(|play| (play.deal, self.category_of(&play), play.score.won))
    }

    /// The category of the latest game, and its recent scores, oldest first.
    pub fn latest_scores(&self) -> Option<(C, Vec<Score>)> {
        let category = self.category_of(self.recent.last()?)?;
        let alike = self.recent.iter().filter(|play| self.category_of(play) == Some(category));
        Some((category, alike.map(|play| play.score).collect()))
    }

    /// The latest game's place among the recent ones of its category, from 1, and how many those are. `None` unless it
    /// had this score, and there is something to go by. A score of nothing has no place.
    pub fn rank_of_latest(&self, score: Score) -> Option<[usize; 2]> {
        let (_, scores) = self.latest_scores()?;
        let better = scores.iter().filter(|other| other.against(score.mark).is_gt()).count();
        (scores.last() == Some(&score) && scores.len() >= FEWEST_RANKED && score.mark > 0)
            .then_some([better + 1, scores.len()])
    }

    fn has_forgotten_plays(&self) -> bool {
        self.played() as usize > self.recent.len()
    }

    /// How often this game's deal has been finished, as far as the records go back.
    pub fn finishes_of(&self, game: &Standing<C>) -> usize {
        let deal = game.seed.fingerprint();
        self.listed().filter(|play| play.deal == deal).count()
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
    const VERSION: u32 = 3;

    fn upgrade(version: u32, data: &Value) -> Result<Self, LoadError> {
        let mut records = match version {
            1 => Self::from_version_1(data)?,
            2 => save::read(data)?,
            _ => return Err(LoadError::Damaged),
        };
        records.keep_unlisted_bests();
        Ok(records)
    }

    fn is_valid(&self) -> bool {
        let stars =
            self.recent.iter().map(|play| play.stars).chain(self.remarks.iter().map(|remark| remark.stars));
        self.tallies.iter().all(|tally| tally.won <= tally.played)
            && stars.flatten().all(|stars| stars <= MOST_STARS)
    }
}
