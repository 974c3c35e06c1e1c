//! The room's own controls, in the lobby and in a game's menu.

use rooms::{Command, Kind};

use super::as_host::{AsHost, Part};
use super::connection::session::Session;
use super::connection::stored::SEATS;
use super::rules::kind_at_hand;
use crate::catalogue::t;
use crate::prelude::*;
use crate::ui::{Confirm, LanguageLink, Toggle};

/// Around the room's settings. The browser would show a change in one that can't be sent.
#[component]
pub fn OnTheLine(session: Session, children: Children) -> impl IntoView {
    let check = move |click: leptos::ev::MouseEvent| {
        if event_target::<web_sys::Element>(&click).tag_name() == "INPUT" && !session.check_line() {
            click.prevent_default();
        }
    };
    view! { <div class="on-the-line" on:click=check>{children()}</div> }
}

#[component]
pub fn Settings(session: Session) -> impl IntoView {
    let only_watches = session.select(|view| view.member(view.you).is_some_and(|you| you.only_watches));
    let may_hide_table = session
        .select(move |view| !session.is_screen && view.has_a_screen() && kind_at_hand(view) == Kind::Uno);
    let hide_table = move |hidden| {
        SEATS.update(|seats| seats.hand_only = hidden);
        session.wants_hand_only.set(hidden);
    };
    let mute = move |hidden| {
        SEATS.update(|seats| seats.hides_reactions = hidden);
        session.hides_reactions.set(hidden);
    };
    view! {
        <Show when=may_hide_table><Toggle label=t!(room::hand_only) on=session.wants_hand_only.into() on_change=hide_table /></Show>
        <Show when=!session.is_screen>
            <OnTheLine session>
                <Toggle label=t!(room::only_watch) on=only_watches.into() on_change=move |on| session.ask(Command::OnlyWatch(on)) />
            </OnTheLine>
        </Show>
        <Show when={session.select(|view| view.reactions)}>
            <Toggle label=t!(room::mute_reactions) on=session.hides_reactions.into() on_change=mute />
        </Show>
        <LanguageLink />
        <AsHost session part=Part::Settings />
    }
}

#[component]
pub fn LeaveButton(session: Session, class: &'static str) -> impl IntoView {
    let asking = RwSignal::new(false);
    view! {
        <button type="button" class=class on:click=move |_| asking.set(true)>{t!(room::leave)}</button>
        <Confirm
            title=t!(room::leave_title)
            cost=if session.is_screen { t!(room::screen_leave_cost) } else { t!(room::leave_cost) }
            asking
            keep_label=t!(room::stay)
            go_label=t!(room::leave_the_room)
            on_go=move || session.leave()
        />
    }
}
