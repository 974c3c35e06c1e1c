//! The plays before the recent ones. Another device or an old backup may still have their games under way.

use serde::{Deserialize, Serialize};

use super::{Category, Device, GameId, OLDER_PLAYS, Play, RECENT_PLAYS, Records, Standing};
use crate::{Score, Unit};

/// A [`Play`] without its stars. It is a list, since the names of its fields would double its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Brief(Device, u32, i64, u32, (GameId, u32), bool, u32, Unit);

impl Brief {
    /// None for a play whose game can't be told from another.
    pub fn of(&Play { device, number, time, deal, score, game, .. }: &Play) -> Option<Self> {
        Some(Self(device, number, time, deal, game?, score.won, score.mark, score.unit))
    }

    pub fn play(&self) -> Play {
        let Self(device, number, time, deal, game, won, mark, unit) = *self;
        let (score, game) = (Score { won, mark, unit }, Some(game));
        Play { device, number, time, deal, score, game, unwinnable: false, stars: None, star_scale: 0 }
    }
}

impl<C: Category> Records<C> {
    /// The older plays and the recent ones. No repeat is among them.
    pub(super) fn listed(&self) -> impl Iterator<Item = Play> {
        self.older.iter().map(Brief::play).chain(self.recent.iter().copied())
    }

    /// Makes this many of the recent plays older ones.
    pub(super) fn retire(&mut self, plays: usize) {
        self.earlier = self.earlier.after(&self.recent[..plays]);
        for play in self.recent.drain(..plays) {
            self.older.extend(Brief::of(&play));
        }
    }

    pub(super) fn keep_within_limits(&mut self) {
        self.retire(self.recent.len().saturating_sub(RECENT_PLAYS));
        while self.older.len() > OLDER_PLAYS {
            let play = self.older.remove(0).play();
            let mut tallies = self.tallies.iter_mut().filter(|tally| tally.device == play.device);
            if let Some(tally) = play.tally().and_then(|(_, place)| tallies.nth(place)) {
                tally.note_unlisted(play.score);
            }
        }
    }

    /// Whether these records have seen the end of a game that was saved beside `saved_with`.
    /// Without an id of its own, it is taken for any play of its deal that is news to those.
    pub fn has_finished(&self, game: &Standing<C>, id: Option<GameId>, saved_with: &Self) -> bool {
        let deal = game.seed.fingerprint();
        let is_news = |play: &Play| saved_with.listed().all(|known| known.order() != play.order());
        let id = id.unwrap_or(deal);
        let is_same = |play: &Play| (play.deal, play.id().unwrap_or(deal)) == (deal, id);
        self.listed().any(|play| is_same(&play) && (id != deal || is_news(&play)))
            || self.has_forgotten_next_play(saved_with)
    }

    /// A device saves one game at a time. So its next play was either the game that it had saved
    /// beside those records, or one that took that game's place.
    fn has_forgotten_next_play(&self, earlier: &Self) -> bool {
        earlier.device.is_some_and(|device| {
            let next = earlier.played_on(device).saturating_add(1);
            let mut known = self.listed().chain(self.repeats.iter().map(|repeat| repeat.1));
            self.played_on(device) >= next && known.all(|play| (play.device, play.number) != (device, next))
        })
    }
}
