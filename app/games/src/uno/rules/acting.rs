//! What an allowed action does.

use super::{DEALING, UnoState};
use crate::model::Seat;
use crate::random::{Random, Stream};
use crate::uno::round::Dealer;
use crate::uno::{Action, Cards, Cause, Event, Move, Reveal, Round};

impl UnoState {
    pub(super) fn perform(&mut self, seat: Seat, action: Action, events: &mut Vec<Event>) {
        match action {
            Action::Move(chosen) => self.make(seat, chosen, false, events),
            Action::MoveAndCall(chosen) => self.make(seat, chosen, true, events),
            Action::Choose(card) => self.players[seat].choosing = Some(card),
            Action::Cancel => (self.players[seat].choosing, self.since) = (None, self.now),
            Action::Call => self.call(seat, events),
            Action::Catch => self.fine(events),
            Action::Continue if self.reveal.is_some() => (self.reveal, self.since) = (None, self.now),
            Action::Continue => {
                self.players[seat].is_ready = true;
                if self.are_people_ready() {
                    self.next_round(events);
                }
            }
            Action::Hint => (self.players[seat].wants_hint, self.players[seat].hinted) = (true, true),
            Action::Hurry => {
                (self.is_hurried, self.since) = (true, self.now);
                self.exposure = self.exposed().map(|seat| (seat, self.now));
            }
        }
    }

    pub(super) fn are_people_ready(&self) -> bool {
        self.players.iter().all(|player| player.is_ready || !player.is_person())
    }

    /// Changes the round, and brings the calls up to date with what that did to the hands.
    fn deal_with(&mut self, events: &mut Vec<Event>, change: impl FnOnce(&mut Round, &mut Dealer)) {
        let mut random = Random::resumed(&self.seed, Stream::Deal, self.deal_position);
        change(&mut self.round, &mut Dealer { random: &mut random, events });
        self.deal_position = random.position();
        for event in events {
            match *event {
                Event::Drew { seat, count: 1.., .. } => self.players[seat].called = false,
                Event::Gave { to, cards, .. } => self.players[to].called = cards.len() == 1,
                _ => {}
            }
        }
        for (seat, player) in self.players.iter_mut().enumerate() {
            // A call ahead of the play is for that turn only.
            player.called &= self.round.hands[seat].len() <= 1 || seat == self.round.table.turn;
            player.wants_hint = false;
        }
        (self.exposure, self.since) = (None, self.now);
    }

    fn make(&mut self, seat: Seat, chosen: Move, calls: bool, events: &mut Vec<Event>) {
        // Among people, a turn that ended by itself would tell the others that the drawn card didn't fit.
        let is_watched =
            self.players[seat].is_person() && self.players.iter().filter(|one| one.is_person()).count() > 1;
        self.deal_with(events, |round, dealer| {
            round.apply(seat, chosen, dealer);
            if !is_watched {
                round.pass_if_stuck(dealer);
            }
        });
        self.players.iter_mut().for_each(|player| player.choosing = None);

        let is_play = matches!(chosen, Move::Play { .. });
        // A call ahead of a play is for that play only.
        self.players[seat].called &= !is_play || self.round.hands[seat].len() <= 1;

        if self.round.winner().is_some() {
            self.is_hurried = false;
            for (seat, player) in self.players.iter_mut().enumerate() {
                player.score = player.score.saturating_add(self.round.points_for(seat));
            }
        } else if let Some(&Event::Challenged { suspect, bluffed, hand, .. }) = events.first() {
            let reveal =
                self.as_when_played(Reveal { suspect, bluffed, colour: self.round.table.colour, hand });
            self.reveal = self.players[seat].is_person().then_some((seat, reveal));
        } else if is_play
            && self.round.hands[seat].len() == 1
            && !self.players[seat].called
            && !self.round.is_little
        {
            if calls {
                self.call(seat, events);
            } else {
                self.exposure = Some((seat, self.now));
                events.push(Event::Exposed { seat });
            }
        }
    }

    /// With the colour that the last card was played on, and without the cards drawn since, as for a
    /// forgotten call. Those have no bearing on a bluff.
    fn as_when_played(&self, mut reveal: Reveal) -> Reveal {
        let mut earlier = self.history.iter().rev();
        let since =
            earlier.by_ref().take_while(|event| !matches!(event, Event::Played { together: false, .. }));
        let drawn = since.fold(Cards::NONE, |drawn, event| match *event {
            Event::Drew { cards, .. } => drawn | cards,
            _ => drawn,
        });
        let colour = earlier.find_map(|event| match *event {
            Event::Played { colour, .. } | Event::Named { colour, .. } => Some(colour),
            Event::Dealt { top } => top.colour(),
            _ => None,
        });
        (reveal.hand, reveal.colour) = (reveal.hand - drawn, colour.unwrap_or(reveal.colour));
        reveal
    }

    fn call(&mut self, seat: Seat, events: &mut Vec<Event>) {
        self.players[seat].called = true;
        events.push(Event::Called { seat });
        if self.exposed() == Some(seat) {
            (self.exposure, self.since) = (None, self.now);
        }
    }

    fn fine(&mut self, events: &mut Vec<Event>) {
        if let Some(seat) = self.exposed() {
            self.deal_with(events, |round, dealer| round.give(seat, 2, Cause::NoCall, dealer));
        }
    }

    /// Bots always catch an opponent who is a person, at the window's end. So does a table that shares a device, where the others
    /// can't reach it in time. Every other catch is left to people.
    pub(super) fn close_window(&mut self, events: &mut Vec<Event>) {
        let is_caught = |&seat: &Seat| {
            let mut opponents = self.round.seen_from(seat).opponents();
            self.players[seat].is_person()
                && (self.settings.shares_device() || opponents.any(|other| !self.players[other].is_person()))
        };
        if self.exposed().filter(is_caught).is_some() {
            self.fine(events);
        }
        (self.exposure, self.since) = (None, self.now);
    }

    fn next_round(&mut self, events: &mut Vec<Event>) {
        let (rules, seats) = (self.round.table.rules, self.players.len());
        let first = self.round_number as usize % seats;
        self.deal_with(events, |round, dealer| *round = Round::deal(rules, seats, first, dealer));
        self.round_number = self.round_number.saturating_add(1);
        self.players.iter_mut().for_each(|player| (player.called, player.is_ready) = (false, false));
        self.history.clear();
        self.since = self.now + DEALING;
    }
}
