//! The end of a round or a match: the winner, the hands that were left, and the scores.

use games::Seed;
use games::records::Report;
use games::uno::{MATCH_POINTS, RoundResult, Seat, UnoState, View};
use icondata_bs::BsTrophyFill;

use super::seats::race_share;
use crate::catalogue::t;
use crate::links::Link;
use crate::prelude::*;
use crate::stored::Storable;
use crate::table::{Names, Table};
use crate::ui::{Dialog, Icon, effect, markup};
use crate::uno::board_state::BoardState;
use crate::uno::card_list::small_cards;
use crate::uno::seating::cast;
use crate::uno::seating::mood::Mood;
use crate::uno::{LISTING, slugs};

#[component]
pub fn ResultDialog(
    table: Table<UnoState>,
    state: BoardState,
    after_match: ViewFn,
    after_round: ViewFn,
) -> impl IntoView {
    let is_away = state.is_result_away;
    let result = table.select(|view| view.result.clone());
    let title = table.select(move |view| heading(view, &table.names()));
    effect(move || {
        result.with(|_| ());
        is_away.set(false);
    });
    let open = Signal::derive(move || {
        result.read().is_some() && !state.is_in_finale.get() && !state.is_paused() && !is_away.get()
    });
    let ways_on = StoredValue::new([after_round, after_match]);
    let content = move |result: RoundResult| {
        summary(table, &result, ways_on.read_value()[usize::from(result.ends_match)].clone())
    };
    view! {
        <Dialog title class="result" open on_escape=move || is_away.set(true)>
            {move || result.get().map(|result| untrack(|| content(result)))}
        </Dialog>
    }
}

fn summary(table: Table<UnoState>, result: &RoundResult, ways_on: ViewFn) -> impl IntoView + use<> {
    let view = table.peek(Clone::clone);
    view! {
        <div aria-hidden="true" class="medal">{emblem(&view, &table.names(), result.winner)}</div>
        {standings(&view, result, &table.names())}
        {ways_on.run()}
    }
}

pub fn heading(view: &View, names: &Names) -> String {
    let Some(RoundResult { winner, ends_match, .. }) = view.result else { return String::new() };
    let player = names.of(winner);
    match (view.settings.rules.to_500, ends_match) {
        (false, _) => t!(uno::wins, player),
        (true, false) => t!(uno::wins_round, player, round = view.round),
        (true, true) => t!(uno::wins_match, player),
    }
}

/// A trophy for the viewer, and anyone else's face.
pub fn emblem(view: &View, names: &Names, winner: Seat) -> AnyView {
    match view.is_viewer(winner) {
        true => view! { <Icon icon=BsTrophyFill /> },
        false => {
            view! { <span {..markup(cast::face_at(&view.settings, names, winner).drawn(Mood::Joyful))}></span> }
        }
    }
}

/// The winner first. Each other hand turns over in its turn, and its points are added to the winner's.
pub fn standings(view: &View, result: &RoundResult, names: &Names) -> impl IntoView + use<> {
    let (winner, seats) = (result.winner, result.hands.len());
    let in_order = || (0..seats).map(|step| (winner + step) % seats);
    let sums = in_order().skip(1).scan(0, |sum, seat| {
        *sum += result.hands[seat].points();
        Some(*sum)
    });
    let counting: Vec<_> = [0].into_iter().chain(sums).map(|count| t!(uno::points_gained, count)).collect();
    let row = |(step, seat): (usize, Seat)| {
        let hand = result.hands[seat];
        let points = match seat == winner {
            true => {
                view! { <span class="gain"><span>{t!(uno::points_gained, count = result.points)}</span><i aria-hidden="true" data-counting=counting.join("\n")></i></span> }
            }
            false => view! { <span class="worth">{hand.points().to_string()}</span> },
        };
        view! {
            <li style=("--step", step.to_string())>
                {cast::portrait(&view.settings, names, seat)}
                <b dir="auto">{names.of(seat).name}</b>
                {small_cards(hand)}
                {points}
            </li>
        }
    };
    let total = |seat: Seat| {
        let score = view.seats[seat].score;
        let before = score - if seat == winner { result.points.min(score) } else { 0 };
        view! {
            <span style=("--before", race_share(before)) style=("--race", race_share(score))>
                <b dir="auto">{names.of(seat).name}</b>
                " "
                <bdi class="total">{format!("{score} / {MATCH_POINTS}")}</bdi>
            </span>
        }
    };
    view! {
        <ul class="dialog-scroll standings" tabindex="0" aria-label=t!(uno::hands_and_points) style=("--steps", (seats - 1).to_string())>
            // First, so that no long hand pushes a score out of view.
            {view.settings.rules.to_500.then(|| view! { <li class="totals">{in_order().map(total).collect_view()}</li> })}
            {in_order().enumerate().map(row).collect_view()}
        </ul>
    }
}

/// The line that is shared of a game for several people.
pub fn together(view: &View, link: &Link<UnoState>, report: &Report, names: &Names) -> Option<String> {
    let winner = view.result.as_ref().filter(|_| view.settings.shares_device())?.winner;
    let (deal, game, date) = crate::stored::words::deal(&LISTING, link.seed.as_ref(), report.daily);
    Some(t!(
        uno::share_together,
        deal,
        game,
        date,
        player = names.of(winner),
        count = view.seats[winner].score
    ))
}

pub fn tally(view: &View) -> String {
    let View { settings, hinted, .. } = *view;
    if settings.shares_device() {
        return t!(uno::counted_apart).into();
    }
    let records = UnoState::RECORDS.read().unwrap_or_default();
    let (won, played) = records.won_and_played_against(settings.category(hinted));
    let (count, level) = (settings.bots(), settings.level().map_or("mixed", slugs::level));
    t!(uno::tally, won, played, count, level, hints = hinted)
}

/// Of the game of this deal that has just been finished, if it was rated.
pub fn rating(seed: &Seed) -> Option<AnyView> {
    let [before, rating] = UnoState::RECORDS.read()?.rating_change(seed)?;
    let way = ["down", "same", "up"][(rating.cmp(&before) as i8 + 1) as usize];
    Some(
        view! { <p class="rating" data-testid="rating">{t!(uno::new_rating, way, rating, by = rating.abs_diff(before))}</p> },
    )
}
