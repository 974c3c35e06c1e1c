//! After a game: the tally, and what to play next.

use icondata_bs::BsTrophyFill;
use rooms::Command;

use crate::catalogue::t;
use crate::prelude::*;
use crate::room::as_host::{AsHost, Part};
use crate::room::connection::session::Session;
use crate::room::people::People;
use crate::room::settings::LeaveButton;
use crate::room::waiting::{Wait, WaitNote};
use crate::room::words;
use crate::ui::{Confetti, Dialog, Icon};

/// How the game went, for one whose own result doesn't say.
pub type Figures = fn(Session) -> AnyView;

#[component]
pub fn WhatNext(
    session: Session,
    #[prop(optional_no_strip)] figures: Option<Figures>,
    #[prop(optional, into)] also: ViewFn,
) -> impl IntoView {
    let (is_host, number) = (session.select(|view| view.is_host()), session.select_game(|game| game.number));
    let has_wins = session.select(|view| view.members.iter().any(|member| member.wins > 0));
    view! {
        // Focused first, so that a key that was meant for the game asks for nothing.
        <div class="dialog-scroll tally" tabindex="0" autofocus role="group" aria-label=t!(room::result)>
            {figures.map(|figures| figures(session))}
            <h3>{move || if has_wins.get() { t!(room::tally) } else { t!(room::tally_without_wins) }}</h3>
            <People session />
        </div>
        <WaitNote session wait=Wait::for_a_rematch with_remarks=true />
        <div class="what-next costly">
            {way_on(session)}
            {session.is_screen.then(|| view! { <AsHost session part=Part::Download /> })}
            {also.run()}
            <Show when=is_host>
                <button type="button" class="button" on:click=move |_| session.ask(Command::EndGame(number.get()))>{t!(room::another_game)}</button>
            </Show>
            <LeaveButton session class="button" />
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum WayOn {
    Rematch,
    /// The host needn't wait for those who haven't asked.
    Start,
    /// For someone who has chosen to watch.
    JoinIn,
}

fn way_on(session: Session) -> AnyView {
    let way = move || {
        session.read(|view| match view.member(view.you) {
            you if view.is_host() && you.is_none_or(|you| you.wants_rematch || you.only_watches) => {
                Some(WayOn::Start)
            }
            you => you.map(|you| if you.only_watches { WayOn::JoinIn } else { WayOn::Rematch }),
        })
    };
    let is_idle = session.select(move |view| match way() {
        Some(WayOn::JoinIn) => false,
        way => {
            view.next_seats() < 2
                || way == Some(WayOn::Rematch) && view.member(view.you).is_some_and(|you| you.wants_rematch)
        }
    });
    let meaning = move || match way() {
        Some(WayOn::Start) => (t!(room::start_game), Command::Start),
        Some(WayOn::JoinIn) => (t!(room::join_in), Command::OnlyWatch(false)),
        _ => (t!(room::rematch), Command::Rematch),
    };
    // One button, so that it keeps the focus. It is costly only once it means something new, so a double tap starts nothing.
    let first = untrack(way);
    view! {
        <Show when=move || way().is_some()>
            <button type="button" class="button primary" class:costly=move || way() != first aria-disabled=move || is_idle.get().then_some("true") on:click=move |_| session.ask(meaning().1)>
                {move || meaning().0.to_owned()}
            </button>
        </Show>
    }
}

/// For a game that has no result of its own. With `is_away`, Escape puts it away, for a look at the board.
#[component]
pub fn ResultDialog(
    session: Session,
    #[prop(optional)] figures: Option<Figures>,
    #[prop(optional)] is_away: Option<RwSignal<bool>>,
) -> impl IntoView {
    let is_over = session.select_game(|game| game.winners.is_some());
    let why = session.select_game(|game| {
        game.cut_short
            .then(|| t!(room::cut_short))
            .or(game.ended_early.then(|| t!(room::ended_early)))
            .map(String::from)
    });
    let open = Signal::derive(move || is_over.get() && !is_away.is_some_and(|is_away| is_away.get()));
    let has_won =
        session.select_game(|game| game.winners.iter().flatten().any(|&seat| game.seat == Some(seat)));
    view! {
        <Dialog title=session.select_game(words::result) class="outcome-dialog" open on_escape=move || is_away.into_iter().for_each(|is_away| is_away.set(true))>
            {move || has_won.get().then(|| view! { <Confetti /> <div class="cup" aria-hidden="true"><Icon icon=BsTrophyFill /></div> })}
            {move || why.get().map(|why| view! { <p class="hint">{why}</p> })}
            <WhatNext session figures />
        </Dialog>
    }
}
