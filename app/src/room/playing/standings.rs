//! How everyone is getting on, in a lane each, and where they came.

use std::cmp::Reverse;

use games::model::Seat;
use rooms::{Face, Game, Kind, Mark, Progress};

use crate::catalogue::{side_by_side, t};
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::room::people::portrait;
use crate::room::wire::{GameView, RoomView};
use crate::room::words;
use crate::ui::memo;

const PODIUM: usize = 3;

#[derive(Clone, Default, PartialEq)]
struct Lane {
    seat: Seat,
    name: String,
    face: Face,
    place: Option<usize>,
    /// Of the way, in per cent.
    share: usize,
    figures: String,
    is_own: bool,
    is_turn: bool,
    is_out: bool,
}

pub fn has_podium(view: &RoomView) -> bool {
    view.choice.podium && view.game.as_ref().is_some_and(|game| game.kind.is_for_all())
}

/// Best first, and without those whom the host has removed.
fn ranked(game: &GameView) -> Vec<Seat> {
    let mut seats: Vec<Seat> =
        (0..game.scene.progress.len()).filter(|&seat| !game.seats[seat].removed).collect();
    seats.sort_by_key(|&seat| {
        (game.scene.progress[seat].place.unwrap_or(usize::MAX), Reverse(game.scene.progress[seat].done))
    });
    seats
}

/// The first three, once they have done anything to be that.
pub fn leaders(game: &GameView) -> Vec<Seat> {
    let is_racing = game.kind == Kind::Race && game.winners.is_none();
    let has_earned_it = |&seat: &Seat| {
        game.scene.progress[seat].place.is_some() || is_racing && game.scene.progress[seat].done > 0
    };
    ranked(game).into_iter().filter(has_earned_it).take(PODIUM).collect()
}

/// How many have finished, or are still in.
pub fn head_count(game: &GameView) -> String {
    let progress: Vec<Progress> = ranked(game).into_iter().map(|seat| game.scene.progress[seat]).collect();
    let (all, count) =
        (progress.len(), |holds: fn(&&Progress) -> bool| progress.iter().filter(holds).count());
    match game.kind.game() {
        Game::Simon => t!(room::still_in, count = count(|one| !one.out), all),
        _ => t!(room::finished, count = count(|one| one.done == one.of), all),
    }
}

fn figures(game: &GameView, seat: Seat) -> String {
    let (Progress { done, of, out, moves, time, .. }, is_over) =
        (game.scene.progress[seat], game.winners.is_some());
    match (game.kind, time.zip(moves)) {
        (Kind::LastOneStanding, _) if is_over || out => t!(room::reached_level, level = of),
        (Kind::LastOneStanding | Kind::AddOne, _) => String::new(),
        (_, Some((time, count))) => {
            side_by_side([words::race_time(time), t!(common::mark, unit = "moves", count)])
        }
        _ if game.seats[seat].stood_in && !is_over => t!(room::is_away).into(),
        _ => t!(common::mark, unit = "pairs", count = done),
    }
}

/// During a game lanes stay where they are, so that everyone can find their own. With a podium, only the first three
/// have figures, and the rest are names in no order of merit.
fn lanes(view: &RoomView) -> Vec<Lane> {
    let Some(game) = &view.game else { return Vec::new() };
    let (has_podium, is_over, leaders) = (has_podium(view), game.winners.is_some(), leaders(game));
    let is_told =
        |seat: Seat| !has_podium || leaders.contains(&seat) || game.scene.progress[seat].place.is_some();
    let mut seats = ranked(game);
    seats.retain(|&seat| is_over || !has_podium || !game.scene.progress[seat].out);
    seats.sort_by_key(|&seat| (!is_told(seat) || !is_over && !has_podium).then_some(seat));
    let lane = |seat: Seat| {
        let (Progress { done, of, turn, out, place, .. }, holder) =
            (game.scene.progress[seat], &game.seats[seat]);
        let (name, face) = (holder.name.clone().unwrap_or_default(), holder.face.unwrap_or_default());
        let named = Lane { seat, name, face, is_own: game.seat == Some(seat), ..Lane::default() };
        if !is_told(seat) {
            return named;
        }
        let has_bar = game.kind.game() == Game::MatchMe || !is_over && !out;
        let share = if has_bar { done * 100 / of.max(1) } else { 0 };
        Lane {
            place,
            share,
            figures: figures(game, seat),
            is_turn: turn && !is_over,
            is_out: out && !is_over,
            ..named
        }
    };
    seats.into_iter().map(lane).collect()
}

#[component]
pub fn Standings(
    session: Session,
    /// Whether it is the result's, and not the table's.
    #[prop(optional)]
    is_result: bool,
) -> impl IntoView {
    let lanes = session.select(lanes);
    let seats = memo(move || lanes.read().iter().map(|lane| lane.seat as u32).collect::<Vec<_>>());
    let is_the_one =
        session.select_game(move |game| is_result == (game.winners.is_some() && game.kind.is_for_all()));
    let item = move |seat: u32| {
        let lane = memo(move || {
            lanes.read().iter().find(|lane| lane.seat == seat as usize).cloned().unwrap_or_default()
        });
        let face = memo(move || lane.read().face);
        view! {
            <li
                data-seat=seat.to_string()
                data-place=move || lane.read().place.map(|place| place.to_string())
                aria-current=move || lane.read().is_turn.then_some("true")
                class:own=move || lane.read().is_own
                class:out=move || lane.read().is_out
                style=("--done", move || lane.read().share.to_string())
            >
                <span class="place">{move || lane.read().place.map(|place| place.to_string())}</span>
                {changing(move || portrait(face.get()))}
                " "
                <b dir="auto" translate="no">{move || lane.read().name.clone()}</b>
                " "
                <small>{move || lane.read().figures.clone()}</small>
            </li>
        }
    };
    view! {
        <ul
            class="ranks"
            aria-label=t!(room::standings)
            data-testid=move || is_the_one.get().then_some("standings")
            style=("--lanes", move || seats.read().len().to_string())
            data-columns=move || seats.read().len().div_ceil(10).to_string()
        >
            <For keys=seats item />
        </ul>
    }
}

/// The viewer's own place and figures, once they have any.
#[component]
pub fn OwnResult(session: Session) -> impl IntoView {
    let result = session.select_game(|game| {
        let Mark { place, pairs, moves, par, time, level, .. } =
            game.mark.filter(|_| game.kind != Kind::Uno)?;
        let figures = [
            place.map(|place| t!(room::own_place, place, all = ranked(game).len())),
            time.map(words::race_time),
            pairs.filter(|_| time.is_none()).map(|count| t!(common::mark, unit = "pairs", count)),
            moves.map(|count| t!(common::mark, unit = "moves", count)),
            level.map(|level| t!(room::reached_level, level)),
        ];
        Some((side_by_side(figures.into_iter().flatten()), par))
    });
    changing(move || {
        let lines = |(figures, par): (String, Option<u32>)| {
            view! {
                <p class="own-result" data-testid="own-result"><b>{figures}</b> " " {par.map(|count| view! { <small>{t!(room::par, count)}</small> })}</p>
            }
        };
        result.get().map(lines).into_any()
    })
}
