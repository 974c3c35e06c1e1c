//! Leptos's prelude, with `view!`, `Show` and `For` erasing their types.
//!
//! Leptos compiles its building, hydrating and updating anew for each type of view, and `Option<P>`, `Vec<P>`
//! and a closure that gives either are all types of their own. These keep them few, and so the wasm small.

use leptos::control_flow::For as TypedFor;
pub use leptos::prelude::*;
use leptos::tachys::reactive_graph::ReactiveFunction;

pub(crate) use crate::platform::language::local;

/// Leptos's, as an [`AnyView`].
macro_rules! erased_view {
    ($($markup:tt)*) => {
        leptos::prelude::IntoAny::into_any(leptos::view! { $($markup)* }.into_inner())
    };
}
pub(crate) use erased_view as view;

/// A view that follows signals.
pub fn changing(view: impl FnMut() -> AnyView + Send + 'static) -> AnyView {
    view.into_shared().into_any()
}

#[component]
pub fn Show(
    #[prop(into)] when: Signal<bool>,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> AnyView {
    let when = ArcMemo::new(move |_| when.get());
    changing(move || if when.get() { children() } else { fallback.run() })
}

/// A list of views, each of which stays for as long as its number is among `keys`.
#[component]
pub fn For(#[prop(into)] keys: Signal<Vec<u32>>, #[prop(into)] item: Callback<u32, AnyView>) -> AnyView {
    view! { <TypedFor each=move || keys.get() key=|&key| key children=move |key| item.run(key) /> }
}
