//! What a room puts under UNO's standings, between rounds and after the last.

use std::cmp::Reverse;

use games::save::Saved;
use games::uno::{Action, UnoState};

use crate::catalogue::t;
use crate::platform::storage::Slot;
use crate::platform::{address, device};
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::room::playing::afterwards::WhatNext;
use crate::room::playing::standings::in_order;
use crate::room::playing::table::Online;
use crate::room::settings::LeaveButton;
use crate::room::waiting::{Wait, WaitNote, break_time_left, is_viewer_awaited};
use crate::room::wire::Unread;
use crate::stored::online::{Pace, ROOM_PLAY, RoomPlay};
use crate::table::Table;
use crate::ui::effect;
use crate::uno::reviewed::{REVIEWED, Reviewed, review_address};
use crate::uno::seating::cast;

impl Saved for Reviewed<Unread> {
    const VERSION: u32 = <Reviewed>::VERSION;
}

/// Not of a round so long that the room sends only its end, nor on a screen, whose remote can't leave another tab.
fn review(session: Session, table: Table<UnoState>) -> Option<AnyView> {
    let record = session.peek(|view| view.game.as_ref()?.record.clone()).filter(|_| !session.is_screen)?;
    let reviewed = Reviewed::new(record, &untrack(|| table.names()), address::path());
    let reviewed = Reviewed { people: Some(cast::seated()), ..reviewed };
    let hand_over = move |_| Slot::new(REVIEWED.key).write(&reviewed);
    // To leave a room's page would be to leave its seat to a bot.
    let warning = t!(common::opens_in_new_tab, label = t!(uno::review));
    Some(
        view! { <a class="button" href=review_address() target="_blank" title=warning on:click=hand_over>{t!(uno::review)}</a> },
    )
}

pub fn after_match(session: Session, table: Table<UnoState>) -> AnyView {
    view! { <WhatNext session also=move || review(session, table) /> }
}

pub fn after_round(session: Session, table: Table<UnoState>, menu_open: RwSignal<bool>) -> AnyView {
    let is_ready = table.select(|view| view.viewer.is_none_or(|seat| view.seats[seat].is_ready));
    let has_a_seat = table.peek(|view| view.viewer.is_some());
    let go_on = move |_| {
        if !is_ready.get_untracked() {
            table.send(Action::Continue);
        }
    };
    view! {
        <WaitNote session wait=Wait::for_the_next_round with_remarks=true />
        <div class="between-rounds costly">
            {has_a_seat.then(|| view! {
                <button type="button" class="button primary" autofocus aria-disabled=move || is_ready.get().then_some("true") on:click=go_on>
                    {t!(uno::next_round)}
                </button>
            })}
            {review(session, table)}
            <button type="button" class="button" on:click=move |_| menu_open.set(true)>{t!(common::menu)}</button>
            <LeaveButton session class="button" />
        </div>
    }
}

/// A review opens in another tab, from which the table can't be seen.
pub fn keep_reviews_told(session: Session, table: Table<UnoState>) {
    let is_round_over = table.select(|view| view.result.is_some());
    let pace = session.select_game(move |game| match is_round_over.get() {
        _ if game.winners.is_some() => None,
        true => Some(Pace::BetweenRounds(break_time_left(game).map(|left| {
            let end = session.view_came_at.get_value() + left;
            device::moment().time + end.saturating_sub(device::now()) as i64
        }))),
        false => Some(if is_viewer_awaited(game) { Pace::YourTurn } else { Pace::Playing }),
    });
    effect(move || {
        ROOM_PLAY.replace(pace.get().map(|pace| RoomPlay { path: address::path(), pace }).as_ref())
    });
    on_cleanup(|| ROOM_PLAY.replace(None));
}

/// Of a match that the room has ended, which has no result of the table's own.
pub fn scores(session: Session) -> AnyView {
    let game = session.peek(|view| view.game.clone());
    let Some((game, view)) = game.and_then(|game| Some((game.clone(), UnoState::view_in(&game)?))) else {
        return ().into_any();
    };
    let names = UnoState::names_in(&game);
    let line = |seat: usize| {
        let points = t!(common::mark, unit = "points", count = view.seats[seat].score);
        view! { <li><b dir="auto" translate="no">{names.of(seat).name}</b> " " {points}</li> }
    };
    let seats = (0..view.seats.len()).filter(|_| view.settings.rules.is_match);
    let seats = in_order(seats, |seat| Reverse(view.seats[seat].score));
    (!seats.is_empty()).then(|| view! { <ul class="scores-so-far" data-testid="scores">{seats.into_iter().map(line).collect_view()}</ul> }).into_any()
}
