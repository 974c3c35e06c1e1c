//! Everyone's progress, in a game whose board has no seats of its own.

use rooms::Progress;

use super::connection::session::Session;
use crate::catalogue::t;
use crate::prelude::*;

#[component]
pub fn Racers(
    session: Session,
    /// Whether the viewer's figure is the game's score.
    #[prop(optional)]
    is_score: bool,
) -> impl IntoView {
    let (count, own) =
        session.peek(|view| view.game.as_ref().map_or((0, None), |game| (game.seats.len(), game.seat)));
    let racer = move |seat: usize| {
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
    view! { <ul class="racers" class:many={count > 4} translate="no" data-testid="seats" aria-label=t!(common::players)>{(0..count).map(racer).collect_view()}</ul> }
}
