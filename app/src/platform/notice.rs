//! Things that the player should know about their device.

use std::cell::RefCell;

use leptos::prelude::*;

thread_local! {
    static SHOWING: ArcRwSignal<Option<String>> = ArcRwSignal::new(None);
    static SAID: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

pub fn showing() -> ArcRwSignal<Option<String>> {
    SHOWING.with(Clone::clone)
}

pub fn say(text: String) {
    showing().set(Some(text));
}

/// Once in a visit.
pub fn say_once(text: &'static str) {
    if !SAID.with_borrow(|said| said.contains(&text)) {
        SAID.with_borrow_mut(|said| said.push(text));
        say(text.into());
    }
}
