//! A game's rules: a dialog where there is room, and otherwise a page.

use icondata_bs::BsQuestionCircleFill;
use leptos::ev;

use super::{BackLink, Dialog, Icon, Markup, Page, markup, opens_elsewhere};
use crate::catalogue::t;
use crate::platform::device;
use crate::prelude::*;

const ROOM_FOR_A_DIALOG: &str = "(orientation: landscape) and (min-height: 500px)";

#[component]
pub fn InstructionsButton(href: String, instructions: fn() -> Markup) -> impl IntoView {
    let open = RwSignal::new(false);
    let open_dialog = move |event: ev::MouseEvent| {
        if !opens_elsewhere(&event) && device::matches_media(ROOM_FOR_A_DIALOG) {
            event.prevent_default();
            open.set(true);
        }
    };
    view! {
        <a class="dock-button" href=local(&href) on:click=open_dialog><Icon icon=BsQuestionCircleFill /><span>{t!(common::instructions)}</span></a>
        <InstructionsDialog open instructions />
    }
}

#[component]
pub fn InstructionsDialog(open: RwSignal<bool>, instructions: fn() -> Markup) -> impl IntoView {
    view! {
        <Dialog title=t!(common::how_to_play) class="wide" open on_dismiss=move || open.set(false)>
            <div class="dialog-scroll prose" tabindex="0" role="region" aria-label=t!(common::rules)><div {..markup(instructions())}></div></div>
        </Dialog>
    }
}

#[component]
pub fn InstructionsPage(
    title: &'static str,
    description: &'static str,
    class: &'static str,
    /// The game's start page.
    home: String,
    has_save: ReadSignal<bool>,
    instructions: fn() -> Markup,
    /// Under the title.
    #[prop(optional, into)]
    offer: ViewFn,
) -> impl IntoView {
    let play = format!("{home}/play");
    view! {
        <Page title description class>
            <BackLink label=t!(common::back) href=home />
            <h1>{title}</h1>
            {offer.run()}
            <div class="prose"><div {..markup(instructions())}></div></div>
            <a class="button primary large" href=local(&play)>{move || if has_save.get() { t!(common::continue_saved_game) } else { t!(common::play) }}</a>
        </Page>
    }
}
