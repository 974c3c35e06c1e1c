//! A television's remote has arrows and Enter, and no Tab. Left and right go through every control in its order, and
//! up and down go by rows.

use leptos::prelude::{StoredValue, document, window};
use wasm_bindgen::prelude::*;
use web_sys::{DomRect, HtmlElement, KeyboardEvent, Node};

use super::device::find;

/// A board is only looked at.
const CONTROLS: &str = ":is(a[href], button, input, summary, [tabindex='0']):not(.table *)";

/// Until the calling effect or component goes.
pub fn listen() {
    let listener = Closure::<dyn Fn(KeyboardEvent)>::new(|event: KeyboardEvent| {
        if !event.alt_key() && !event.meta_key() && answer(&event.key()) {
            event.prevent_default();
            event.stop_propagation();
        }
    });
    // In the capture phase, since boards and dialogs keep keys to themselves.
    _ = window().add_event_listener_with_callback_and_bool(
        "keydown",
        listener.as_ref().unchecked_ref(),
        true,
    );
    StoredValue::new_local(Listening(listener));
}

struct Listening(Closure<dyn Fn(KeyboardEvent)>);

impl Drop for Listening {
    fn drop(&mut self) {
        _ = window().remove_event_listener_with_callback_and_bool(
            "keydown",
            self.0.as_ref().unchecked_ref(),
            true,
        );
    }
}

/// Returns false for a key that is left to the browser.
fn answer(key: &str) -> bool {
    let is_right_to_left = find("html[dir=rtl]").is_some();
    match key {
        "Enter" => find(":is([type=radio], [type=checkbox]):focus").inspect(|input| input.click()).is_some(),
        "ArrowLeft" | "ArrowRight" if find("input:not([type]):focus").is_some() => false,
        "ArrowLeft" | "ArrowRight" => go((key == "ArrowRight") != is_right_to_left, false),
        "ArrowUp" | "ArrowDown" => !can_scroll(key == "ArrowDown") && go(key == "ArrowDown", true),
        _ => false,
    }
}

/// Whether the focus is on a text that has more to show that way.
fn can_scroll(is_down: bool) -> bool {
    find(".dialog-scroll:focus").is_some_and(|text| match is_down {
        true => text.scroll_top() + text.client_height() + 1 < text.scroll_height(),
        false => text.scroll_top() > 0,
    })
}

fn go(is_forward: bool, by_rows: bool) -> bool {
    let (all, focused) = (controls(), find(":focus:not(h1)"));
    let Some(focused) = focused else {
        focus_first(find(".button.primary:not(dialog *)").into_iter().chain(all));
        return true;
    };
    let side = if is_forward { Node::DOCUMENT_POSITION_FOLLOWING } else { Node::DOCUMENT_POSITION_PRECEDING };
    let mut ahead: Vec<_> =
        all.into_iter().filter(|one| focused.compare_document_position(one) & side != 0).collect();
    if !is_forward {
        ahead.reverse();
    }
    if by_rows {
        let own_row = ahead.iter().take_while(|one| are_in_a_row(one, &focused)).count();
        ahead.drain(..own_row);
        let next_row = ahead.iter().take_while(|one| are_in_a_row(one, &ahead[0])).count();
        let middle = |area: DomRect| (area.x() + area.width() / 2.0) as i32;
        let here = middle(focused.get_bounding_client_rect());
        let nearest =
            ahead[..next_row].iter().min_by_key(|one| middle(one.get_bounding_client_rect()).abs_diff(here));
        focus_first(nearest.into_iter().chain(&ahead).cloned());
    } else {
        focus_first(ahead.into_iter());
    }
    true
}

/// Those that are laid out, in the dialog that has the focus if one has.
fn controls() -> Vec<HtmlElement> {
    let dialog = find(":focus").and_then(|focused| focused.closest("dialog").ok()?);
    let Some(Ok(found)) =
        dialog.or(document().document_element()).map(|scope| scope.query_selector_all(CONTROLS))
    else {
        return Vec::new();
    };
    let all = (0..found.length()).filter_map(|place| found.get(place)?.dyn_into::<HtmlElement>().ok());
    all.filter(|control| control.offset_width() > 0).collect()
}

/// What has scrolled out of a list can be level with the buttons around that list.
fn are_in_a_row(one: &HtmlElement, other: &HtmlElement) -> bool {
    let list = |control: &HtmlElement| control.parent_element()?.closest(".dialog-scroll").ok()?;
    let (here, there) = (one.get_bounding_client_rect(), other.get_bounding_client_rect());
    list(one) == list(other) && here.top() + 1.0 < there.bottom() && there.top() + 1.0 < here.bottom()
}

/// One that is hidden or inert refuses it.
fn focus_first(mut controls: impl Iterator<Item = HtmlElement>) {
    controls.any(|control| control.focus().is_ok() && control.matches(":focus") == Ok(true));
}
