//! How everyone is getting on, in a lane each, and where they came.

use games::model::Seat;
use rooms::{Face, Game, Kind, Mark, Progress, Ranking};

use crate::catalogue::{side_by_side, t};
use crate::prelude::*;
use crate::room::as_host::{AsHost, Part};
use crate::room::connection::session::Session;
use crate::room::people::portrait;
use crate::room::wire::{GameView, RoomView};
use crate::room::words;

const PODIUM: usize = 3;

#[derive(Default)]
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
    /// If not, it is only a name.
    is_told: bool,
}

pub fn has_podium(view: &RoomView) -> bool {
    view.choice.podium && view.game.as_ref().is_some_and(|game| game.kind.is_for_all())
}

/// All but those whom the host has removed.
fn counted(game: &GameView) -> impl Iterator<Item = (Seat, Progress)> {
    game.scene.progress.iter().copied().enumerate().filter(|&(seat, _)| !game.seats[seat].removed)
}

/// The library's sort would cost every guest 2 kB.
pub fn in_order<K: Ord>(seats: impl Iterator<Item = Seat>, key: impl Fn(Seat) -> K) -> Vec<Seat> {
    let mut sorted = Vec::new();
    for seat in seats {
        sorted.insert(sorted.partition_point(|&other| key(other) <= key(seat)), seat);
    }
    sorted
}

/// Best first.
fn ranked(game: &GameView) -> Vec<Seat> {
    let rank = |Progress { place, done, .. }| place.unwrap_or(usize::MAX - done);
    in_order(counted(game).map(|(seat, _)| seat), |seat| rank(game.scene.progress[seat]))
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
    let count = |holds: fn(Progress) -> bool| counted(game).filter(|&(_, progress)| holds(progress)).count();
    let all = count(|_| true);
    match game.kind.game() {
        Game::Simon => t!(room::still_in, count = count(|one| !one.out), all),
        _ => t!(room::finished, count = count(|one| one.done == one.of), all),
    }
}

fn has_ranked_result(game: &GameView) -> bool {
    game.kind.is_for_all() || game.kind == Kind::Turns
}

fn figures(game: &GameView, ranking: Ranking, seat: Seat) -> String {
    let (Progress { done, of, out, moves, time, .. }, is_over) =
        (game.scene.progress[seat], game.winners.is_some());
    match (game.kind, time.zip(moves)) {
        (Kind::LastOneStanding, _) if is_over || out => t!(room::reached_level, level = of),
        (Kind::LastOneStanding | Kind::AddOne, _) => String::new(),
        (_, Some((time, count))) => {
            let (time, moves) = (words::race_time(time), t!(common::mark, unit = "moves", count));
            side_by_side(if ranking == Ranking::Moves { [moves, time] } else { [time, moves] })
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
    let mut seats: Vec<Seat> =
        ranked(game).into_iter().filter(|&seat| (is_over || has_podium) && is_told(seat)).collect();
    for (seat, progress) in counted(game) {
        if !seats.contains(&seat) && (is_over || !has_podium || !progress.out) {
            seats.push(seat);
        }
    }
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
            figures: figures(game, view.choice.race.ranking, seat),
            is_told: true,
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
    let item = |Lane { seat, name, face, place, share, figures, is_own, is_turn, is_out, is_told }| {
        let place = place.map(|place| place.to_string());
        view! {
            <li data-seat=seat.to_string() data-place=place.clone() aria-current=is_turn.then_some("true") class:own=is_own class:out=is_out class:unranked=!is_told style=("--done", share.to_string())>
                <span class="place">{place.clone().unwrap_or_default()}</span>
                {portrait(face)}
                " "
                <b dir="auto" translate="no">{name}</b>
                " "
                <small>{figures}</small>
            </li>
        }
    };
    changing(move || {
        let lanes = session.read(lanes);
        let count = lanes.len();
        let is_the_one = session.peek(|view| {
            view.game.iter().any(|game| is_result == (game.winners.is_some() && has_ranked_result(game)))
        });
        view! {
            <ul
                class="ranks"
                aria-label=t!(room::standings)
                data-testid=is_the_one.then_some("standings")
                style=("--lanes", count.to_string())
                data-columns=count.div_ceil(10).to_string()
            >
                {lanes.into_iter().map(item).collect_view()}
            </ul>
        }
    })
}

/// The viewer's own place and figures, once they have any.
pub fn own_result(session: Session) -> AnyView {
    let lines = |game: &GameView| {
        let Mark { place, pairs, moves, par, time, level, .. } = game.mark?;
        let figures = [
            place.map(|place| t!(room::own_place, place, all = counted(game).count())),
            time.map(words::race_time),
            pairs.filter(|_| time.is_none()).map(|count| t!(common::mark, unit = "pairs", count)),
            moves.map(|count| t!(common::mark, unit = "moves", count)),
            level.map(|level| t!(room::reached_level, level)),
        ];
        let (figures, par) =
            (side_by_side(figures.into_iter().flatten()), par.map(|count| t!(room::par, count)));
        Some(
            view! { <p class="own-result" data-testid="own-result"><b>{figures}</b> " " <small>{par.unwrap_or_default()}</small></p> },
        )
    };
    changing(move || session.read(|view| view.game.as_ref().and_then(lines)).into_any())
}

/// At the head of a game's result.
pub fn figures_of_result(session: Session) -> AnyView {
    let is_ranked = session.peek(|view| view.game.iter().any(has_ranked_result));
    view! {
        {own_result(session)}
        // A screen has it among its buttons.
        {(!session.is_screen).then(|| view! { <AsHost session part=Part::Download /> })}
        {is_ranked.then(|| view! { <Standings session is_result=true /> })}
    }
}
