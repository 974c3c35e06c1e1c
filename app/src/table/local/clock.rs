//! Joins a game to the wall clock, and to whoever has the device.

use super::Playable;
use games::model::{Control, Events, Logged, Refusal, Seat, Stopwatch, Viewer};
use games::{Millis, Pace};
use leptos::prelude::untrack;

pub struct Clock<G: Playable> {
    game: Logged<G>,
    stopwatch: Stopwatch,
    pub pace: Pace,
    /// Time then stops just short of each bot's move.
    pub holds_bots: bool,
    /// In a game with secrets, the person who has said that they have the device.
    holder: Option<Seat>,
}

impl<G: Playable> Clock<G> {
    pub fn running(game: Logged<G>, now: Millis) -> Self {
        Self { stopwatch: Stopwatch::started_at(now), ..Self::paused(game) }
    }

    pub fn paused(game: Logged<G>) -> Self {
        Self { game, stopwatch: Stopwatch::STOPPED, pace: Pace::Normal, holds_bots: false, holder: None }
    }

    pub fn game(&self) -> &Logged<G> {
        &self.game
    }

    pub fn is_paused(&self) -> bool {
        self.stopwatch.is_stopped()
    }

    /// Lets the time since the last reading go by unused.
    pub fn skip_to(&mut self, now: Millis) {
        self.stopwatch.lap(now, Pace::Normal);
    }

    pub fn viewer(&self) -> Viewer {
        if self.game.state().has_secrets() { self.holder } else { Some(self.game.state().seat_at_device()) }
    }

    /// Who is yet to take the device.
    pub fn curtain(&self) -> Option<Seat> {
        self.game.state().awaited().filter(|_| self.viewer().is_none())
    }

    pub fn lift_curtain(&mut self, now: Millis) -> Events<G> {
        let events = self.catch_up(now);
        self.holder = self.game.state().awaited().filter(|_| !self.is_paused());
        events
    }

    pub fn is_bot_waiting(&self) -> bool {
        self.holds_bots && self.game.state().bot_deadline().is_some()
    }

    pub fn let_bot_move(&mut self, now: Millis) -> Events<G> {
        let mut events = self.catch_up(now);
        if let Some(deadline) = self.game.state().bot_deadline().filter(|_| !self.is_paused()) {
            events.extend(self.advance(deadline));
        }
        events
    }

    pub fn catch_up(&mut self, now: Millis) -> Events<G> {
        let Some(lap) = self.stopwatch.lap(now, self.present_pace()) else { return Events::default() };
        let state = self.game.state();
        let stops = [state.bot_deadline().map(|deadline| deadline - 1), state.next_deadline()];
        let stop = stops.into_iter().flatten().min().filter(|_| self.holds_bots && self.has_bots());
        self.advance((state.now() + lap).min(stop.unwrap_or(Millis::MAX)))
    }

    fn advance(&mut self, to: Millis) -> Events<G> {
        let events = self.bots().map(|bots| self.game.advance(to, &bots));
        self.hand_on();
        events.unwrap_or_default()
    }

    fn hand_on(&mut self) {
        self.holder.take_if(|&mut holder| self.game.state().awaited() != Some(holder));
    }

    /// Catches up first, so that an action after a deadline is late even if no timer has fired. A paused
    /// game takes no notice.
    pub fn act(&mut self, action: G::Action, now: Millis) -> (Events<G>, Option<Refusal<G::WhyNot>>) {
        let (mut events, mut refusal) = (self.catch_up(now), None);
        if self.is_paused() {
            return (events, None);
        }
        for seat in self.viewer().map_or_else(|| self.game.state().open_to_all(&action), |seat| vec![seat]) {
            refusal = self.game.act(seat, action.clone()).map(|more| events.extend(more)).err();
        }
        self.hand_on();
        (events, refusal)
    }

    /// A game that has ended by now isn't paused.
    pub fn pause(&mut self, now: Millis) -> Events<G> {
        let events = self.catch_up(now);
        if self.game.state().outcome().is_none() {
            self.stop();
        }
        events
    }

    pub fn stop(&mut self) {
        (self.stopwatch, self.holder) = (Stopwatch::STOPPED, None);
    }

    pub fn resume(&mut self, now: Millis) -> Events<G> {
        if !self.is_paused() {
            return Events::default();
        }
        self.stopwatch = Stopwatch::started_at(now);
        self.game.resume()
    }

    /// How long until [`Self::catch_up`] has something to do.
    pub fn wait(&self) -> Option<Millis> {
        let state = self.game.state();
        let deadline = if self.holds_bots { state.next_deadline() } else { self.game.next_deadline() };
        let deadline = deadline.filter(|_| !self.is_paused() && self.bots().is_some())?;
        Some(self.present_pace().stretch(deadline - state.now()))
    }

    fn has_bots(&self) -> bool {
        self.game.state().controls().iter().any(|control| matches!(control, Control::Bot(_)))
    }

    /// None while their code is on its way, and while the device is changing hands. No time passes then.
    fn bots(&self) -> Option<G::Bots> {
        untrack(|| self.game.state().bots()).filter(|_| self.curtain().is_none())
    }

    fn present_pace(&self) -> Pace {
        self.pace.only_if(self.game.state().is_paced())
    }
}

#[cfg(test)]
mod tests;
