//! Seats changing hands: to a stand-in, to a watcher, and back.

use games::Millis;
use games::model::{Seat, Viewer};

use super::{Place, Sitting};
use crate::{MemberId, News, Refusal};

impl Sitting {
    pub fn seat_of(&self, member: MemberId) -> Viewer {
        self.places.iter().position(|place| place.holder == Some(member))
    }

    pub fn holder(&self, seat: Seat) -> Option<MemberId> {
        self.places.get(seat)?.holder
    }

    /// Whether they hold a seat in a game that is under way, or can take one back.
    pub fn has_place_for(&self, member: MemberId) -> bool {
        self.winners().is_none() && self.seat_of(member).or(self.given_away_by(member)).is_some()
    }

    fn given_away_by(&self, member: MemberId) -> Viewer {
        self.places.iter().position(|place| place.owner.as_ref().is_some_and(|owner| owner.0 == member))
    }

    pub fn stand_in(&mut self, seat: Seat, now: Millis, news: &mut News) {
        if self.winners().is_none() && !std::mem::replace(&mut self.places[seat].stood_in, true) {
            self.change(None, now, news, |game, news| game.set_present(seat, false, news));
            self.outdate_actions(seat);
        }
    }

    pub fn take_back(&mut self, seat: Seat, now: Millis, news: &mut News) {
        if std::mem::take(&mut self.places[seat].stood_in) && self.awarded.is_none() {
            self.places[seat].missed_turns = 0;
            self.change(None, now, news, |game, news| game.set_present(seat, true, news));
        }
    }

    /// For a member who has connected, and whose page may have missed something.
    pub fn welcome_back(&mut self, member: MemberId, now: Millis, news: &mut News) {
        if let Some(seat) = self.given_away_by(member).filter(|_| self.winners().is_none()) {
            self.places[seat].return_to_owner();
            self.start_turn_over(seat, now, news);
        }
        let Some(seat) = self.seat_of(member) else { return };
        self.take_back(seat, now, news);
        // A pad that has been acknowledged stays pressed.
        if !self.game.contest().has_begun_repeating(seat) {
            self.start_turn_over(seat, now, news);
        }
    }

    pub fn vacate(&mut self, member: MemberId, now: Millis, news: &mut News) {
        if let Some(seat) = self.given_away_by(member) {
            self.places[seat].owner = None;
        }
        let Some(seat) = self.seat_of(member) else { return };
        self.places[seat].holder = None;
        if self.winners().is_none() {
            self.places[seat].return_to_owner();
            self.stand_in(seat, now, news);
            self.award();
            self.wind_clocks(now);
        }
    }

    pub fn give(
        &mut self,
        seat: Seat,
        to: MemberId,
        name: String,
        now: Millis,
        news: &mut News,
    ) -> Result<(), Refusal> {
        if self.winners().is_some() {
            return Err(Refusal::NoSuchGame);
        }
        let is_watching = self.seat_of(to).is_none();
        let place = self
            .places
            .get_mut(seat)
            .filter(|place| place.name.is_some() && is_watching)
            .ok_or(Refusal::SeatTaken)?;
        let last_holder = place.holder.replace(to).zip(place.name.replace(name));
        (place.owner, place.waiting_since) = (place.owner.take().or(last_holder), None);
        self.welcome_back(to, now, news);
        Ok(())
    }
}

impl Place {
    fn return_to_owner(&mut self) {
        if let Some((member, name)) = self.owner.take() {
            (self.holder, self.name) = (Some(member), Some(name));
        }
    }
}
