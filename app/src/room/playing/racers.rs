//! Everyone's progress in brief, beside a board that has no seats of its own.

use rooms::{Game, Progress};

use super::standings::{has_podium, head_count, leaders};
use crate::catalogue::t;
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::room::wire::RoomView;

const MOST_SHOWN: usize = 10;

/// Whether only the leaders are shown beside the viewer.
fn is_select(view: &RoomView) -> bool {
    has_podium(view) || view.game.as_ref().is_some_and(|game| game.seats.len() > MOST_SHOWN)
}

fn shown(view: &RoomView) -> Vec<u32> {
    let Some(game) = &view.game else { return Vec::new() };
    let others = leaders(game).into_iter().filter(|&seat| game.seat != Some(seat));
    let seats: Vec<_> = match is_select(view) {
        true => game.seat.into_iter().chain(others).collect(),
        false => (0..game.seats.len()).collect(),
    };
    seats.into_iter().map(|seat| seat as u32).collect()
}

#[component]
pub fn Racers(
    session: Session,
    /// Whether the viewer's figure is the game's score.
    #[prop(optional)]
    is_score: bool,
) -> impl IntoView {
    let (seats, own) = (session.select(shown), session.peek(|view| view.game.as_ref()?.seat));
    let still_in = session.select(|view| {
        view.game
            .as_ref()
            .filter(|game| is_select(view) && game.kind.game() == Game::Simon && game.winners.is_none())
            .map(head_count)
    });
    let racer = move |seat: u32| {
        let seat = seat as usize;
        let name = session.select_game(move |game| game.seats.get(seat).and_then(|seat| seat.name.clone()));
        let progress =
            session.select_game(move |game| game.scene.progress.get(seat).copied().unwrap_or_default());
        let is_away = session.select_game(move |game| game.seats.get(seat).is_some_and(|seat| seat.stood_in));
        let has_left = session.select_game(move |game| {
            game.seats.get(seat).is_some_and(|seat| seat.stood_in && seat.member.is_none())
        });
        let in_words = move || {
            let Progress { done, of, out, .. } = progress.get();
            let state = if out || has_left.get() {
                "out"
            } else if is_away.get() {
                "away"
            } else {
                "playing"
            };
            t!(room::racer_progress, state, done, of)
        };
        view! {
            <li
                data-seat=seat.to_string()
                aria-current=move || progress.get().turn.then_some("true")
                class:own={own == Some(seat)}
                class:out=move || progress.get().out || is_away.get()
                style=("--done", move || progress.with(|now| now.done * 100 / now.of.max(1)).to_string())
            >
                <span dir="auto">{move || name.get()}</span>
                " "
                <b aria-hidden="true" data-testid=(is_score && own == Some(seat)).then_some("score")>{move || progress.get().done.to_string()}</b>
                <span class="visually-hidden">{in_words}</span>
            </li>
        }
    };
    view! {
        <ul class="racers" class:many={move || seats.read().len() > 4} translate="no" data-testid="seats" aria-label=t!(common::players)>
            <For keys=seats item=racer />
            {move || still_in.get().map(|count| view! { <li class="head-count">{count}</li> })}
        </ul>
    }
}
