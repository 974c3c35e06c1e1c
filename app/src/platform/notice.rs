//! Things that the player should know about their device.

use std::cell::RefCell;

use leptos::prelude::*;

#[derive(Clone, PartialEq)]
pub enum Notice {
    /// What is saved will last only for this visit.
    NotKept,
    NewerData,
    /// A damaged value was moved out of the way.
    SetAside,
    Text(String),
}

thread_local! {
    static SHOWING: ArcRwSignal<Option<Notice>> = ArcRwSignal::new(None);
    static SAID: RefCell<Vec<Notice>> = const { RefCell::new(Vec::new()) };
}

pub fn showing() -> ArcRwSignal<Option<Notice>> {
    SHOWING.with(Clone::clone)
}

pub fn say(text: String) {
    showing().set(Some(Notice::Text(text)));
}

/// Once in a visit.
pub fn say_once(notice: Notice) {
    if !SAID.with_borrow(|said| said.contains(&notice)) {
        SAID.with_borrow_mut(|said| said.push(notice.clone()));
        showing().set(Some(notice));
    }
}
