//! An element that does nothing but play its animation.

use leptos::either::Either;
use leptos::prelude::*;

/// Plays again for each new count.
pub fn flash(class: &'static str, count: Signal<Option<u32>>) -> impl IntoView {
    // Taking turns makes Leptos put a new element in, where it would leave the old one be.
    let element = move |count: u32| {
        let element = view! { <span class=class></span> };
        if count.is_multiple_of(2) { Either::Left(element) } else { Either::Right(element) }
    };
    move || count.get().map(element)
}
