//! Words said aloud, where the device has a voice of its own. Other voices would send the words to a server.

use js_sys::Array;
use leptos::prelude::window;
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
    #[wasm_bindgen(method, getter = default)]
    fn is_default(this: &Voice) -> bool;

    type SpeechSynthesisUtterance;
    #[wasm_bindgen(constructor)]
    fn new(text: &str) -> SpeechSynthesisUtterance;
    #[wasm_bindgen(method, setter)]
    fn set_voice(this: &SpeechSynthesisUtterance, voice: &Voice);
    #[wasm_bindgen(method, setter)]
    fn set_lang(this: &SpeechSynthesisUtterance, tag: &str);
    #[wasm_bindgen(method, setter)]
    fn set_volume(this: &SpeechSynthesisUtterance, volume: f32);

    #[wasm_bindgen(js_namespace = Intl)]
    type Locale;
    #[wasm_bindgen(constructor, js_namespace = Intl)]
    fn new(tag: &str) -> Locale;
    #[wasm_bindgen(method)]
    fn maximize(this: &Locale) -> Locale;
    #[wasm_bindgen(method, getter)]
    fn region(this: &Locale) -> Option<String>;
}

impl Voice {
    /// As in `pt-BR`. Android writes `pt_BR`, and may add `_#Latn`.
    fn tag(&self) -> String {
        self.lang().split(['-', '_']).take_while(|part| !part.starts_with('#')).collect::<Vec<_>>().join("-")
    }
}

/// In this language: of a region that the browser asks for, or else the device's default, or else of the region
/// where most of its speakers live.
fn local_voice(code: &str) -> Option<Voice> {
    // Hong Kong's would read the same characters in Cantonese.
    let fits = |tag: String| tag.split('-').next() == Some(code) && tag != "zh-HK";
    let wanted = window().navigator().languages().to_vec();
    let usual = [code, "-", &Locale::new(code).maximize().region().unwrap_or_default()].concat();
    let rank = |voice: &Voice| {
        let place = wanted.iter().position(|tag| *tag == voice.tag());
        (place.unwrap_or(usize::MAX), !voice.is_default(), voice.tag() != usual)
    };
    let all = voices().ok()?.into_iter().map(JsCast::unchecked_into::<Voice>);
    all.filter(|voice| voice.is_local() && fits(voice.tag())).min_by_key(rank)
}

/// A browser lists its voices only a while after it is first asked.
pub fn prepare() {
    local_voice(Language::current().code());
}

pub fn say(text: &str) {
    say_in(Language::current().code(), text);
}

/// `language` is a code of two or three letters.
pub fn say_in(language: &str, text: &str) {
    if let Some(voice) = local_voice(language).filter(|_| audio::may_sound()) {
        let utterance = SpeechSynthesisUtterance::new(text);
        utterance.set_voice(&voice);
        // Android goes by this alone.
        utterance.set_lang(&voice.tag());
        utterance.set_volume(audio::volume().sqrt());
        cancel();
        speak(&utterance);
    }
}
