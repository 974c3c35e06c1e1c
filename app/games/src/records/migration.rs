//! Older records. Version 1 counted pass-and-play as a win, and kept no play's settings. Neither it nor
//! version 2 kept anything of a play that was no longer recent.

use serde_json::Value;

use super::{Category, Records, Runs, Tally};
use crate::save::{LoadError, field};

impl<C: Category> Records<C> {
    pub(super) fn from_version_1(data: &Value) -> Result<Self, LoadError> {
        let mut records = Self {
            device: field(data, "device")?,
            tallies: field(data, "tallies")?,
            recent: field(data, "recent")?,
            attempts: field(data, "attempts")?,
            ..Self::default()
        };
        let longest = field(data, "longest_run")?;
        if records.has_forgotten_plays() {
            records.earlier = Runs { current: 0, longest };
        }

        // A play is taken for winnable wherever its device's tallies allow that.
        for place in 0..records.recent.len() {
            let play = records.recent[place];
            let may_be_winnable = records.tallies_of(play.device).any(|tally| {
                let has_such_a_result = if play.score.won { tally.won > 0 } else { tally.played > tally.won };
                tally.category.can_be_won() && tally.best.unit == play.score.unit && has_such_a_result
            });
            records.recent[place].unwinnable = !may_be_winnable;
            records.recent[place].score.won &= may_be_winnable;
        }
        for tally in records.tallies.iter_mut().filter(|tally| !tally.category.can_be_won()) {
            (tally.won, tally.best.won) = (0, false);
        }
        Ok(records)
    }

    /// A best stands for good, unless each of its tally's plays is still there to work it out from.
    pub(super) fn keep_unlisted_bests(&mut self) {
        for index in 0..self.tallies.len() {
            let Tally { device, played, best, .. } = self.tallies[index];
            let place = self.tallies[..index].iter().filter(|tally| tally.device == device).count();
            let plays = self.recent.iter().chain(self.repeats.iter().map(|repeat| &repeat.1));
            let own = plays.filter(|play| play.tally() == Some((device, place)));
            if own.clone().count() < played as usize || own.clone().all(|play| play.score != best) {
                self.tallies[index].note_unlisted(best);
            }
        }
    }
}
