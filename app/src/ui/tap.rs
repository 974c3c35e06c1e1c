//! A control that answers a finger as it lifts. A browser's own click comes later, after it has laid the
//! page out and moved the focus, and two fingers at once make none.

use leptos::attr::Attribute;
use leptos::ev;

use crate::platform::device;
use crate::platform::geometry::{is_within, point_of};
use leptos::prelude::*;

/// In the place of `on:click`. A finger that stays longer than `longest_hold` milliseconds is left to the
/// browser. Of the control and its children, only one may take pointer events.
pub fn on_tap(longest_hold: f64, action: impl Fn() + Send + Sync + 'static) -> impl Attribute {
    listeners(longest_hold, Callback::new(move |()| action()))
}

fn listeners(longest_hold: f64, action: Callback<()>) -> impl Attribute {
    let (pressed_at, is_tap) = (StoredValue::new(None), StoredValue::new(false));
    let on_pointer_down = move |event: ev::PointerEvent| {
        pressed_at.set_value(Some(event.time_stamp()).filter(|_| !device::is_screen_readers(&event)));
    };
    // A finger that scrolled the page ends without this.
    let on_pointer_up = move |event: ev::PointerEvent| {
        let is_inside = is_within(&event_target(&event), point_of(&event), 0.0);
        let is_brief = pressed_at.get_value().is_some_and(|start| event.time_stamp() - start <= longest_hold);
        is_tap.set_value(is_inside && is_brief && event.pointer_type() == "touch");
    };
    let on_touch_end = move |event: ev::TouchEvent| {
        // A touch ends on the element where it began, even one that has left the page since.
        if is_tap.try_update_value(std::mem::take) == Some(true) && device::skip_click(&event) {
            action.run(());
        }
    };
    leptos::view! { <{..} on:pointerdown=on_pointer_down on:pointerup=on_pointer_up on:touchend=on_touch_end on:click=move |_| action.run(()) /> }
}
