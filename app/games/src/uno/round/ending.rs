//! How a round ends, and what it scores.

use super::{Dealer, Round};
use crate::model::Seat;
use crate::uno::{Event, Phase};

impl Round {
    pub(super) fn give_a_place(&mut self, seat: Seat) -> u8 {
        self.table.places[seat] = (self.table.seats - self.table.seats_in() + 1) as u8;
        self.table.places[seat]
    }

    fn lowest_hand(&self) -> Option<Seat> {
        let still_in = (0..self.table.seats).filter(|&seat| self.table.is_in(seat));
        still_in.min_by_key(|&seat| (self.hands[seat].points(), self.hands[seat].len()))
    }

    pub(super) fn end_blocked(&mut self, dealer: &mut Dealer) {
        self.end(self.lowest_hand().unwrap_or(self.table.turn), true, dealer);
    }

    /// Where play goes on, those who are still in take the last places, by their hands.
    pub(super) fn end(&mut self, last_out: Seat, blocked: bool, dealer: &mut Dealer) {
        let played_on = self.table.seats_in() < self.table.seats;
        while let Some(seat) = self.lowest_hand().filter(|_| self.table.rules.play_on) {
            self.give_a_place(seat);
        }
        let winner = self.table.places.iter().position(|&place| place == 1).unwrap_or(last_out);
        self.table.phase = Phase::Over { winner };
        dealer.events.push(Event::Won { seat: winner, blocked, played_on });
    }

    pub fn points_for(&self, seat: Seat) -> u32 {
        self.table.points_for(seat, &self.hands)
    }

    /// From 0 to 1, once the round is over: whether the seat's side won, or the share of the others that it finished ahead of.
    pub fn success_of(&self, seat: Seat) -> f32 {
        match (self.table.places[seat], self.winner()) {
            (0, winner) => f32::from(winner.is_some_and(|winner| self.table.are_on_a_side(winner, seat))),
            (place, _) => (self.table.seats - usize::from(place)) as f32 / (self.table.seats - 1) as f32,
        }
    }

    /// For [`Self::check`], once it has found the seats and the turn to be.
    pub(super) fn are_places_sound(&self) -> bool {
        let table = self.table;
        let (seated, out) =
            (&table.places[..table.seats], table.places.iter().filter(|&&place| place > 0).count());
        let is_empty = |seat: Seat| self.hands[seat].is_empty();
        (1..=out as u8).all(|place| seated.contains(&place))
            && match self.winner() {
                Some(_) if table.rules.play_on => out == table.seats,
                None if table.rules.play_on => {
                    out + 2 <= table.seats
                        && table.is_in(table.turn)
                        && (0..table.seats).all(|seat| is_empty(seat) != table.is_in(seat))
                }
                winner => out == 0 && (0..table.seats).all(|seat| !is_empty(seat) || winner == Some(seat)),
            }
    }
}
