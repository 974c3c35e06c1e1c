//! Pauses and countdowns. The room's time goes on through them, and the game's stands.

use games::Millis;

use super::{Hold, Sitting};
use crate::{Kind, News, Refusal};

pub const COUNTDOWN: Millis = 3_000;

impl Hold {
    /// Where everyone plays at once, they begin together.
    pub(super) fn before_play(kind: Kind) -> Option<Self> {
        kind.is_for_all().then_some(Self::Countdown(COUNTDOWN))
    }

    pub(super) fn time_left(self) -> Option<Millis> {
        if let Self::Countdown(left) = self { Some(left) } else { None }
    }
}

impl Sitting {
    pub fn is_held(&self) -> bool {
        self.hold.is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.hold == Some(Hold::Paused)
    }

    pub fn set_paused(&mut self, is_paused: bool, now: Millis, news: &mut News) -> Result<(), Refusal> {
        if self.winners().is_some() {
            return Err(Refusal::NoSuchGame);
        }
        if is_paused {
            self.hold = Some(Hold::Paused);
        } else if self.is_paused() {
            self.hold = Hold::before_play(self.kind);
            self.go_on(now, news);
        }
        Ok(())
    }

    /// For no longer than a countdown has left.
    pub(super) fn stand_still(&mut self, now: Millis, elapsed: Millis, news: &mut News) {
        self.began += elapsed;
        self.places
            .iter_mut()
            .filter_map(|place| place.waiting_since.as_mut())
            .for_each(|since| *since += elapsed);
        if let Some(left) = self.hold.and_then(Hold::time_left) {
            self.hold = (left > elapsed).then(|| Hold::Countdown(left - elapsed));
            self.go_on(now, news);
        }
    }

    /// Unless it is still held. Nobody is expected to have kept a sequence in mind, or to be quick off the mark.
    fn go_on(&mut self, now: Millis, news: &mut News) {
        if !self.is_held() {
            (0..self.places.len()).for_each(|seat| self.start_turn_over(seat, now, news));
            self.places.iter_mut().for_each(|place| place.watches_again = false);
            self.restart_clocks(now);
        }
    }
}
