//! The screens outside a room: giving a name, and each reason for not being let in.

use leptos::{ev, html};
use rooms::{Closed, Kind, MOST_MEMBERS};

use super::session::Session;
use super::stored::SEATS;
use super::words;
use crate::catalogue::t;
use crate::platform::device;
use crate::prelude::*;
use crate::ui::{BackLink, FieldError, Page, after_render, on_mount};

#[component]
pub fn Door(session: Session, kind: Kind) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    on_mount(|| after_render(|| device::focus("#name")));
    let join = move |submit: ev::SubmitEvent| {
        submit.prevent_default();
        session.join(field.get().map(|field| field.value()).unwrap_or_default());
    };
    view! {
        <Page title=t!(common::play_with_friends) description=t!(room::description) class="room porch">
            <BackLink label=t!(common::all_games) href="/" />
            <h1>{t!(room::pull_up_a_chair)}</h1>
            <p class="hint">{t!(room::door_hint, game = words::game(kind), code = session.code.spaced())}</p>
            <form class="card-form" novalidate on:submit=join>
                <div class="field">
                    <label for="name">{t!(room::your_name)}</label>
                    <input
                        id="name"
                        dir="auto"
                        autocomplete="nickname"
                        enterkeyhint="go"
                        maxlength="200"
                        value=SEATS.read().unwrap_or_default().name
                        aria-describedby="name-problem name-hint"
                        aria-invalid=move || session.name_problem.read().is_some().then_some("true")
                        node_ref=field
                        // A change of language loads the page anew.
                        on:input=move |typed| SEATS.update(|seats| seats.name = event_target_value(&typed))
                    />
                    <FieldError id="name-problem" message=Signal::derive(move || session.name_problem.get().or_else(|| session.aside())) />
                </div>
                <button type="submit" class="button primary large">{t!(room::join)}</button>
                <p id="name-hint" class="hint">{t!(room::name_hint)}</p>
            </form>
        </Page>
    }
}

fn message(title: &'static str, text: String, way_on: AnyView) -> AnyView {
    view! {
        <Page title description=t!(room::description) class="message">
            <h1>{title}</h1>
            <p>{text}</p>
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

pub fn closed(reason: Closed, knock_again: impl Fn() + Send + Sync + 'static) -> AnyView {
    let knock_again = Callback::new(move |()| knock_again());
    let button = |label: &'static str, press: Callback<()>| {
        view! { <button type="button" class="button primary" on:click=move |_| press.run(())>{label}</button> }
    };
    let again = || button(t!(room::try_again), knock_again);
    let elsewhere = || view! { <a class="button primary" href=local("/room")>{t!(room::another_room)}</a> };
    match reason {
        Closed::NoSuchRoom => {
            message(t!(room::no_such_room_title), t!(room::no_such_room_text).into(), elsewhere())
        }
        Closed::Expired => message(t!(room::expired_title), t!(room::expired_text).into(), elsewhere()),
        Closed::Full => message(t!(room::full_title), t!(room::full_text, most = MOST_MEMBERS), again()),
        Closed::Locked => message(t!(room::locked_title), t!(room::locked_text).into(), again()),
        Closed::Removed => message(t!(room::removed_title), t!(room::removed_text).into(), elsewhere()),
        Closed::Left => message(t!(room::left_title), t!(room::left_text).into(), elsewhere()),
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
