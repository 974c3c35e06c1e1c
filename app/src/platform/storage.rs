//! Versioned values in `localStorage`. Whatever can't be written there lasts in memory for the
//! visit, and whatever can't be read is kept.

use std::cell::RefCell;
use std::marker::PhantomData;

use games::save::{self, LoadError, Saved};
use leptos::prelude::window;
use web_sys::Storage;

use super::notice;

const NOT_KEPT: &str = "This browser can’t store anything, so your progress won’t be kept.";
const SET_ASIDE: &str = "Some saved data couldn’t be read. It has been kept aside, not erased.";

/// The place of one value.
pub struct Slot<T> {
    key: &'static str,
    value: PhantomData<fn() -> T>,
}

impl<T: Saved> Slot<T> {
    pub const fn new(key: &'static str) -> Self {
        Self { key, value: PhantomData }
    }

    /// An unreadable value is moved aside, so that the next write can't destroy it.
    pub fn try_read(&self) -> Result<Option<T>, LoadError> {
        let Some(text) = text(self.key) else { return Ok(None) };
        save::decode(&text).map(Some).inspect_err(|_| set_aside(self.key, &text))
    }

    /// Like [`Self::try_read`], telling the player of an unreadable value in passing.
    pub fn read(&self) -> Option<T> {
        self.try_read().inspect_err(|_| notice::say_once(SET_ASIDE)).ok()?
    }

    pub fn write(&self, value: &T) {
        set_text(self.key, Some(&save::encode(value)));
    }

    /// Changes the value as it is stored now, so that another tab's changes stay.
    pub fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R
    where
        T: Default,
    {
        let mut value = self.read().unwrap_or_default();
        let result = change(&mut value);
        self.write(&value);
        result
    }

    /// Removes the value, unless it is unreadable: that is moved aside.
    pub fn clear(&self) {
        self.read();
        set_text(self.key, None);
    }
}

struct InMemory {
    key: &'static str,
    text: Option<String>,
    /// The stored value is unreadable and there was no room for a copy, so it must stay.
    shields_stored: bool,
}

thread_local! {
    static IN_MEMORY: RefCell<Vec<InMemory>> = const { RefCell::new(Vec::new()) };
}

fn local_storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub fn text(key: &str) -> Option<String> {
    IN_MEMORY
        .with_borrow(|values| Some(values.iter().find(|value| value.key == key)?.text.clone()))
        .unwrap_or_else(|| local_storage()?.get_item(key).ok()?)
}

fn set_text(key: &'static str, text: Option<&str>) {
    let shields_stored = IN_MEMORY.with_borrow_mut(|values| {
        let place = values.iter().position(|value| value.key == key);
        place.is_some_and(|place| values.swap_remove(place).shields_stored)
    });
    let store = |storage: Storage| match text {
        Some(text) => storage.set_item(key, text).is_ok(),
        None => storage.remove_item(key).is_ok(),
    };
    if shields_stored || !local_storage().is_some_and(store) {
        keep_in_memory(InMemory { key, text: text.map(Into::into), shields_stored });
    }
}

fn keep_in_memory(value: InMemory) {
    if value.text.is_some() {
        notice::say_once(NOT_KEPT);
    }
    IN_MEMORY.with_borrow_mut(|values| values.push(value));
}

/// Moves the text to `KEY.unreadable.N`, with the first free N.
fn set_aside(key: &'static str, unreadable: &str) {
    let copied = local_storage().is_some_and(|storage| {
        (1u32..)
            .map(|number| format!("{key}.unreadable.{number}"))
            .find(|spare| text(spare).is_none_or(|kept| kept == unreadable))
            .is_some_and(|spare| storage.set_item(&spare, unreadable).is_ok())
    });
    if copied {
        set_text(key, None);
    } else {
        keep_in_memory(InMemory { key, text: None, shields_stored: true });
    }
}
