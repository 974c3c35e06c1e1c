//! The share sheet, or else the clipboard.

use js_sys::{Array, Function, Object, Reflect};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};

use super::device::ask_navigator;

pub enum Shared {
    /// The sheet was shown, whatever the player then did.
    BySheet,
    ByClipboard,
    /// Neither exists on a page that isn't served by HTTPS.
    NotAtAll,
}

pub fn origin() -> String {
    window().location().origin().unwrap_or_default()
}

pub fn escape(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}

/// Whether the share sheet would take this file.
pub fn can_share(file: &JsValue) -> bool {
    let (navigator, data) = (window().navigator(), Object::new());
    let _ = Reflect::set(&data, &"files".into(), &Array::of1(file));
    let method = Reflect::get(&navigator, &"canShare".into())
        .ok()
        .and_then(|method| method.dyn_into::<Function>().ok());
    method.is_some_and(|method| method.call1(&navigator, &data).is_ok_and(|answer| answer.is_truthy()))
}

pub async fn share(text: &str, url: &str, file: Option<JsValue>) -> Shared {
    let data = Object::new();
    for (name, value) in [("text", text), ("url", url)] {
        let _ = Reflect::set(&data, &name.into(), &value.into());
    }
    if let Some(file) = file {
        let _ = Reflect::set(&data, &"files".into(), &Array::of1(&file));
    }
    let is_cancel =
        |error: JsValue| Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError");
    if let Ok(sheet) = ask_navigator(&["share"], &data)
        && sheet.await.err().is_none_or(is_cancel)
    {
        return Shared::BySheet;
    }
    if copy(&with_link(text, url)).await { Shared::ByClipboard } else { Shared::NotAtAll }
}

/// After a text of several lines, the link has one of its own.
pub fn with_link(text: &str, url: &str) -> String {
    [text, url].join(if text.contains('\n') { "\n" } else { " " })
}

pub fn has_sheet() -> bool {
    Reflect::get(&window().navigator(), &"share".into()).is_ok_and(|method| method.is_truthy())
}

/// To the clipboard. Ends with whether it could.
pub async fn copy(text: &str) -> bool {
    match ask_navigator(&["clipboard", "writeText"], &text.into()) {
        Ok(copying) => copying.await.is_ok(),
        Err(_) => false,
    }
}
