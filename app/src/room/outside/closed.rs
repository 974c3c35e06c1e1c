//! Each reason for not being in a room.

use rooms::{Closed, Code, MOST_MEMBERS, MOST_SCREENS};

use super::code_form::CodeForm;
use crate::catalogue::t;
use crate::platform::device;
use crate::prelude::*;
use crate::room::connection::session::{Session, Status};
use crate::ui::Page;

fn message(title: &'static str, text: Signal<String>, way_on: AnyView) -> AnyView {
    view! {
        <Page title description=t!(room::description) class="message">
            <h1>{title}</h1>
            <p>{move || text.get()}</p>
            {way_on}
            <a class="link back" href=local("/")>{t!(common::all_games)}</a>
        </Page>
    }
}

pub fn knocking() -> AnyView {
    message(t!(common::play_with_friends), t!(room::knocking).into(), ().into_any())
}

pub fn unreachable() -> AnyView {
    message(t!(room::unreachable_title), t!(room::unreachable_text).into(), ().into_any())
}

fn elsewhere() -> AnyView {
    view! { <a class="button primary" href=local("/room")>{t!(room::another_room)}</a> }
}

pub fn leaving(session: Session) -> AnyView {
    let text = Signal::derive(move || match session.status.get() {
        Status::Leaving if !session.is_live.get() => t!(room::left_unheard).into(),
        _ => t!(room::left_text).to_owned(),
    });
    message(t!(room::left_title), text, elsewhere())
}

/// With the code that was tried, to be put right.
pub fn no_such_room(tried: Option<Code>, open: Callback<Code>) -> AnyView {
    let typed = tried.map(Code::spaced).unwrap_or_default();
    let ways_on = view! {
        <CodeForm typed on_code=open />
        <a class="button" href=local("/room")>{t!(room::another_room)}</a>
    };
    message(t!(room::no_such_room_title), t!(room::no_such_room_text).into(), ways_on)
}

pub fn closed(reason: Closed, session: Session, open: Callback<Code>) -> AnyView {
    let knock_again = Callback::new(move |()| session.knock_again());
    let button = |label: &'static str, press: Callback<()>| {
        view! { <button type="button" class="button primary" on:click=move |_| press.run(())>{label}</button> }
    };
    let again = || button(t!(room::try_again), knock_again);
    match reason {
        Closed::NoSuchRoom => no_such_room(Some(session.code), open),
        Closed::Expired => message(t!(room::expired_title), t!(room::expired_text).into(), elsewhere()),
        Closed::Full if session.is_screen => {
            message(t!(room::full_title), t!(room::full_of_screens, most = MOST_SCREENS).into(), again())
        }
        Closed::Full => {
            message(t!(room::full_title), t!(room::full_text, most = MOST_MEMBERS).into(), again())
        }
        Closed::Locked => message(t!(room::locked_title), t!(room::locked_text).into(), again()),
        Closed::Removed => message(t!(room::removed_title), t!(room::removed_text).into(), elsewhere()),
        Closed::Left => leaving(session),
        Closed::Replaced => message(
            t!(room::replaced_title),
            t!(room::replaced_text).into(),
            button(t!(room::play_here), knock_again),
        ),
        Closed::Outdated => message(
            t!(room::outdated_title),
            t!(room::outdated_text).into(),
            button(t!(room::reload), Callback::new(reload)),
        ),
        Closed::TooManyGuesses => {
            message(t!(room::too_many_guesses_title), t!(room::too_many_guesses_text).into(), again())
        }
        Closed::TooManySockets => message(t!(room::busy_title), t!(room::busy_text).into(), again()),
        Closed::NoHello | Closed::TooLarge | Closed::TooFast | Closed::Unavailable => {
            message(t!(room::cut_off_title), t!(room::cut_off_text).into(), again())
        }
    }
}

/// Where there is a service worker, `pwa.js` has the new release take over first.
fn reload((): ()) {
    if device::dispatch("outdated") {
        let _ = window().location().reload();
    }
}
