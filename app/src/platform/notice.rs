//! Things that the player should know about their device, each said once per visit.

use std::cell::RefCell;

use leptos::prelude::*;

thread_local! {
    static SHOWING: ArcRwSignal<Option<&'static str>> = ArcRwSignal::new(None);
    static SAID: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

pub fn showing() -> ArcRwSignal<Option<&'static str>> {
    SHOWING.with(Clone::clone)
}

pub fn say_once(text: &'static str) {
    if !SAID.with_borrow(|said| said.contains(&text)) {
        SAID.with_borrow_mut(|said| said.push(text));
        showing().set(Some(text));
    }
}
