//! What any game on this device has in common, whether or not it counts.

use games::Millis;
use games::Seed;
use games::model::Events;
use games::model::Logged;
use leptos::ev;
use leptos::prelude::*;

use super::clock::Clock;
use crate::platform::device;
use crate::table::{Playable, Request, Table};
use crate::ui::{
    PreferenceStore, after_render, effect, on_mount, set_if_changed, tell_of_silent_switch, use_listener,
};

pub trait Backing<G: Playable>: Copy + Send + Sync + 'static {
    fn table(self) -> Table<G>;

    fn with_clock<T>(self, action: impl FnOnce(&mut Clock<G>) -> T) -> T;

    /// Every change goes through here: make it, keep it, set the timer, show it, tell of it.
    fn step(self, change: &mut dyn FnMut(&mut Clock<G>, Millis) -> Events<G>);

    fn open(self);

    fn ask_to_restart(self);

    /// The page is going: keep the game, and touch no signal.
    fn leave(self);

    fn act(self, action: G::Action) {
        let mut refusal = None;
        self.step(&mut |clock, now| {
            let events;
            (events, refusal) = clock.act(action.clone(), now);
            events
        });
        if let Some(refusal) = refusal {
            self.table().refuse((action, refusal));
        }
    }

    fn resume(self) {
        self.step(&mut Clock::resume);
    }

    /// Pauses, if there is anything to pause.
    fn interrupt(self) {
        if self.with_clock(|clock| clock.game().state().is_under_way() && !clock.is_paused()) {
            self.step(&mut Clock::pause);
        }
    }

    /// Answers the table's requests, and what happens to the page.
    fn connect(self) {
        let (table, preferences) = (self.table(), PreferenceStore::get());
        table.on_request(move |request| match request {
            Request::Act(action) => self.act(action),
            Request::Pause => self.step(&mut Clock::pause),
            Request::Resume => self.resume(),
            Request::Restart => self.ask_to_restart(),
            Request::LiftCurtain => self.step(&mut Clock::lift_curtain),
            Request::LetBotMove => self.step(&mut Clock::let_bot_move),
        });
        on_mount(move || {
            self.open();
            after_render(move || tell_of_silent_switch(preferences));
            on_cleanup(move || self.leave());
        });
        let mut was_waiting = false;
        effect(move || {
            table.deals.track();
            let is_waiting = self.with_clock(|clock| clock.game().state().bots().is_none());
            if std::mem::replace(&mut was_waiting, is_waiting) && !is_waiting {
                self.with_clock(|clock| clock.skip_to(device::now()));
                untrack(|| self.step(&mut Clock::catch_up));
            }
        });
        use_listener(ev::visibilitychange, move |_| {
            if device::is_hidden() {
                self.interrupt();
            }
        });
        use_listener(ev::pagehide, move |_| self.interrupt());
        use_listener(ev::Custom::<ev::Event>::new("choosinglanguage"), move |_| self.interrupt());
        use_listener(ev::keydown, move |event| {
            if event.key() == "Escape" && !event.repeat() {
                if table.paused.get_untracked() { self.resume() } else { self.interrupt() }
            }
        });
    }
}

pub fn show<G: Playable>(table: Table<G>, clock: &Clock<G>) {
    table.view.set(clock.game().view(clock.viewer()));
    set_if_changed(table.paused, clock.is_paused());
    set_if_changed(table.curtain, clock.curtain());
    set_if_changed(table.is_bot_waiting, clock.is_bot_waiting());
}

/// For the first render, which is the same for everyone.
pub fn stand_in<G: Playable>() -> (Table<G>, Clock<G>) {
    let game = Logged::deal(G::Settings::default(), Seed::default());
    (Table::new(game.view(Some(game.seat_at_device())), G::names(&game)), Clock::paused(game))
}
