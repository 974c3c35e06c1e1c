//! Files of this release that the first page didn't come with.

use js_sys::{Function, Promise, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::device::find;

fn address_of(file: &str) -> Option<String> {
    Some(format!("{}/{file}", find("script[data-assets]")?.get_attribute("data-assets")?))
}

/// Calls one of the functions in `public/inline/files.js`, which may have asked for the file already.
fn fetch(how: &str, name: &str) -> impl Future<Output = Option<JsValue>> + use<> {
    let how = Reflect::get(&window(), &how.into()).map(Function::from);
    let answer = how.and_then(|how| how.call1(&JsValue::NULL, &name.into())).map(Promise::from);
    // Listened to at once, or a failure before it is awaited would count as an uncaught error.
    let answer = answer.map(JsFuture::from);
    async { answer.ok()?.await.ok() }
}

/// Starts at once.
#[cfg(target_arch = "wasm32")]
pub fn fetch_text(file: &str) -> impl Future<Output = Option<String>> + use<> {
    let text = fetch("fetchText", file);
    async { text.await?.as_string() }
}

/// Ends with whether the lazy function of this name can now be called without the network.
pub async fn fetch_chunk(name: &str) -> bool {
    fetch("fetchChunk", name).await.is_some()
}

/// Calls an asynchronous function of one of the site's modules. `None` if that didn't arrive, or failed.
pub async fn call(module: &str, function: &str, argument: JsValue) -> Option<JsValue> {
    let function = Function::from(Reflect::get(&fetch("fetchModule", module).await?, &function.into()).ok()?);
    JsFuture::from(Promise::from(function.call1(&JsValue::NULL, &argument).ok()?)).await.ok()
}

/// Starts at once, and ends with whether the sheet is in force. `None` if it is there already.
pub fn load_styles(name: &'static str) -> Option<impl Future<Output = bool>> {
    if find(&format!("[data-sheet={name}], [data-sheet=all]")).is_some() {
        return None;
    }
    let address = address_of(&format!("styles/{name}.css"))?;
    let link = document().create_element("link").ok()?;
    for (attribute, value) in [("rel", "stylesheet"), ("href", &address)] {
        link.set_attribute(attribute, value).ok()?;
    }
    document().head()?.append_child(&link).ok()?;
    let loaded = JsFuture::from(Promise::new(&mut |done, failed| {
        let _ = link.add_event_listener_with_callback("load", &done);
        let _ = link.add_event_listener_with_callback("error", &failed);
    }));
    // Marked only now, so that a sheet that is still on its way isn't taken for there.
    Some(async move {
        loaded
            .await
            .and_then(|_| link.set_attribute("data-sheet", name))
            .inspect_err(|_| link.remove())
            .is_ok()
    })
}
