//! Playing a card by dragging it to the pile.

use games::uno::Card;
use leptos::ev;

use crate::platform::{device, geometry};
use crate::prelude::*;
use crate::ui::{markup, use_listener};
use crate::uno::art;
use crate::uno::motion::flights::{Point, pixels};

/// In pixels. A finger that moves less is still tapping.
const SLACK: f64 = 16.0;

#[derive(Clone, Copy, Default)]
pub struct Drag {
    /// The card under a pointer that is down, that pointer, and where it came down.
    grip: StoredValue<Option<(Card, i32, Point)>>,
    pub card: RwSignal<Option<Card>>,
    at: RwSignal<Point>,
    has_dragged: StoredValue<bool>,
}

fn place(event: &ev::PointerEvent) -> Point {
    (event.client_x().into(), event.client_y().into())
}

/// Anywhere on the table will do, since a thumb hides what is under it.
fn is_over_table(point: Point) -> bool {
    device::find(".felt").is_some_and(|felt| geometry::is_within(&felt, point, 0.0))
}

impl Drag {
    pub fn new(on_drop: impl Fn(Card, Point) + 'static) -> Self {
        let drag = Self::default();
        let gripped =
            move |event: &ev::PointerEvent| drag.grip.get_value().filter(|grip| grip.1 == event.pointer_id());
        use_listener(ev::pointermove, move |event| {
            let Some((card, _, start)) = gripped(&event) else { return };
            let at = place(&event);
            if !drag.has_dragged.get_value() && (at.0 - start.0).abs().max((at.1 - start.1).abs()) > SLACK {
                drag.has_dragged.set_value(true);
                drag.card.set(Some(card));
            }
            drag.at.set(at);
        });
        use_listener(ev::pointerup, move |event| {
            if gripped(&event).is_some()
                && let Some(card) = drag.let_go().filter(|_| is_over_table(place(&event)))
            {
                on_drop(card, place(&event));
            }
        });
        use_listener(ev::pointercancel, move |_| _ = drag.let_go());
        use_listener(ev::keydown, move |_| {
            drag.let_go();
            drag.has_dragged.set_value(false);
        });
        drag
    }

    pub fn grip(self, card: Card, event: &ev::PointerEvent) {
        self.let_go();
        self.has_dragged.set_value(false);
        self.grip.set_value((event.button() == 0).then(|| (card, event.pointer_id(), place(event))));
    }

    /// Whether the press that has just ended was a drag, and so no tap, wherever it ended.
    pub fn take_was_drag(self) -> bool {
        std::mem::take(&mut *self.has_dragged.write_value())
    }

    fn let_go(self) -> Option<Card> {
        self.grip.set_value(None);
        self.card.get_untracked().inspect(|_| self.card.set(None))
    }

    /// The card in the air. The hand would clip its own.
    pub fn ghost(self) -> AnyView {
        let ghost = move |card| {
            let at = move || format!("{} {}", pixels(self.at.get().0), pixels(self.at.get().1));
            view! { <div class="dragged" {..markup(art::face(card))} style:translate=at></div> }
        };
        changing(move || self.card.get().map(ghost).into_any())
    }
}
