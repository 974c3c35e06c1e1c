//! What the table holds besides the view. None of it decides anything.

use games::uno::bots::Hint;
use games::uno::{Card, Seat, UnoState};
use leptos::ev;
use leptos::prelude::*;

use super::hand::several::Several;
use super::hard::hard;
use super::motion::flights::FlightList;
use super::motion::stamps::StampList;
use crate::platform::audio::{self, Tone, Wave};
use crate::platform::device;
use crate::platform::paint::after_paint;
use crate::table::Controls;
use crate::table::Table;
use crate::ui::{after_render, announcer, on_mount, set_if_changed, use_listener};

#[derive(Clone, Copy)]
pub struct BoardState {
    /// A room has none.
    pub controls: Option<Controls>,
    pub flights: FlightList,
    pub stamps: StampList,
    pub several: Several,
    /// The card that is shaking its head.
    pub refused: RwSignal<Option<Card>>,
    pub reason: RwSignal<Option<String>>,
    pub hint: Memo<Option<Hint>>,
    /// Notified at each press of Hint, since the same hint is then said again.
    pub hint_asked: Trigger,
    /// The round's end is being shown on the table, and its result waits.
    pub is_in_finale: RwSignal<bool>,
    /// The result has been closed, for a look at the table.
    pub is_result_away: RwSignal<bool>,
    /// The latest input was a touch.
    pub by_finger: RwSignal<bool>,
    /// The latest input, once it has ended, was a touch or a click. Before any, that is what a phone expects.
    pub by_pointer: RwSignal<bool>,
    /// The latest press was on the bar, past Draw, or the next is likely to be.
    pub is_thumb_on_bar: StoredValue<bool>,
}

impl BoardState {
    pub fn new(table: Table<UnoState>, controls: Option<Controls>) -> Self {
        let (by_finger, by_pointer) = (RwSignal::new(false), RwSignal::new(false));
        on_mount(move || set_if_changed(by_pointer, device::matches_media("(hover: none)")));
        let is_thumb_on_bar = StoredValue::new(false);
        use_listener(ev::pointerdown, move |event| {
            set_if_changed(by_finger, event.pointer_type() == "touch");
            let control =
                event_target::<web_sys::Element>(&event).closest(".action-bar > :not(.draw, .vacant)");
            is_thumb_on_bar.set_value(control.is_ok_and(|control| control.is_some()));
        });
        use_listener(ev::pointerup, move |_| set_if_changed(by_pointer, true));
        use_listener(ev::keydown, move |_| {
            set_if_changed(by_finger, false);
            set_if_changed(by_pointer, false);
        });
        Self {
            controls,
            by_finger,
            by_pointer,
            is_thumb_on_bar,
            flights: FlightList::default(),
            stamps: StampList::default(),
            several: Several::new(table),
            refused: RwSignal::new(None),
            reason: RwSignal::new(None),
            hint: table.select(|view| (view.wants_hint.then(hard)??.hint)(view)),
            hint_asked: Trigger::new(),
            is_in_finale: RwSignal::new(false),
            is_result_away: RwSignal::new(false),
        }
    }

    pub fn is_paused(self) -> bool {
        self.controls.is_some_and(Controls::is_paused)
    }

    pub fn curtain(self) -> Option<Seat> {
        self.controls?.curtain()
    }

    /// The controls, while a bot waits to be told to move.
    pub fn waiting_bot(self) -> Option<Controls> {
        self.controls.filter(|controls| controls.is_bot_waiting())
    }

    /// Moving the focus lays the page out. The next key needs it moved, but a finger can see its answer first.
    pub fn when_focus_is_due(self, action: impl FnOnce() + 'static) {
        if self.by_finger.try_get_untracked() == Some(true) {
            after_paint(action)
        } else {
            after_render(action)
        }
    }

    /// Clears the last refusal, or gives this one.
    pub fn answer(self, card: Option<Card>, outcome: Result<(), &str>) {
        match outcome {
            Ok(()) => set_if_changed(self.reason, None),
            Err(reason) => self.refuse(card, reason.into()),
        }
    }

    pub fn refuse(self, card: Option<Card>, reason: String) {
        announcer::say(&reason);
        self.refused.set(card);
        self.reason.set(Some(reason));
        audio::play(&[Tone::new(Wave::Square, 140.0, 0.12).at_level(0.08)]);
    }
}
