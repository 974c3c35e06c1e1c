//! An element that does nothing but play its animation.

use leptos::prelude::*;

/// Plays again for each new count: the style sheet has the animation under two names, which take turns.
pub fn flash(class: &'static str, count: Signal<Option<u32>>) -> impl IntoView {
    view! { <span class=class data-flash=move || count.get().map(|count| count % 2)></span> }
}
