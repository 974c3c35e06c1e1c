//! Seats changing hands: to a stand-in, to a watcher, and back.

use games::model::{Seat, Viewer};
use games::{Millis, Seed};

use super::{Place, Sitting};
use crate::member::Member;
use crate::{MemberId, News, Refusal};

impl Sitting {
    pub fn seat_of(&self, member: MemberId) -> Viewer {
        self.places.iter().position(|place| place.holder == Some(member))
    }

    pub fn count_seats(&self) -> usize {
        self.places.len()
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

    /// Has their seat show what they are now called, and go by their clock.
    pub fn take_after(&mut self, member: &Member, now: Millis) {
        for place in &mut self.places {
            if place.holder == Some(member.id) {
                place.waiting_since.take_if(|_| place.clock != member.clock);
                place.take_after(member);
            }
            if let Some(owner) = place.owner.as_mut().filter(|owner| owner.0 == member.id) {
                owner.1.clone_from(&member.name);
            }
        }
        self.wind_clocks(now);
    }

    /// The names on the seats of those who have left.
    pub fn names_left_behind(&mut self) -> impl Iterator<Item = &mut String> {
        self.places.iter_mut().filter(|place| place.holder.is_none()).filter_map(|place| place.name.as_mut())
    }

    pub fn deal_in(&mut self, member: &Member, seed: &Seed) -> Result<(), Refusal> {
        if self.winners().is_some() {
            return Err(Refusal::NoSuchGame);
        }
        let has_room = !self.has_place_for(member.id) && self.places.len() < self.kind.most_seats();
        if !has_room || !self.game.contest_mut().deal_in(seed) {
            return Err(Refusal::SeatTaken);
        }
        self.places.push(Place::held_by(member));
        Ok(())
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

    pub fn vacate(&mut self, member: MemberId, is_removed: bool, now: Millis, news: &mut News) {
        if let Some(seat) = self.given_away_by(member) {
            self.places[seat].owner = None;
        }
        let Some(seat) = self.seat_of(member) else { return };
        let place = &mut self.places[seat];
        (place.holder, place.was_removed) =
            (None, is_removed && place.owner.is_none() && !self.kind.has_bots());
        if self.winners().is_none() {
            self.places[seat].return_to_owner();
            self.stand_in(seat, now, news);
            self.award();
            self.wind_clocks(now);
        }
    }

    /// A person's, which has play left in it.
    pub(super) fn can_be_given(&self, seat: Seat) -> bool {
        self.places.get(seat).is_some_and(|place| place.name.is_some())
            && !self.game.contest().has_finished(seat)
    }

    pub fn give(&mut self, seat: Seat, to: &Member, now: Millis, news: &mut News) -> Result<(), Refusal> {
        if self.winners().is_some() {
            return Err(Refusal::NoSuchGame);
        }
        if !self.can_be_given(seat) || self.seat_of(to.id).is_some() {
            return Err(Refusal::SeatTaken);
        }
        let place = &mut self.places[seat];
        let last_holder = place.holder.replace(to.id).zip(place.name.take());
        (place.owner, place.waiting_since) = (place.owner.take().or(last_holder), None);
        place.was_removed = false;
        place.take_after(to);
        self.welcome_back(to.id, now, news);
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
