//! The address bar and the history behind it, both of which the router keeps. Addresses are given and taken without
//! their language's prefix.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::location::State;

use super::device;
use super::language::{Language, local};

type Navigate = Box<dyn Fn(&str, NavigateOptions)>;

thread_local! {
    /// The router's, which a timer or a socket's message has no context to ask for.
    static NAVIGATE: RefCell<Option<Navigate>> = const { RefCell::new(None) };
    static SHOWN: Cell<Option<String>> = const { Cell::new(None) };
    static REPEATED: ArcTrigger = ArcTrigger::new();
}

pub fn connect(navigate: Navigate) {
    NAVIGATE.set(Some(navigate));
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

pub fn parameter(name: &str) -> Option<String> {
    parameters().into_iter().find(|parameter| parameter.0 == name).map(|parameter| parameter.1)
}

/// Without its `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').into()
}

/// A number that a page has left on this step of the history.
pub fn mark() -> Option<u32> {
    window().history().and_then(|history| history.state()).ok()?.as_f64().map(|mark| mark as u32)
}

pub fn set_mark(mark: u32) {
    let _ = window().history().and_then(|history| history.replace_state(&mark.into(), ""));
}

/// To an address with its prefix.
fn navigate(address: &str, replace: bool, scroll: bool) {
    let state = State::new(mark().filter(|_| replace).map(Into::into));
    let options = NavigateOptions { resolve: false, replace, scroll, state };
    NAVIGATE.with_borrow(|navigate| navigate.as_ref().map(|navigate| navigate(address, options)));
}

/// Changes the address and not the page, so it must be one of the same route. The mark stays.
pub fn show(address: &str) {
    if address != current() {
        navigate(&local(address), true, false);
        SHOWN.set(Some(current()));
    }
}

/// Whether the latest change of address was by [`show`]. It says so once.
pub fn was_only_shown() -> bool {
    SHOWN.take() == Some(current())
}

/// Goes to an address in place of this one, so that Back doesn't return here.
pub fn redirect(address: &str) {
    visit(address, true);
}

pub fn go(address: &str) {
    visit(address, false);
}

fn visit(address: &str, replace: bool) {
    SHOWN.take();
    if address == current() {
        repeated().notify();
    }
    navigate(&local(address), replace, true);
}

/// Adds the address that the router is on its way to, with its prefix, to the history.
pub fn announce(address: &str) {
    navigate(address, false, false);
}

/// Notified when the present address is asked for again, which is no news to the router.
pub fn repeated() -> ArcTrigger {
    REPEATED.with(Clone::clone)
}

/// After Back and then Forward, the router takes the earlier page for the last that it was at, and would leave the
/// address bar as it is for a link to that one.
pub fn remind_router() {
    navigate(&local(&current()), true, false);
}
