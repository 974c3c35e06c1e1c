//! Bootstrap Icons, inline.

use leptos::prelude::*;

/// Decoration only: the control around it carries the name.
#[component]
pub fn Icon(icon: icondata_core::Icon) -> impl IntoView {
    shapes(icon.data.into())
}

pub(super) fn shapes(markup: String) -> impl IntoView {
    view! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true" inner_html=markup></svg> }
}
