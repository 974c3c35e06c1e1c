//! Versioned values in `localStorage`. Whatever can't be written there lasts in memory for the
//! visit, and whatever can't be read is kept.

use std::cell::RefCell;
use std::marker::PhantomData;

use games::save::{self, LoadError, Saved};
use leptos::prelude::window;
use web_sys::Storage;

use super::device;
use super::notice::{self, Notice};

pub const PREFIX: &str = "parlour.";
/// Of the values that only carry something from one page to the next, or belong to this browser. No backup has them.
pub const SCRATCH: &str = "parlour.scratch.";

/// The place of one value.
pub struct Slot<T> {
    pub key: &'static str,
    value: PhantomData<fn() -> T>,
}

impl<T: Saved> Slot<T> {
    pub const fn new(key: &'static str) -> Self {
        Self { key, value: PhantomData }
    }

    /// An unreadable value is put where the next write can't destroy it.
    pub fn try_read(&self) -> Result<Option<T>, LoadError> {
        let Some(text) = text(self.key) else { return Ok(None) };
        save::decode(&text).map(Some).inspect_err(|&error| protect(self.key, &text, error))
    }

    /// Like [`Self::try_read`], telling the player of an unreadable value in passing.
    pub fn read(&self) -> Option<T> {
        self.try_read().inspect_err(|&error| tell_of(error)).ok()?
    }

    /// Writes over whatever is there, so read it first.
    pub fn write(&self, value: &T) {
        set_text(self.key, Some(&save::encode(value)));
    }

    /// Writes or removes the value. One that is unreadable is kept.
    pub fn replace(&self, value: Option<&T>) {
        self.read();
        set_text(self.key, value.map(save::encode).as_deref());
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
}

struct InMemory {
    key: &'static str,
    text: Option<String>,
    /// The stored value is unreadable, and must stay where it is.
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

/// Whether the value will be gone when the page closes.
pub fn is_in_memory(key: &str) -> bool {
    IN_MEMORY.with_borrow(|values| values.iter().any(|value| value.key == key))
}

fn store(storage: &Storage, key: &str, text: Option<&str>) -> bool {
    text.map_or_else(|| storage.remove_item(key), |text| storage.set_item(key, text)).is_ok()
}

fn set_text(key: &'static str, text: Option<&str>) {
    let shields_stored = IN_MEMORY.with_borrow_mut(|values| {
        let place = values.iter().position(|value| value.key == key);
        place.is_some_and(|place| values.swap_remove(place).shields_stored)
    });
    if !shields_stored && local_storage().is_some_and(|storage| store(&storage, key, text)) {
        return;
    }
    if text.is_some() {
        // The language picker asks before it loads another page.
        device::mark_document("data-not-kept", true);
        if !shields_stored {
            notice::say_once(Notice::NotKept);
        }
    }
    IN_MEMORY
        .with_borrow_mut(|values| values.push(InMemory { key, text: text.map(Into::into), shields_stored }));
}

fn tell_of(error: LoadError) {
    notice::say_once(if error == LoadError::Newer { Notice::NewerData } else { Notice::SetAside });
}

/// A damaged value moves to `KEY.unreadable.N`, with the first free N. A newer one stays in its
/// place, where the release that wrote it will look.
fn protect(key: &'static str, unreadable: &str, error: LoadError) {
    let copy = |storage: Storage| {
        (1u32..)
            .map(|number| format!("{key}.unreadable.{number}"))
            .find(|spare| text(spare).is_none_or(|kept| kept == unreadable))
            .is_some_and(|spare| storage.set_item(&spare, unreadable).is_ok())
    };
    if error == LoadError::Damaged && local_storage().is_some_and(copy) {
        set_text(key, None);
    } else {
        IN_MEMORY.with_borrow_mut(|values| values.push(InMemory { key, text: None, shields_stored: true }));
    }
}

/// Asks the browser not to evict the site's data. Firefox asks the player in turn, so call this
/// only once there is something to keep.
pub fn ask_to_persist() {
    if let Ok(answer) = device::ask_navigator(&["storage", "persist"], &wasm_bindgen::JsValue::UNDEFINED) {
        leptos::task::spawn_local(async { _ = answer.await });
    }
}

fn stored_keys(storage: &Storage) -> Vec<String> {
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|place| storage.key(place).ok()?);
    keys.filter(|key| key.starts_with(PREFIX)).collect()
}

/// Every key and its text: what is stored, and then what lasts only in memory.
pub fn everything() -> Vec<(String, String)> {
    let mut all = Vec::new();
    if let Some(storage) = local_storage() {
        let with_text = |key: String| storage.get_item(&key).ok()?.map(|text| (key, text));
        all.extend(stored_keys(&storage).into_iter().filter_map(with_text));
    }
    IN_MEMORY.with_borrow(|values| {
        all.extend(values.iter().filter_map(|value| Some((value.key.into(), value.text.clone()?))));
    });
    all
}

/// Stores or removes all of the texts, or none.
pub fn write_all(texts: &[(&'static str, Option<String>)]) -> bool {
    let is_shielded =
        |key| IN_MEMORY.with_borrow(|all| all.iter().any(|one| one.key == key && one.shields_stored));
    let Some(storage) = local_storage() else { return false };
    let before: Vec<_> = texts.iter().map(|(key, _)| (key, storage.get_item(key).ok().flatten())).collect();
    let written = texts
        .iter()
        .take_while(|(key, text)| !is_shielded(*key) && store(&storage, key, text.as_deref()))
        .count();
    if written == texts.len() {
        IN_MEMORY
            .with_borrow_mut(|values| values.retain(|value| texts.iter().all(|text| text.0 != value.key)));
        return true;
    }
    // Backwards, so that each step returns to a state that fitted.
    for (key, text) in before[..written].iter().rev() {
        store(&storage, key, text.as_deref());
    }
    false
}

pub fn erase_everything() {
    IN_MEMORY.take();
    if let Some(storage) = local_storage() {
        stored_keys(&storage).iter().for_each(|key| _ = storage.remove_item(key));
    }
}
