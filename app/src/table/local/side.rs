//! A game that counts for nothing. It has a save of its own, and leaves the records and the real game alone.

use games::Millis;
use games::model::{Events, Logged};
use leptos::prelude::*;

use super::Controls;
use super::Playable;
use super::backing::{Backing, show, stand_in};
use super::clock::Clock;
use crate::platform::storage::Slot;
use crate::platform::timer::Timer;
use crate::platform::{address, audio, device};
use crate::table::Table;
use crate::ui::PreferenceStore;

/// Whether a page has a way to tell bots to move, as the pace "wait for me" needs.
#[derive(Clone, Copy, PartialEq)]
pub enum BotsMay {
    Wait,
    NotWait,
}

/// Where a side table's games come from, and where they are kept.
pub trait Source<G: Playable>: Send + Sync + 'static {
    fn saved(&self) -> Option<Logged<G>>;

    /// At every change, before the table shows it.
    fn save(&self, game: &Logged<G>);

    fn deal(&self) -> Option<Logged<G>>;
}

struct InASlot<G: Playable> {
    slot: fn() -> Slot<Logged<G>>,
    deal: fn() -> Option<Logged<G>>,
}

impl<G: Playable> Source<G> for InASlot<G> {
    fn saved(&self) -> Option<Logged<G>> {
        (self.slot)().read()
    }

    fn save(&self, game: &Logged<G>) {
        (self.slot)().write(game);
    }

    fn deal(&self) -> Option<Logged<G>> {
        (self.deal)()
    }
}

struct Side<G: Playable> {
    table: Table<G>,
    controls: Controls,
    clock: StoredValue<Clock<G>>,
    timer: StoredValue<Option<Timer>>,
    source: StoredValue<Box<dyn Source<G>>>,
    bots: BotsMay,
    preferences: PreferenceStore,
}

impl<G: Playable> Clone for Side<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Playable> Copy for Side<G> {}

/// Goes on with the game in `slot`, or if that is over or missing, with one from `deal`. With neither, it leads to the
/// game's start page. Until the page is in the browser it shows a stand-in deal.
pub fn side_table<G: Playable>(
    slot: fn() -> Slot<Logged<G>>,
    bots: BotsMay,
    deal: fn() -> Option<Logged<G>>,
) -> (Table<G>, Controls) {
    side_table_from(InASlot { slot, deal }, bots)
}

pub fn side_table_from<G: Playable>(source: impl Source<G>, bots: BotsMay) -> (Table<G>, Controls) {
    let (table, clock) = stand_in();
    let side = Side {
        table,
        controls: Controls::default(),
        clock: StoredValue::new(clock),
        timer: StoredValue::new(None),
        source: StoredValue::new(Box::new(source)),
        bots,
        preferences: PreferenceStore::get(),
    };
    side.connect();
    (side.table, side.controls)
}

impl<G: Playable> Side<G> {
    fn begin(self, game: Option<Logged<G>>) {
        let Some(game) = game else { return address::redirect(&G::LISTING.path("")) };
        self.table.names.set(G::names(&game));
        let has_begun = game.state().is_under_way() && !game.state().is_untouched();
        self.clock.set_value(if has_begun {
            Clock::paused(game)
        } else {
            Clock::running(game, device::now())
        });
        self.table.deals.update(|deals| *deals += 1);
        self.step(&mut Clock::catch_up);
    }

    fn cancel_timer(self) {
        if let Some(timer) = self.timer.try_update_value(Option::take).flatten() {
            timer.cancel();
        }
    }
}

impl<G: Playable> Backing<G> for Side<G> {
    fn table(self) -> Table<G> {
        self.table
    }

    fn controls(self) -> Controls {
        self.controls
    }

    fn with_clock<T>(self, action: impl FnOnce(&mut Clock<G>) -> T) -> T {
        action(&mut self.clock.write_value())
    }

    fn step(self, change: &mut dyn FnMut(&mut Clock<G>, Millis) -> Events<G>) {
        let Some(mut clock) = self.clock.try_write_value() else { return };
        self.cancel_timer();
        let preferences = untrack(|| self.preferences.current());
        clock.holds_bots = preferences.wait_for_me && self.bots == BotsMay::Wait;
        let events = change(&mut clock, device::now()).seen_by(clock.viewer());
        self.source.read_value().save(clock.game());
        clock.pace = preferences.pace;
        self.timer
            .set_value(clock.wait().map(|wait| Timer::after(wait, move || self.step(&mut Clock::catch_up))));
        show(self.table, self.controls, &clock);
        drop(clock);
        audio::prepare();
        self.table.tell(events);
    }

    fn open(self) {
        let source = self.source.read_value();
        let game = match source.saved() {
            Some(saved) if saved.state().outcome().is_none() => Some(saved),
            ended => source.deal().or(ended),
        };
        drop(source);
        self.begin(game);
    }

    fn ask_to_restart(self) {
        self.begin(self.source.with_value(|source| source.deal()));
    }

    fn leave(self) {
        self.cancel_timer();
    }
}
