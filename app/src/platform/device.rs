//! Time, entropy, visibility, focus and touch.

use games::{Millis, Seed};
use js_sys::{JsString, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// A steady clock, which changes of date and time zone don't move.
pub fn now() -> Millis {
    window().performance().map_or(0.0, |performance| performance.now()) as Millis
}

pub fn fresh_seed() -> Seed {
    let mut bytes = [0; 32];
    let crypto = window().crypto().expect("every browser with wasm has crypto");
    crypto.get_random_values_with_u8_array(&mut bytes).expect("32 bytes are within the quota");
    Seed::from_entropy(bytes)
}

/// Spells each accented letter one way, whichever way it was typed.
pub fn compose_accents(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}

pub fn is_hidden() -> bool {
    document().hidden()
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// Browsers complain in the console about sound or vibration before the first click or key.
pub fn has_been_used() -> bool {
    Reflect::get(&window().navigator(), &"userActivation".into())
        .and_then(|activation| Reflect::get(&activation, &"hasBeenActive".into()))
        .map_or(true, |active| active.is_truthy())
}

pub fn vibrate(milliseconds: u32) {
    let navigator = window().navigator();
    if has_been_used() && Reflect::has(&navigator, &"vibrate".into()) == Ok(true) {
        navigator.vibrate_with_duration(milliseconds);
    }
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
