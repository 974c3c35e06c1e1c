//! Between games: the invitation, who is here, and the host's choice of game.

use super::as_host::{AsHost, Part};
use super::connection::session::Session;
use super::games::Kits;
use super::invitation::Invitation;
use super::people::{Bots, People, bots_named, portrait};
use super::reactions::{Bubble, ReactButton};
use super::rules::Rules;
use super::settings::{LeaveButton, Settings};
use super::waiting::{Wait, WaitNote};
use super::words;
use crate::catalogue::t;
use crate::prelude::*;
use crate::ui::{Page, after_render, announcer, memo, on_mount};

pub fn lobby(session: Session, kits: Kits) -> AnyView {
    let bots = bots(session, kits);
    // In a long list they would have to look for it.
    let given_name = move || {
        session.read(|view| {
        let you = view.member(view.you).filter(|_| view.made_up_names)?;
        Some(view! { <p class="given-name">{portrait(you.face)}{t!(room::you_are_called, name = you.name.clone())}</p> })
    })
    };
    view! {
        <Page title=t!(common::play_with_friends) description=t!(room::description) class="room gathering" footer=false>
            <div class="top-bar">
                <LeaveButton session class="button small" />
                <p class="aside" data-testid="aside">{move || session.aside()}</p>
                <ReactButton session />
            </div>
            <header>
                {next_game(session)}
                {given_name}
            </header>
            <section aria-label=t!(room::invite_friends)><Invitation code=session.code /></section>
            <section aria-label=t!(common::players)>
                // Above the list, so that they stay where they are as people and bots come and go.
                {start_buttons(session)}
                <AsHost session part=Part::People(bots) others=move || view! { <People session bots /> } />
            </section>
            <section class="choices" aria-label=t!(common::options)>
                {options(session, kits)}
                {rules(session, kits)}
                <Settings session />
            </section>
            <Bubble session />
        </Page>
    }
}

/// Its name and aim, and why the last one has no result.
pub fn next_game(session: Session) -> AnyView {
    let (kind, put_away) = (memo(move || session.choice().kind), session.select(words::put_away));
    // After the page has come, which silences what was said before.
    on_mount(move || {
        if let Some(reason) = put_away.get() {
            after_render(move || announcer::add(&reason));
        }
    });
    view! {
        <h1>{move || words::kind(kind.get())}</h1>
        <p class="hint">{move || words::about(kind.get())}</p>
        {move || put_away.get().map(|reason| view! { <p class="put-away" data-testid="put-away">{reason}</p> })}
    }
}

pub fn bots(session: Session, kits: Kits) -> Bots {
    Bots::from(session.select(move |view| {
        let name = kits.get(view.choice.kind).and_then(|kit| kit.bot_name);
        name.map(|name| bots_named(view, name)).unwrap_or_default()
    }))
}

pub fn start_buttons(session: Session) -> AnyView {
    view! { <AsHost session part=Part::StartButtons others=move || view! { <WaitNote session wait=Wait::for_the_host /> } /> }
}

pub fn options(session: Session, kits: Kits) -> AnyView {
    view! { <AsHost session part=Part::Options(kits.chosen(session)) /> }
}

pub fn rules(session: Session, kits: Kits) -> AnyView {
    let game = kits.chosen(session);
    changing(move || {
        game.with(|_| ());
        changing(move || {
            untrack(|| kits.get(session.choice().kind).map(|kit| view! { <Rules session book=kit.book /> }))
                .into_any()
        })
    })
}
