//! Words said aloud, where the device has a voice of its own. Other voices would send the words to a server.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::audio;
use super::language::Language;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = speechSynthesis, js_name = getVoices)]
    fn voices() -> Result<Array, JsValue>;
    #[wasm_bindgen(js_namespace = speechSynthesis)]
    fn speak(utterance: &SpeechSynthesisUtterance);
    #[wasm_bindgen(js_namespace = speechSynthesis)]
    fn cancel();

    type Voice;
    #[wasm_bindgen(method, getter = localService)]
    fn is_local(this: &Voice) -> bool;
    #[wasm_bindgen(method, getter)]
    fn lang(this: &Voice) -> String;

    type SpeechSynthesisUtterance;
    #[wasm_bindgen(constructor)]
    fn new(text: &str) -> SpeechSynthesisUtterance;
    #[wasm_bindgen(method, setter)]
    fn set_voice(this: &SpeechSynthesisUtterance, voice: &Voice);
    #[wasm_bindgen(method, setter)]
    fn set_volume(this: &SpeechSynthesisUtterance, volume: f32);
}

fn local_voice() -> Option<Voice> {
    // Hong Kong's would read the same characters in Cantonese.
    let fits = |tag: String| tag.starts_with(Language::current().code()) && !tag.ends_with("HK");
    voices()
        .ok()?
        .iter()
        .map(JsCast::unchecked_into)
        .find(|voice: &Voice| voice.is_local() && fits(voice.lang()))
}

/// A browser lists its voices only a while after it is first asked.
pub fn prepare() {
    local_voice();
}

pub fn say(text: &str) {
    if let Some(voice) = local_voice().filter(|_| audio::may_sound()) {
        let utterance = SpeechSynthesisUtterance::new(text);
        utterance.set_voice(&voice);
        utterance.set_volume(audio::volume().sqrt());
        cancel();
        speak(&utterance);
    }
}
