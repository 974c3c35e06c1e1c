//! Something that is on or off.

use leptos::prelude::*;

use super::PreferenceStore;

#[component]
pub fn Toggle(
    label: &'static str,
    on: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="toggle">
            {label}
            <input
                type="checkbox"
                role="switch"
                checked=on
                prop:checked=on
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
        </label>
    }
}

#[component]
pub fn ShortcutsToggle() -> impl IntoView {
    let preferences = PreferenceStore::get();
    view! {
        <Toggle
            label="Single-key shortcuts"
            on=Signal::derive(move || preferences.current().shortcuts)
            on_change=move |on| preferences.change(|preferences| preferences.shortcuts = on)
        />
    }
}
