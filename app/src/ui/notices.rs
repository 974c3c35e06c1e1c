//! Shows the platform's notices without interrupting play.

use icondata_bs::BsXLg;
use leptos::prelude::*;

use super::Icon;
use crate::platform::{device, notice};

#[component]
pub fn Notices() -> impl IntoView {
    let dismiss = |_| {
        notice::showing().set(None);
        device::focus("main h1");
    };
    let notice = move |text: String| {
        view! {
            <div class="notice passing" on:animationend=|_| notice::showing().set(None)>
                <p>{text}</p>
                <button type="button" class="icon-button" aria-label="Dismiss" on:click=dismiss>
                    <Icon icon=BsXLg />
                </button>
            </div>
        }
    };
    view! { <aside aria-label="Notices" aria-live="polite">{move || notice::showing().get().map(notice)}</aside> }
}
