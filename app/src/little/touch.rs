//! Taps by small hands. A browser gives no click while a palm or another finger is down, and a pad would take either
//! for a press. So no touch reaches the controls here: one that was meant becomes a click when it lifts.

use std::cell::{Cell, RefCell};

use leptos::ev;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::platform::{audio, device, geometry};
use crate::prelude::*;

/// In pixels. Anything wider is a palm.
const FINGERTIP: i32 = 70;
/// In milliseconds. Anything longer was resting.
const LONGEST_TAP: f64 = 1_500.0;
/// How far a finger may slide off its control, in pixels.
const SLACK: f64 = 24.0;

struct Touch {
    id: i32,
    since: f64,
    control: HtmlElement,
}

thread_local! {
    /// Those that are down on a control.
    static TOUCHES: RefCell<Vec<Touch>> = const { RefCell::new(Vec::new()) };
    /// What has just been tapped.
    static DUE: Cell<Option<HtmlElement>> = const { Cell::new(None) };
}

fn take(event: &ev::PointerEvent) -> Option<Touch> {
    TOUCHES.with_borrow_mut(|touches| touches.extract_if(.., |touch| touch.id == event.pointer_id()).last())
}

fn control_under(event: &ev::PointerEvent) -> Option<HtmlElement> {
    event_target::<web_sys::Element>(event).closest("a, button").ok()??.dyn_into().ok()
}

fn is_near(control: &HtmlElement, event: &ev::PointerEvent) -> bool {
    geometry::is_within(control, geometry::point_of(event), SLACK)
}

#[component]
pub fn SmallHands(children: Children) -> impl IntoView {
    let is_ours = StoredValue::new(false);
    let land = move |event: ev::PointerEvent| {
        // A tap whose end never came isn't kept for this one's.
        DUE.take();
        // Whoever goes on tapping still means their own cards, so the other's go on waiting.
        device::restart_animations(".few-in-hand.costly");
        is_ours.set_value(event.pointer_type() == "touch" && !device::is_screen_readers(&event));
        if is_ours.get_value() {
            event.stop_propagation();
            let control = control_under(&event).filter(|_| event.width().max(event.height()) <= FINGERTIP);
            let touch = |control| Touch { id: event.pointer_id(), since: event.time_stamp(), control };
            TOUCHES.with_borrow_mut(|touches| touches.extend(control.map(touch)));
        }
    };
    let lift = move |event: ev::PointerEvent| {
        let is_tap = |touch: &Touch| {
            event.time_stamp() - touch.since <= LONGEST_TAP && is_near(&touch.control, &event)
        };
        if let Some(tap) = take(&event).filter(is_tap) {
            // Whatever is still down was only resting.
            TOUCHES.take();
            DUE.set(Some(tap.control));
        }
    };
    // Only now, since the click may take the control away, and the browser's own would land on what is under it.
    let end = move |event: ev::TouchEvent| {
        if is_ours.try_get_value() == Some(true) {
            event.stop_propagation();
            device::skip_click(&event);
            DUE.take().inspect(|control| control.click());
            audio::prepare();
        }
    };
    view! {
        <div
            class="small-hands"
            on:pointerdown:capture=land
            on:pointerup:capture=lift
            on:pointercancel:capture=move |event| drop(take(&event))
            on:touchend:capture=end
            on:contextmenu=move |event| if is_ours.get_value() { event.prevent_default() }
        >
            {children()}
        </div>
    }
}
