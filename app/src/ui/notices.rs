//! Shows the platform's notices without interrupting play.

use icondata_bs::BsXLg;

use super::Icon;
use crate::catalogue::t;
use crate::platform::device;
use crate::platform::notice::{self, Notice};
use crate::prelude::*;

#[component]
pub fn Notices() -> impl IntoView {
    let dismiss = |_| {
        notice::showing().set(None);
        device::focus("main h1");
    };
    let notice = move |notice| {
        let text = match notice {
            Notice::NotKept => t!(common::not_kept).into(),
            Notice::NewerData => t!(common::newer_data).into(),
            Notice::SetAside => t!(common::set_aside).into(),
            Notice::Text(text) => text,
        };
        view! {
            <div class="notice passing" on:animationend=|_| notice::showing().set(None)>
                <p>{text}</p>
                <button type="button" class="icon-button" aria-label=t!(common::dismiss) on:click=dismiss>
                    <Icon icon=BsXLg />
                </button>
            </div>
        }
    };
    view! { <aside id="notices" aria-label=t!(common::notices) aria-live="polite">{move || notice::showing().get().map(notice)}</aside> }
}
