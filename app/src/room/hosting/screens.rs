//! The way to a big screen, and those that the room has.

use icondata_bs::BsTv;
use rooms::{Command, MemberId};

use super::people::{ask_and_focus, make_host_button, remove_button};
use crate::catalogue::t;
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::site::origin;
use crate::ui::{Confirm, Icon};

pub fn screens(session: Session) -> AnyView {
    let ids = session.select(|view| view.screens.iter().map(|screen| screen.id).collect::<Vec<_>>());
    let (unwanted, asking) = (RwSignal::new(0), RwSignal::new(false));
    let name_of = move |id| {
        t!(hosting::screen_number, number = 1 + ids.read().iter().take_while(|&&other| other != id).count())
    };
    let screen = move |id: MemberId| {
        let (name, is_this) = (Signal::derive(move || name_of(id)), session.peek(|view| view.you == id));
        let is_away =
            session.select(move |view| view.screens.iter().any(|screen| screen.id == id && screen.away));
        let ask = move || {
            unwanted.set(id);
            asking.set(true);
        };
        view! {
            <li>
                <Icon icon=BsTv />
                <div>
                    <b>{move || name.get()}</b>
                    " "
                    <small>{move || if is_this { t!(hosting::this_screen) } else if is_away.get() { t!(room::is_away) } else { "" }}</small>
                </div>
                <Show when=move || !is_this && !is_away.get()>{make_host_button(session, id)}</Show>
                {(!is_this).then(|| remove_button(name, ask))}
            </li>
        }
    };
    let path = session.code.screen_path();
    let label = t!(common::opens_in_new_tab, label = t!(hosting::open_a_screen));
    view! {
        <div class="big-screens">
            {(!session.is_screen).then(|| view! {
                <a class="button small" href=local(&path) target="_blank" title=label><Icon icon=BsTv />{t!(hosting::open_a_screen)}</a>
                <p class="hint">{t!(hosting::screen_address)} " " <bdi class="copyable" dir="ltr" translate="no">{origin() + &path}</bdi></p>
            })}
            <ul data-testid="screens" aria-label=t!(hosting::screens)><For keys=ids item=screen /></ul>
            <Confirm
                title=Signal::derive(move || t!(hosting::remove_title, name = name_of(unwanted.get())))
                cost=t!(hosting::remove_screen_cost)
                asking
                keep_label=t!(hosting::keep_it)
                go_label=t!(hosting::remove)
                on_go=move || ask_and_focus(session, Command::Remove(unwanted.get_untracked()), ".big-screens")
            />
        </div>
    }
}
