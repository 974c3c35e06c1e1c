//! The stars that games have earned.

use super::{Category, Daily, Records, Report};
use crate::{Seed, daily};

pub const MOST_STARS: u8 = 3;
/// Raised whenever the same play would earn other stars. Those in version 2 of the records are on scale 0.
const STAR_SCALE: u8 = 1;

/// The stars of the latest games, beside those of as many before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trend {
    pub games: usize,
    pub lately: u32,
    pub before: u32,
}

impl<C: Category> Records<C> {
    /// To the game of this deal that has just been finished, if it has none yet.
    pub fn award(&mut self, seed: &Seed, report: &Report, stars: u8) {
        let is_it = |play: &&mut super::Play| (play.deal, play.score) == (seed.fingerprint(), report.score);
        if let Some(play) = self.recent.iter_mut().rfind(is_it).filter(|play| play.stars.is_none()) {
            (play.stars, play.star_scale) = (Some(stars), STAR_SCALE);
        }
        if report.daily == Some(Daily::Counted) {
            let mut results = self.daily_results();
            let day =
                results.iter_mut().rfind(|result| Some(&*result.day().to_string()) == daily::date_of(seed));
            // Another device's ending may have taken this one's place.
            if let Some(result) = day.filter(|result| result.attempt.score == Some(report.score)) {
                result.stars.get_or_insert(stars);
            }
            self.set_daily_results(&results);
        }
    }

    /// Over three to ten games each, all on the newest scale that any has. Fewer would say nothing.
    pub fn trend(&self) -> Option<Trend> {
        let scale = self.recent.iter().map(|play| play.star_scale).max()?;
        let comparable = self.recent.iter().filter(|play| play.star_scale == scale);
        let stars: Vec<u32> = comparable.rev().filter_map(|play| play.stars.map(u32::from)).collect();
        let games = Some((stars.len() / 2).min(10)).filter(|&games| games >= 3)?;
        Some(Trend {
            games,
            lately: stars[..games].iter().sum(),
            before: stars[games..2 * games].iter().sum(),
        })
    }
}
