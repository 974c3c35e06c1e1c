//! Files that the player saves or picks.

use js_sys::{Array, Reflect, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Event, File, FileList, HtmlAnchorElement, HtmlInputElement, TextDecoder, Url};

use super::timer::Timer;

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Safari reads it only once the player has agreed to the download.
    Timer::after(300_000, move || _ = Url::revoke_object_url(&url));
    Ok(())
}

fn property(of: &JsValue, name: &str) -> JsValue {
    Reflect::get(of, &name.into()).unwrap_or_default()
}

fn all(list: Option<FileList>) -> Vec<File> {
    (0..).map_while(|place| list.as_ref()?.get(place)).collect()
}

/// Given a file input's `change`. It empties the input, or picking the same file again would be no change.
pub fn picked(event: &Event) -> Vec<File> {
    let input: HtmlInputElement = leptos::prelude::event_target(event);
    let files = all(input.files());
    input.set_value("");
    files
}

fn transfer(event: &Event) -> JsValue {
    property(event, if event.type_() == "paste" { "clipboardData" } else { "dataTransfer" })
}

/// Whether a drag or a paste has something of this type, such as `Files` or `text/plain`.
pub fn carries(event: &Event, kind: &str) -> bool {
    let kinds = property(&transfer(event), "types");
    kinds.is_truthy() && kinds.unchecked_into::<Array>().iter().any(|one| one == kind)
}

/// Given a drop or a paste.
pub fn carried(event: &Event) -> Vec<File> {
    all(Some(property(&transfer(event), "files")).filter(JsValue::is_truthy).map(JsCast::unchecked_into))
}

/// In bytes.
pub fn size(file: &File) -> f64 {
    property(file, "size").as_f64().unwrap_or_default()
}

pub fn is_picture(file: &File) -> bool {
    // A system that can't read an iPhone's photos gives them no type.
    property(file, "type").as_string().is_some_and(|kind| kind.starts_with("image/"))
        || file.name().to_ascii_lowercase().ends_with(".heic")
}

pub enum NotRead {
    TooLarge,
    Failed,
}

pub async fn read(file: &File, largest: usize) -> Result<Vec<u8>, NotRead> {
    if size(file) > largest as f64 {
        return Err(NotRead::TooLarge);
    }
    Ok(Uint8Array::new(&JsFuture::from(file.array_buffer()).await.map_err(|_| NotRead::Failed)?).to_vec())
}

/// `encoding` is one of the Encoding Standard's labels.
pub fn decode(bytes: &[u8], encoding: &str) -> String {
    let text = TextDecoder::new_with_label(encoding).and_then(|decoder| decoder.decode_with_u8_array(bytes));
    text.expect("a standard label")
}
