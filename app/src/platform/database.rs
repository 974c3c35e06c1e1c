//! Texts in IndexedDB, by their keys, for what is too large for `localStorage`. `public/database.js` does the work.

use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};

use super::assets;

/// A key, and its text or `None` to remove it.
pub type Change = (String, Option<String>);

#[derive(Default)]
pub struct Found {
    /// Keys and texts.
    pub entries: Vec<(String, String)>,
    /// If not, storage is denied or failing, and these are only what was kept for this visit.
    pub is_whole: bool,
}

async fn call(function: &str, argument: JsValue) -> Option<JsValue> {
    assets::call("database.js", function, argument).await
}

fn two(value: JsValue) -> [JsValue; 2] {
    [0, 1].map(|place| value.unchecked_ref::<Array>().get(place))
}

async fn find(prefix: &str, with_texts: bool) -> Found {
    let Some(answer) = call("read", Array::of2(&prefix.into(), &with_texts.into()).into()).await else {
        return Found::default();
    };
    let [is_whole, entries] = two(answer);
    let entry = |entry| two(entry).map(|text| text.as_string().unwrap_or_default()).into();
    Found {
        entries: entries.unchecked_into::<Array>().iter().map(entry).collect(),
        is_whole: is_whole.is_truthy(),
    }
}

/// The entries whose keys begin so.
pub async fn read(prefix: &str) -> Found {
    find(prefix, true).await
}

/// The same, with empty texts.
pub async fn keys(prefix: &str) -> Found {
    find(prefix, false).await
}

async fn change(function: &str, changes: &[Change]) -> bool {
    let one =
        |(key, text): &Change| Array::of2(&key.into(), &text.as_ref().map_or(JsValue::NULL, Into::into));
    call(function, changes.iter().map(one).collect::<Array>().into())
        .await
        .is_some_and(|done| done.is_truthy())
}

/// Makes all of the changes, or none.
pub async fn write(changes: &[Change]) -> bool {
    change("write", changes).await
}

/// What can't be stored lasts for the visit, and is tried again with the next change. Returns whether all is stored.
pub async fn keep(changes: &[Change]) -> bool {
    change("keep", changes).await
}

pub async fn erase() {
    call("erase", JsValue::NULL).await;
}
