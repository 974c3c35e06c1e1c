//! What any game on this device has in common, whether or not it counts.

use games::Millis;
use games::Seed;
use games::model::Events;
use games::model::Logged;
use leptos::ev;
use leptos::prelude::*;

use super::Playable;
use super::clock::Clock;
use super::controls::{Controls, Press};
use crate::platform::device;
use crate::table::Table;
use crate::ui::{
    PreferenceStore, after_render, effect, on_mount, set_if_changed, tell_of_silent_switch, use_listener,
};

pub trait Backing<G: Playable>: Copy + Send + Sync + 'static {
    fn table(self) -> Table<G>;

    fn controls(self) -> Controls;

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

    /// Answers the table, its controls, and what happens to the page.
    fn connect(self) {
        let (table, controls, preferences) = (self.table(), self.controls(), PreferenceStore::get());
        table.on_action(move |action| self.act(action));
        controls.on_press(Box::new(move |press| match press {
            Press::Pause => self.step(&mut Clock::pause),
            Press::Resume => self.resume(),
            Press::Restart => self.ask_to_restart(),
            Press::LiftCurtain => self.step(&mut Clock::lift_curtain),
            Press::LetBotMove => self.step(&mut Clock::let_bot_move),
        }));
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
                if controls.paused.get_untracked() { self.resume() } else { self.interrupt() }
            }
        });
    }
}

pub fn show<G: Playable>(table: Table<G>, controls: Controls, clock: &Clock<G>) {
    table.view.set(clock.game().view(clock.viewer()));
    set_if_changed(controls.paused, clock.is_paused());
    set_if_changed(controls.curtain, clock.curtain());
    set_if_changed(controls.is_bot_waiting, clock.is_bot_waiting());
}

/// For the first render, which is the same for everyone.
pub fn stand_in<G: Playable>() -> (Table<G>, Clock<G>) {
    let game = Logged::<G>::deal(G::Settings::default(), Seed::default());
    (Table::new(game.view(Some(game.state().seat_at_device())), G::names(&game)), Clock::paused(game))
}
