//! Small controls and read-outs.

use icondata_bs::{BsArrowLeft, BsVolumeMuteFill, BsVolumeUpFill};

use super::Icon;
use super::preferences::PreferenceStore;
use crate::catalogue::t;
use crate::prelude::*;

#[component]
pub fn DockButton(
    label: &'static str,
    icon: icondata_core::Icon,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        // Not `disabled`, which would drop the focus.
        <button
            type="button"
            class="dock-button"
            aria-disabled=move || disabled.get().then_some("true")
            on:click=move |_| if !disabled.get() { on_press.run(()) }
        >
            <Icon icon />
            <span>{label}</span>
        </button>
    }
}

#[component]
pub fn DockLink(label: &'static str, icon: icondata_core::Icon, href: String) -> impl IntoView {
    view! {
        <a class="dock-button" href=local(&href)>
            <Icon icon />
            <span>{label}</span>
        </a>
    }
}

#[component]
pub fn MuteButton() -> impl IntoView {
    let preferences = PreferenceStore::get();
    let muted = move || preferences.current().muted;
    view! {
        <button
            type="button"
            class="dock-button"
            aria-pressed=move || muted().to_string()
            on:click=move |_| {
                let muted = !muted();
                preferences.change(|preferences| preferences.muted = muted);
            }
        >
            {move || view! { <Icon icon=if muted() { BsVolumeMuteFill } else { BsVolumeUpFill } /> }}
            <span>{t!(common::mute)}</span>
        </button>
    }
}

#[component]
pub fn BackLink(label: &'static str, #[prop(into)] href: String) -> impl IntoView {
    view! {
        <a class="link back" href=local(&href)>
            <Icon icon=BsArrowLeft />
            {label}
        </a>
    }
}

/// A labelled figure, inside a `<dl>`.
#[component]
pub fn Stat(
    label: &'static str,
    test_id: &'static str,
    #[prop(into)] value: Signal<String>,
) -> impl IntoView {
    view! {
        <div class="stat">
            <dt>{label}</dt>
            <dd translate="no" data-testid=test_id>{move || value.get()}</dd>
        </div>
    }
}

/// Whether a click on a link asks for a new tab or window.
pub fn opens_elsewhere(click: &leptos::ev::MouseEvent) -> bool {
    click.ctrl_key() || click.meta_key() || click.shift_key()
}
