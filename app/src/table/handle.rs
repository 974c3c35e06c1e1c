//! All that a game's components know of the game, and all that they can ask of it. Whatever backs the table
//! answers in its own time: with a new view and events, or with a refusal.

use games::model::{Refusal, Rules, Seat};

use super::Names;
use crate::catalogue::Person;
use crate::prelude::*;
use crate::ui::memo;

/// Any game whose view a signal can hold.
pub trait Tabled: Rules<Action: Send + Sync, View: Send + Sync> + 'static {}

impl<G: Rules<Action: Send + Sync, View: Send + Sync> + 'static> Tabled for G {}

type Handler<T> = StoredValue<Option<Box<dyn Fn(T) + Send + Sync>>>;
type Refused<G> = (<G as Rules>::Action, Refusal<<G as Rules>::WhyNot>);

pub struct Table<G: Tabled> {
    pub(crate) view: RwSignal<G::View>,
    pub(crate) names: RwSignal<Names>,
    pub(crate) deals: RwSignal<u32>,
    backing: Handler<G::Action>,
    on_events: Handler<Vec<G::Event>>,
    on_refusal: Handler<Refused<G>>,
}

impl<G: Tabled> Clone for Table<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Tabled> Copy for Table<G> {}

fn call<T: 'static>(handler: Handler<T>, message: T) {
    handler.try_with_value(|handler| handler.as_ref().map(|handler| untrack(|| handler(message))));
}

/// For components.
impl<G: Tabled> Table<G> {
    /// One part of the view, which notifies only when that part changes.
    pub fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&G::View) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        memo(move || part(&self.view.read()))
    }

    pub fn peek<T>(self, part: impl FnOnce(&G::View) -> T) -> T {
        part(&self.view.read_untracked())
    }

    pub fn names(self) -> Names {
        self.names.get()
    }

    pub fn person(self, seat: Seat) -> Person {
        self.names.read().of(seat)
    }

    /// 0 until the first game is dealt. Changes with every new game, for dropping what is left of the old one.
    pub fn deal_number(self) -> u32 {
        self.deals.get()
    }

    /// Builds a list afresh for each game: Leptos's `For` keeps a trace of every item that it ever had.
    pub fn for_each_deal(self, list: impl Fn() -> AnyView + Send + 'static) -> AnyView {
        changing(move || {
            self.deals.track();
            untrack(&list)
        })
    }

    /// Hands over what happens, a moment's events at a time, once the view shows them.
    pub fn on_events(self, handler: impl Fn(Vec<G::Event>) + Send + Sync + 'static) {
        self.on_events.set_value(Some(Box::new(handler)));
    }

    pub fn on_refusal(self, handler: impl Fn(Refused<G>) + Send + Sync + 'static) {
        self.on_refusal.set_value(Some(Box::new(handler)));
    }

    /// From the viewer's seat.
    pub fn send(self, action: G::Action) {
        call(self.backing, action);
    }
}

/// For whatever backs it.
impl<G: Tabled> Table<G> {
    pub(crate) fn new(view: G::View, names: Names) -> Self {
        Self {
            view: RwSignal::new(view),
            names: RwSignal::new(names),
            deals: RwSignal::new(0),
            backing: StoredValue::new(None),
            on_events: StoredValue::new(None),
            on_refusal: StoredValue::new(None),
        }
    }

    pub(crate) fn on_action(self, handler: impl Fn(G::Action) + Send + Sync + 'static) {
        self.backing.set_value(Some(Box::new(handler)));
    }

    /// From now on, only the actions that `allows` reach the backing.
    pub(crate) fn screen(self, allows: impl Fn(&G::Action) -> bool + Send + Sync + 'static) {
        let backing = self.backing.write_value().take().expect("a table is backed before it is screened");
        self.on_action(move |action| {
            if allows(&action) {
                backing(action);
            }
        });
    }

    pub(crate) fn tell(self, events: Vec<G::Event>) {
        if !events.is_empty() {
            call(self.on_events, events);
        }
    }

    pub(crate) fn refuse(self, refused: Refused<G>) {
        call(self.on_refusal, refused);
    }
}
