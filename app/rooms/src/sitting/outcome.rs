//! Who has won, and where everyone else came.

use games::model::Seat;
use games::uno::MOST_SEATS;

use super::Sitting;
use crate::contest::best;
use crate::{Mark, Standing};

const INPUTS_FOR_EACH_SEAT: usize = 2_000;

/// In a game's logs. It then goes to whoever is ahead. A small table has as many as a full one.
pub fn most_inputs(seats: usize) -> usize {
    INPUTS_FOR_EACH_SEAT * seats.max(MOST_SEATS)
}

impl Sitting {
    pub fn winners(&self) -> Option<Vec<Seat>> {
        self.awarded.clone().or_else(|| self.game.contest().winners())
    }

    pub fn take_uncounted_winners(&mut self) -> Option<Vec<Seat>> {
        self.winners().filter(|_| !std::mem::replace(&mut self.is_counted, true))
    }

    /// Gives a game under way to whoever is ahead. Returns false, and changes nothing, if nothing has been scored.
    pub fn end_early(&mut self, now: games::Millis) -> bool {
        if self.winners().is_some() || !self.game.contest().has_scores() {
            return false;
        }
        (self.awarded, self.was_ended_early) = (Some(best(self.game.contest(), self.contenders())), true);
        self.wind_clocks(now);
        true
    }

    /// Those who have left are out of the running, unless they had finished or a bot plays on for them.
    fn is_contender(&self, seat: Seat) -> bool {
        let place = &self.places[seat];
        place.holder.is_some()
            || place.name.is_none()
            || !place.was_removed && self.game.contest().has_finished(seat)
    }

    fn contenders(&self) -> Vec<Seat> {
        (0..self.places.len()).filter(|&seat| self.is_contender(seat)).collect()
    }

    pub fn has_a_finisher(&self) -> bool {
        self.contenders().into_iter().any(|seat| self.game.contest().has_finished(seat))
    }

    /// Ends a game that has nobody left to play against, or no room for more inputs.
    pub(super) fn award(&mut self) {
        if self.is_counted || self.awarded.is_some() {
            return;
        }
        let (game, contenders) = (self.game.contest(), self.contenders());
        let has_lost_some = !self.kind.has_bots() && contenders.len() < self.places.len();
        let winners = game.winners();
        if has_lost_some && (contenders.len() < 2 || winners.is_some()) {
            let is_unwon = winners.is_some_and(|winners| winners.is_empty());
            self.awarded = Some(if is_unwon { Vec::new() } else { best(game, contenders) });
        } else if game.inputs() >= most_inputs(self.places.len()) && winners.is_none() {
            (self.awarded, self.is_cut_short) = (Some(best(game, contenders)), true);
        }
    }

    /// Of each seat that has one by now: all at the end, and before it those who have finished.
    pub fn places(&self) -> Vec<Option<usize>> {
        if let Some(places) = &self.final_places {
            return places.clone();
        }
        let (game, winners) = (self.game.contest(), self.winners());
        let merit = |seat: Seat| {
            let is_placed = !self.places[seat].was_removed && (winners.is_some() || game.has_finished(seat));
            let has_won = winners.as_ref().is_some_and(|winners| winners.contains(&seat));
            is_placed.then(|| (has_won, self.kind.has_bots() || self.is_contender(seat), game.merit(seat)))
        };
        let merits: Vec<_> = (0..self.places.len()).map(merit).collect();
        let place = |own: &Option<_>| own.map(|_| 1 + merits.iter().filter(|&other| other > own).count());
        merits.iter().map(place).collect()
    }

    /// For a game that has just ended. Whoever leaves after this keeps their place.
    pub fn fix_standings(&mut self) -> Vec<Standing> {
        let places = self.places();
        let standing = |(seat, &place): (Seat, &Option<usize>)| Standing {
            member: self.places[seat].holder,
            name: self.places[seat].name.clone(),
            mark: Mark { place, ..self.game.contest().mark(seat) },
        };
        let mut standings: Vec<_> =
            places.iter().enumerate().filter(|(_, place)| place.is_some()).map(standing).collect();
        standings.sort_by_key(|standing| standing.mark.place);
        self.final_places = Some(places);
        standings
    }
}
