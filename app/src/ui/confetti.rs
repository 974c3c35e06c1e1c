//! One shower of confetti. The style sheet gives each piece its path.

use leptos::prelude::*;

#[component]
pub fn Confetti() -> impl IntoView {
    view! { <div class="confetti" aria-hidden="true" inner_html="<i></i>".repeat(36)></div> }
}
