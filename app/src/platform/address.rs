//! The address bar and the history behind it. Addresses are given and taken without their language's prefix.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::device;
use super::language::{Language, local};

thread_local! {
    static MOVED: ArcTrigger = ArcTrigger::new();
}

/// Notified when the address asks for a page to be shown.
pub fn moved() -> ArcTrigger {
    MOVED.with(Clone::clone)
}

pub fn path() -> String {
    Language::split(&window().location().pathname().unwrap_or_default()).1.into()
}

fn query() -> String {
    window().location().search().unwrap_or_default()
}

/// The path, query and fragment.
pub fn current() -> String {
    path() + &query() + &window().location().hash().unwrap_or_default()
}

/// Decoded, and the last first, since a repeated name means its last value.
pub fn parameters() -> Vec<(String, String)> {
    let decode = |text: &str| {
        let text = text.replace('+', " ");
        device::compose_accents(&js_sys::decode_uri_component(&text).map_or(text, Into::into))
    };
    let query = query();
    let pairs = query.trim_start_matches('?').split('&').filter_map(|pair| pair.split_once('='));
    pairs.rev().map(|(name, value)| (decode(name), decode(value))).collect()
}

/// A number that a page has left on this step of the history.
pub fn mark() -> Option<u32> {
    window().history().and_then(|history| history.state()).ok()?.as_f64().map(|mark| mark as u32)
}

pub fn set_mark(mark: u32) {
    let _ = window().history().and_then(|history| history.replace_state(&mark.into(), ""));
}

/// Changes the address and not the page. The mark stays.
pub fn show(address: &str) {
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&mark().into(), "", Some(&local(address))));
}

/// Goes to an address in place of this one, so that Back doesn't return here.
pub fn redirect(address: &str) {
    show(address);
    moved().notify();
}

pub fn go(address: &str) {
    if address != path() + &query() {
        let _ = window()
            .history()
            .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&local(address))));
    }
    moved().notify();
}
