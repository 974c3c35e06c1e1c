//! After a game: the tally, and what to play next.

use icondata_bs::BsTrophyFill;
use rooms::Command;

use super::connection::session::Session;
use super::menu::LeaveButton;
use super::people::People;
use super::waiting::{Wait, WaitNote};
use super::words;
use crate::catalogue::t;
use crate::prelude::*;
use crate::ui::{Confetti, Dialog, Icon};

#[component]
pub fn WhatNext(session: Session, #[prop(optional, into)] also: ViewFn) -> impl IntoView {
    let (is_host, number) = (session.select(|view| view.is_host()), session.select_game(|game| game.number));
    let is_idle = session
        .select(|view| view.member(view.you).is_some_and(|you| you.wants_rematch) || view.next_seats() < 2);
    view! {
        // Focused first, so that a key that was meant for the game asks for nothing.
        <div class="dialog-scroll tally" tabindex="0" autofocus role="group" aria-labelledby="tally">
            <h3 id="tally">{t!(room::tally)}</h3>
            <People session />
        </div>
        <WaitNote session wait=Wait::for_a_rematch with_remarks=true />
        <div class="what-next costly">
            <button type="button" class="button primary" aria-disabled=move || is_idle.get().then_some("true") on:click=move |_| session.ask(Command::Rematch)>
                {t!(room::rematch)}
            </button>
            {also.run()}
            <Show when=is_host>
                <button type="button" class="button" on:click=move |_| session.ask(Command::EndGame(number.get()))>{t!(room::another_game)}</button>
            </Show>
            <LeaveButton session class="button" />
        </div>
    }
}

/// For a game that has no result of its own. With `is_away`, Escape puts it away, for a look at the board.
#[component]
pub fn ResultDialog(session: Session, #[prop(optional)] is_away: Option<RwSignal<bool>>) -> impl IntoView {
    let is_over = session.select_game(|game| game.winners.is_some());
    let is_cut_short = session.select_game(|game| game.cut_short);
    let open = Signal::derive(move || is_over.get() && !is_away.is_some_and(|is_away| is_away.get()));
    let has_won =
        session.select_game(|game| game.winners.iter().flatten().any(|&seat| game.seat == Some(seat)));
    view! {
        <Dialog title=session.select_game(words::result) class="outcome-dialog" open on_escape=move || is_away.into_iter().for_each(|is_away| is_away.set(true))>
            {move || has_won.get().then(|| view! { <Confetti /> <div class="cup" aria-hidden="true"><Icon icon=BsTrophyFill /></div> })}
            {move || is_cut_short.get().then(|| view! { <p class="hint">{t!(room::cut_short)}</p> })}
            <WhatNext session />
        </Dialog>
    }
}
