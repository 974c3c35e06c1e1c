//! Something that is on or off.

use leptos::prelude::*;

use super::preferences::{PreferenceStore, Preferences};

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
pub fn PreferenceToggle(label: &'static str, field: fn(&mut Preferences) -> &mut bool) -> impl IntoView {
    let preferences = PreferenceStore::get();
    view! {
        <Toggle
            label
            on=Signal::derive(move || *field(&mut preferences.current()))
            on_change=move |on| preferences.change(|preferences| *field(preferences) = on)
        />
    }
}

#[component]
pub fn ShortcutsToggle() -> impl IntoView {
    view! { <PreferenceToggle label="Single-key shortcuts" field=|preferences| &mut preferences.shortcuts /> }
}

/// Takes away both of UNO's time limits.
#[component]
pub fn AutoCallToggle() -> impl IntoView {
    view! { <PreferenceToggle label="Call and catch UNO automatically" field=|preferences| &mut preferences.automatic_uno /> }
}
