//! Time, entropy, visibility, focus and touch.

use std::cell::Cell;

use games::daily::Moment;
use games::{Millis, Seed};
use js_sys::{Array, Date, Function, JsString, Promise, Reflect};
use leptos::prelude::{document, window};
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use rand::{Rng, RngExt};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, EventInit, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

thread_local! {
    static HAPTICS: Cell<bool> = const { Cell::new(true) };
}

/// A steady clock, which changes of date and time zone don't move.
pub fn now() -> Millis {
    window().performance().map_or(0.0, |performance| performance.now()) as Millis
}

/// The calendar's clock, which the player and their travels can move.
pub fn moment() -> Moment {
    let date = Date::new_0();
    Moment { time: date.get_time() as i64, zone: -date.get_timezone_offset() as i32 }
}

/// Milliseconds from a moment to the next local midnight, whatever the clocks do in between.
pub fn until_midnight(from: Moment) -> Millis {
    let date = Date::new(&(from.time as f64).into());
    let (year, month, day) = (date.get_full_year(), date.get_month() as i32, date.get_date() as i32);
    (Date::new_with_year_month_day(year, month, day + 1).get_time() - date.get_time()) as Millis
}

pub fn random_number() -> u32 {
    UnwrapErr(SysRng).next_u32()
}

pub fn entropy<const BYTES: usize>() -> [u8; BYTES] {
    UnwrapErr(SysRng).random()
}

pub fn fresh_seed() -> Seed {
    Seed::from_entropy(entropy())
}

/// Spells each accented letter one way, whichever way it was typed.
pub fn compose_accents(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// Whether this page is embedded in another.
pub fn is_framed() -> bool {
    Reflect::get(&window(), &"top".into()).is_ok_and(|top| top != JsValue::from(window()))
}

pub fn print() {
    _ = Reflect::get(&window(), &"print".into()).and_then(|print| Function::from(print).call0(&window()));
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// Whether the visitor has asked sites to use less data.
pub fn saves_data() -> bool {
    Reflect::get(&window().navigator(), &"connection".into())
        .and_then(|connection| Reflect::get(&connection, &"saveData".into()))
        .is_ok_and(|saves| saves.is_truthy())
}

/// Browsers complain in the console about sound or vibration before the first click or key.
pub fn has_been_used() -> bool {
    Reflect::get(&window().navigator(), &"userActivation".into())
        .and_then(|activation| Reflect::get(&activation, &"hasBeenActive".into()))
        .map_or(true, |active| active.is_truthy())
}

pub fn set_haptics(on: bool) {
    HAPTICS.set(on);
}

fn navigator_has(property: &str) -> bool {
    Reflect::get(&window().navigator(), &property.into()).is_ok_and(|value| !value.is_undefined())
}

/// A computer has the method, and no motor.
pub fn has_haptics() -> bool {
    navigator_has("vibrate") && matches_media("(pointer: coarse)")
}

pub fn vibrate(milliseconds: u32) {
    if HAPTICS.get() && has_been_used() && has_haptics() {
        window().navigator().vibrate_with_duration(milliseconds);
    }
}

/// Only Safari has `standalone`. An iPad calls itself a Mac, but no Mac has a touch screen.
pub fn is_ios() -> bool {
    navigator_has("standalone") && window().navigator().max_touch_points() > 0
}

/// VoiceOver's pointer has no size, and may land on another control. The click that follows is the press.
pub fn is_screen_readers(event: &web_sys::PointerEvent) -> bool {
    event.width() == 0 && event.height() == 0
}

/// Given a `touchend`, keeps the browser from following it with a click. Returns whether it could.
pub fn skip_click(touch_end: &web_sys::Event) -> bool {
    // The browser complains of an attempt that can't succeed.
    if touch_end.cancelable() {
        touch_end.prevent_default();
    }
    touch_end.default_prevented()
}

/// Calls an asynchronous method of `navigator`, such as `["clipboard", "writeText"]`, that this
/// browser may lack. The call is made at once, while the player's press still allows it.
pub(super) fn ask_navigator(path: &[&str], argument: &JsValue) -> Result<JsFuture, JsValue> {
    let (mut owner, mut method) = (JsValue::UNDEFINED, JsValue::from(window().navigator()));
    for name in path {
        owner = method;
        method = Reflect::get(&owner, &(*name).into())?;
    }
    let answer = Reflect::apply(method.unchecked_ref::<Function>(), &owner, &Array::of1(argument))?;
    Ok(answer.unchecked_into::<Promise>().into())
}

/// Sets or removes an attribute of `<html>`. Returns whether it was there before.
pub fn mark_document(attribute: &str, on: bool) -> bool {
    document().document_element().is_some_and(|root| {
        let was_on = root.has_attribute(attribute);
        let _ = root.toggle_attribute_with_force(attribute, on);
        was_on
    })
}

/// Tells the page's scripts of something. Returns whether none of them prevented its default.
pub fn dispatch(name: &str) -> bool {
    let options = EventInit::new();
    options.set_cancelable(true);
    Event::new_with_event_init_dict(name, &options)
        .and_then(|event| window().dispatch_event(&event))
        .unwrap_or(true)
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// Focuses the first match, even a heading, which Tab would pass over.
pub fn focus(selector: &str) {
    let Some(element) = find(selector) else { return };
    if element.tab_index() < 0 {
        element.set_tab_index(-1);
    }
    let _ = element.focus();
}

/// Scrolls no further than it takes to show the first match.
pub fn reveal(selector: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) = find(selector) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Those that are running on the first match.
pub fn restart_animations(selector: &str) {
    let running = |element: HtmlElement| {
        Function::from(Reflect::get(&element, &"getAnimations".into()).ok()?).call0(&element).ok()
    };
    for animation in find(selector).and_then(running).map(Array::unchecked_from_js).unwrap_or_default() {
        _ = Reflect::set(&animation, &"currentTime".into(), &0.into());
    }
}
