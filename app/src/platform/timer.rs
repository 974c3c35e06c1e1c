//! Timers that can always be cancelled. Leptos's keep only 32 bits of a handle, which is too few
//! under a fake clock.

use games::Millis;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(action: JsValue, wait: f64) -> f64;
    #[wasm_bindgen(js_name = setInterval)]
    fn set_interval(action: JsValue, period: f64) -> f64;
    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(handle: f64);
    #[wasm_bindgen(js_name = clearInterval)]
    fn clear_interval(handle: f64);
}

#[derive(Clone, Copy, PartialEq)]
pub struct Timer {
    handle: f64,
    repeats: bool,
}

fn callback(action: Box<dyn FnMut()>) -> JsValue {
    Closure::wrap(action).into_js_value()
}

pub async fn sleep(wait: Millis) {
    _ = JsFuture::from(Promise::new(&mut |done, _| _ = set_timeout(done.into(), wait as f64))).await;
}

impl Timer {
    pub fn after(wait: Millis, action: impl FnMut() + 'static) -> Self {
        Self { handle: set_timeout(callback(Box::new(action)), wait as f64), repeats: false }
    }

    pub fn every(period: Millis, action: impl FnMut() + 'static) -> Self {
        Self { handle: set_interval(callback(Box::new(action)), period as f64), repeats: true }
    }

    pub fn cancel(self) {
        if self.repeats { clear_interval(self.handle) } else { clear_timeout(self.handle) }
    }
}
