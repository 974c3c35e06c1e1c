//! Everyone's progress in brief, beside a board that has no seats of its own.

use games::model::Seat;
use rooms::{Game, Progress};

use super::standings::{has_podium, head_count, leaders};
use crate::catalogue::t;
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::room::wire::{GameView, RoomView};

const MOST_SHOWN: usize = 10;

/// Whether only the leaders are shown beside the viewer.
fn is_select(view: &RoomView) -> bool {
    has_podium(view) || view.game.as_ref().is_some_and(|game| game.seats.len() > MOST_SHOWN)
}

fn shown(view: &RoomView, game: &GameView) -> Vec<Seat> {
    let others = leaders(game).into_iter().filter(|&seat| game.seat != Some(seat));
    match is_select(view) {
        true => game.seat.into_iter().chain(others).collect(),
        false => (0..game.seats.len()).collect(),
    }
}

#[component]
pub fn Racers(
    session: Session,
    /// Whether the viewer's figure is the game's score.
    #[prop(optional)]
    is_score: bool,
) -> impl IntoView {
    let list = move |view: &RoomView| {
        let game = view.game.as_ref()?;
        let seats = shown(view, game);
        let is_counted = is_select(view) && game.kind.game() == Game::Simon && game.winners.is_none();
        Some(view! {
            <ul class="racers" class:many={seats.len() > 4} translate="no" data-testid="seats" aria-label=t!(common::players)>
                {seats.iter().map(|&seat| racer(game, seat, is_score)).collect_view()}
                {is_counted.then(|| view! { <li class="head-count">{head_count(game)}</li> })}
            </ul>
        })
    };
    changing(move || session.read(list).into_any())
}

fn racer(game: &GameView, seat: Seat, is_score: bool) -> AnyView {
    // The room may have gone on to UNO, which has none, before this goes.
    let Progress { done, of, turn, out, .. } = game.scene.progress.get(seat).copied().unwrap_or_default();
    let (holder, is_own) = (&game.seats[seat], game.seat == Some(seat));
    let state = match holder.member {
        _ if out => "out",
        _ if !holder.stood_in || done == of => "playing",
        None => "out",
        Some(_) => "away",
    };
    view! {
        <li data-seat=seat.to_string() aria-current=turn.then_some("true") class:own=is_own class:out={state != "playing"} style=("--done", (done * 100 / of.max(1)).to_string())>
            <span dir="auto">{holder.name.clone().unwrap_or_default()}</span>
            " "
            <b aria-hidden="true" data-testid=(is_score && is_own).then_some("score")>{done.to_string()}</b>
            <span class="visually-hidden">{t!(room::racer_progress, state, done, of)}</span>
        </li>
    }
}
