//! Between games: the invitation, who is here, and the host's choice of game.

use rooms::{Command, Kind};

use super::connection::session::Session;
use super::games::Kits;
use super::invitation::Invitation;
use super::menu::{ClockChips, LeaveButton, OnTheLine, RoomToggles};
use super::people::People;
use super::reactions::{Bubble, ReactButton};
use super::waiting::{Wait, WaitNote};
use super::words;
use crate::catalogue::{side_by_side, t};
use crate::prelude::*;
use crate::table::told_apart;
use crate::ui::{Chip, Chips, Page, after_render, announcer, memo, on_mount};

#[component]
pub fn Lobby(session: Session, kits: Kits) -> impl IntoView {
    let (is_host, kind) = (session.select(|view| view.is_host()), memo(move || session.choice().kind));
    let bots = session.select(move |view| {
        let Some(name) = kits.get(view.choice.kind).and_then(|kit| kit.bot_name) else { return Vec::new() };
        let people = view.members.iter().map(|member| member.name.clone());
        let names = told_apart(people.chain(view.bot_ids.iter().copied().map(name)));
        view.bot_ids.iter().copied().zip(names.into_iter().skip(view.members.len())).collect()
    });
    let put_away = session.select(words::put_away);
    // After the page has come, which silences what was said before.
    on_mount(move || {
        if let Some(reason) = put_away.get() {
            after_render(move || announcer::add(&reason));
        }
    });
    view! {
        <Page title=t!(common::play_with_friends) description=t!(room::description) class="room gathering" footer=false>
            <div class="top-bar">
                <LeaveButton session class="button small" />
                <p class="aside" data-testid="aside">{move || session.aside()}</p>
                <ReactButton session />
            </div>
            <header>
                <h1>{move || words::kind(kind.get())}</h1>
                <p class="hint">{move || words::about(kind.get())}</p>
                {move || put_away.get().map(|reason| view! { <p class="put-away" data-testid="put-away">{reason}</p> })}
            </header>
            <section aria-label=t!(room::invite_friends)><Invitation code=session.code /></section>
            <section aria-label=t!(common::players)>
                // Above the list, so that they stay where they are as people and bots come and go.
                <Show when=is_host fallback=move || view! { <WaitNote session wait=Wait::for_the_host /> }>{host_buttons(session, kind)}</Show>
                <People session bots is_managed=true />
            </section>
            <section class="choices" aria-label=t!(common::options)>
                <Show when=is_host fallback=move || summary(session, kits)><OnTheLine session>{options(session, kits, kind)}</OnTheLine></Show>
                <RoomToggles session />
            </section>
            <Bubble session />
        </Page>
    }
}

fn host_buttons(session: Session, kind: Memo<Kind>) -> AnyView {
    let seats = session.select(|view| view.next_seats());
    // As after a game, when Start comes where the result's buttons were.
    let may_start_at_once = seats.get_untracked() >= 2;
    view! {
        <div class="row" class:costly=may_start_at_once>
            <Show when=move || kind.get().has_bots()>
                <button
                    type="button"
                    class="button"
                    aria-disabled=move || (seats.get() >= kind.get().most_seats()).then_some("true")
                    on:click=move |_| session.ask(Command::AddBot)
                >
                    {t!(room::add_bot)}
                </button>
            </Show>
            <button
                type="button"
                class="button primary"
                aria-disabled=move || (seats.get() < 2).then_some("true")
                on:click=move |_| session.ask(Command::Start)
            >
                {t!(room::start_game)}
            </button>
        </div>
    }
}

fn summary(session: Session, kits: Kits) -> AnyView {
    let summary = session.select(move |view| {
        let own = kits.get(view.choice.kind).map(|kit| (kit.summary)(view));
        let clock =
            view.choice.kind.has_turns().then(|| t!(room::clock_is, clock = words::clock(view.choice.clock)));
        side_by_side(own.into_iter().chain(clock))
    });
    view! { <p class="whole-row" data-testid="choice">{move || summary.get()}</p> }
}

fn options(session: Session, kits: Kits, kind: Memo<Kind>) -> AnyView {
    let games = Kind::ALL.map(|kind| match words::way(kind) {
        Some(way) => Chip::new(kind, words::game(kind)).with_detail(way),
        None => Chip::new(kind, words::game(kind)),
    });
    let game = memo(move || kits.get(kind.get()).map(|_| kind.get().game()));
    let own_options = move || {
        game.with(|_| ());
        changing(move || untrack(|| kits.get(kind.get()).map(|kit| (kit.options)(session))).into_any())
    };
    view! {
        <div class="whole-row">
            <Chips name="game" legend=t!(room::game) choices=games chosen=move || kind.get() on_choose=move |kind| session.choose(|choice| choice.kind = kind) />
        </div>
        {own_options}
        <Show when=move || kind.get().has_turns()><ClockChips session /></Show>
    }
}
