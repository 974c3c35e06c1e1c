//! Taking in another device's records, or an older copy of one's own.
//!
//! Every sort here is by a cached key of one type, so that the wasm holds a single sorting routine.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Brief, Category, DailyResult, Device, Play, Records, Tally};

impl<C: Category> Records<C> {
    pub fn merge(&mut self, other: Self) {
        let own = self.clone();
        if self.merge_tallies(&other.tallies) {
            self.merge_plays([own, other.clone()]);
        }
        self.merge_attempts(other.daily_results());
        // They can come a moment after their game, and so be in one copy of it only.
        for play in self.recent.iter_mut().filter(|play| play.stars.is_none()) {
            if let Some(copy) = other.recent.iter().find(|copy| copy.order() == play.order()) {
                (play.stars, play.star_scale) = (copy.stars, copy.star_scale);
            }
        }
    }

    /// Returns whether the others count any play that these didn't.
    fn merge_tallies(&mut self, others: &[Tally<C>]) -> bool {
        let played_before = self.played();
        // By device, so that a file with thousands of them is still quick.
        let mut places: BTreeMap<Device, Vec<usize>> = BTreeMap::new();
        for tally in std::mem::take(&mut self.tallies).into_iter().chain(others.iter().copied()) {
            let places = places.entry(tally.device).or_default();
            match places.iter().find(|&&place| self.tallies[place].category == tally.category) {
                // One device's counts only grow, so the larger is the later.
                Some(&place) => {
                    let kept = &mut self.tallies[place];
                    (kept.played, kept.won) = (kept.played.max(tally.played), kept.won.max(tally.won));
                    kept.best = kept.best.or_better(tally.best);
                    tally.unlisted_best.into_iter().for_each(|score| kept.note_unlisted(score));
                }
                None => {
                    places.push(self.tallies.len());
                    self.tallies.push(tally);
                }
            }
        }
        self.played() > played_before
    }

    /// The plays become one history from where both sides remember all of theirs. Before that, each
    /// side's runs stand as it saw them.
    fn merge_plays(&mut self, mut sides: [Self; 2]) {
        let starts = sides.each_mut().map(|side| {
            side.recent.sort_by_cached_key(Play::order);
            side.recent.first().filter(|_| side.has_forgotten_plays()).map(|play| play.order())
        });
        let start = starts[0].max(starts[1]);
        for side in &mut sides {
            side.retire(side.recent.partition_point(|play| Some(play.order()) < start));
        }
        let [own, other] = &sides;
        self.earlier.current = if starts[1] > starts[0] { other } else { own }.earlier.current;
        self.earlier.longest = own.earlier.longest.max(other.earlier.longest);

        self.repeats.extend(&other.repeats);
        (self.recent, self.older) = Default::default();
        let recent = [&own.recent[..], &other.recent].concat();
        let mut plays = recent.clone();
        plays.extend(own.older.iter().chain(&other.older).map(Brief::play));
        plays.sort_by_cached_key(Play::order);
        plays.dedup_by_key(|play| play.order());
        for play in plays {
            let is_repeat = self.repeats.iter().any(|(_, repeat)| repeat.order() == play.order())
                || self.listed().any(|first| (first.deal, first.id()) == (play.deal, play.id()));
            match self.category_of(&play).filter(|_| is_repeat && play.id().is_some()) {
                Some(category) => self.repeats.push((category, play)),
                None if recent.contains(&play) => self.recent.push(play),
                None => self.older.extend(Brief::of(&play)),
            }
            self.keep_within_limits();
        }
        self.repeats.sort_by_cached_key(|(_, play)| play.order());
        self.repeats.dedup_by_key(|(_, play)| play.order());
    }

    /// Of two attempts on one date, the first that has an end.
    fn merge_attempts(&mut self, others: Vec<DailyResult>) {
        let mut results = [self.daily_results(), others].concat();
        results.sort_by_cached_key(|result| {
            [result.day().0, result.attempt.score.is_none().into(), result.attempt.dealt.time]
        });
        results.dedup_by(|next, kept| {
            let is_same_attempt = next.attempt.dealt == kept.attempt.dealt;
            if is_same_attempt && next != kept && self.precedence(next) < self.precedence(kept) {
                *kept = *next;
            }
            next.day() == kept.day()
        });
        self.set_daily_results(&results);
    }

    /// Among the endings of one attempt, the least stands: a finished one, and of those the first. The
    /// rest is only there so that every device chooses alike.
    fn precedence(&self, result: &DailyResult) -> impl Ord + use<C> {
        let DailyResult { attempt, given_up, with_hints, stars } = *result;
        let deal = result.day().seed().fingerprint();
        let plays = self.listed().chain(self.repeats.iter().map(|repeat| repeat.1));
        let endings = plays.filter(|play| (play.deal, Some(play.score)) == (deal, attempt.score));
        // One that has been forgotten has none, and so comes first.
        let ended = endings.map(|play| play.order()).min();
        let score = attempt.score.map(|score| (score.won, score.mark));
        (score.is_none(), given_up, ended, Reverse((score, stars, with_hints)))
    }
}
