//! Taking in another device's records, or an older copy of one's own.

use std::collections::BTreeMap;

use super::{Category, DAILY_ATTEMPTS, Device, RECENT_PLAYS, Records, keep_last};
use crate::sorting::sorted;

impl<C: Category> Records<C> {
    pub fn merge(&mut self, other: Self) {
        // By device, so that a file with thousands of them is still quick.
        let mut places: BTreeMap<Device, Vec<usize>> = BTreeMap::new();
        for tally in std::mem::take(&mut self.tallies).into_iter().chain(other.tallies) {
            let places = places.entry(tally.device).or_default();
            match places.iter().find(|&&place| self.tallies[place].category == tally.category) {
                // One device's counts only grow, so the larger is the later.
                Some(&place) => {
                    let kept = &mut self.tallies[place];
                    (kept.played, kept.won) = (kept.played.max(tally.played), kept.won.max(tally.won));
                    kept.best = kept.best.or_better(tally.best);
                }
                None => {
                    places.push(self.tallies.len());
                    self.tallies.push(tally);
                }
            }
        }

        self.recent.extend(other.recent);
        self.recent = sorted(&self.recent, |play| [play.time, play.device.into(), play.number.into()]);
        self.recent.dedup();
        keep_last(&mut self.recent, RECENT_PLAYS);
        self.longest_run = self.longest_run.max(other.longest_run).max(self.run());

        // Of two attempts on one date, the first that has an end.
        self.attempts.extend(other.attempts);
        self.attempts = sorted(&self.attempts, |attempt| {
            [attempt.dealt.day().0, attempt.score.is_none().into(), attempt.dealt.time]
        });
        self.attempts.dedup_by_key(|attempt| attempt.dealt.day());
        keep_last(&mut self.attempts, DAILY_ATTEMPTS);
    }
}
