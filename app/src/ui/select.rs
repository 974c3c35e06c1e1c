//! One choice among many.

use crate::prelude::*;

#[component]
pub fn Select(
    label: &'static str,
    /// Each one's value, and its words.
    choices: Vec<(String, String)>,
    #[prop(into)] chosen: Signal<String>,
    #[prop(into)] on_choose: Callback<(String,)>,
) -> impl IntoView {
    let option = |(value, words): (String, String)| {
        let own = value.clone();
        view! { <option value=value prop:selected=move || *chosen.read() == own>{words}</option> }
    };
    view! {
        <label class="select">
            <span>{label}</span>
            <select on:change=move |event| on_choose.run((event_target_value(&event),))>{choices.into_iter().map(option).collect_view()}</select>
        </label>
    }
}
