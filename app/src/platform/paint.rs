//! Putting work off until the player has seen an answer.

use js_sys::Promise;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type IntersectionObserver;
    #[wasm_bindgen(constructor)]
    fn new(callback: JsValue) -> IntersectionObserver;
    #[wasm_bindgen(method)]
    fn observe(this: &IntersectionObserver, target: JsValue);
    #[wasm_bindgen(method)]
    fn disconnect(this: &IntersectionObserver);

    type Animated;
    #[wasm_bindgen(method, js_name = getAnimations)]
    fn animations(this: &Animated) -> js_sys::Array;
    type Animation;
    #[wasm_bindgen(method, getter)]
    fn finished(this: &Animation) -> Promise;
}

/// An observer's first call comes just after the next frame, where `requestAnimationFrame`'s comes just
/// before it.
pub fn after_paint(action: impl FnOnce() + 'static) {
    #[inline(never)]
    fn boxed(action: Box<dyn FnOnce()>) {
        let callback = Closure::once_into_js(move |_: JsValue, observer: IntersectionObserver| {
            observer.disconnect();
            action();
        });
        IntersectionObserver::new(callback).observe(document().body().into());
    }
    boxed(Box::new(action));
}

/// Until the element's own animation has ended, in whatever way, if it has one. `animationend` may never come.
pub async fn animation_of(element: web_sys::HtmlElement) {
    if let Some(animation) = element.unchecked_into::<Animated>().animations().iter().next() {
        _ = wasm_bindgen_futures::JsFuture::from(animation.unchecked_into::<Animation>().finished()).await;
    }
}

/// Does a frame's worth each time that it is called, and at last gives its result.
pub type Work<T> = Box<dyn FnMut() -> Option<T>>;

pub fn between_frames<T: 'static>(mut work: Work<T>, done: impl FnOnce(T) + 'static) {
    match work() {
        None => after_paint(move || between_frames(work, done)),
        Some(result) => done(result),
    }
}
