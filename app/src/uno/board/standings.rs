//! A round's figures: the hands that were left, the points, and a match's scores.

use games::uno::{Length, RoundResult, Seat, View};

use super::seats::race_share;
use crate::catalogue::{all_of, t};
use crate::prelude::*;
use crate::table::Names;
use crate::ui::markup;
use crate::uno::card_list::small_cards;
use crate::uno::seating::{badges, cast};

/// The winner first, and then any partner. Each losing hand turns over in its turn, and its points are added to the
/// winner's. Where play went on, everyone is in their place.
pub fn standings(view: &View, result: &RoundResult, names: &Names) -> impl IntoView + use<> {
    let (table, winner) = (view.table, result.winner);
    let mut in_order: Vec<Seat> = (0..table.seats).map(|step| (winner + step) % table.seats).collect();
    in_order.sort_by_key(|&seat| (table.places[seat], !table.are_on_a_side(winner, seat)));
    let is_counted = |seat| !table.rules.play_on && !table.are_on_a_side(winner, seat);
    let sums = in_order.iter().scan(0, |sum, &seat| {
        *sum += if is_counted(seat) { result.hands[seat].points() } else { 0 };
        Some(*sum)
    });
    let counting: Vec<_> = sums.map(|count| t!(uno::points_gained, count)).collect();
    let gain = |seat| table.points_for(seat, &result.hands);
    let row = |(step, &seat): (usize, &Seat)| {
        let (hand, gained) = (result.hands[seat], t!(uno::points_gained, count = gain(seat)));
        let points = match table.rules.play_on {
            true => view! { <span class="worth">{gained}</span> },
            false if seat == winner => {
                view! { <span class="gain"><span>{gained}</span><i aria-hidden="true" data-counting=counting.join("\n")></i></span> }
            }
            false => is_counted(seat)
                .then(|| view! { <span class="worth">{hand.points().to_string()}</span> })
                .into_any(),
        };
        view! {
            <li style=("--step", step.to_string()) class:own=view.is_viewer(seat)>
                {table.rules.play_on.then(|| view! { <span class="rank" data-testid="place">{table.places[seat].to_string()}</span> })}
                {cast::portrait(&view.settings, names, seat)}
                <span class="team-mark" aria-hidden="true" {..markup(badges::at(&table, seat))}></span>
                <b dir="auto">{names.of(seat).name}</b>
                {small_cards(hand)}
                {points}
            </li>
        }
    };
    let total = |&seat: &Seat| {
        let score = view.seats[seat].score;
        let mut side: Vec<_> = [seat].into_iter().chain(table.partner_of(seat)).collect();
        if side.last().is_some_and(|&last| view.is_viewer(last)) {
            side.reverse();
        }
        let side = side.into_iter().map(|seat| names.of(seat).name);
        let figure = match table.rules.length {
            Length::Points(goal) => format!("{score} / {goal}"),
            Length::Rounds(_) => score.to_string(),
        };
        view! {
            <span style=("--before", race_share(view, score.saturating_sub(gain(seat))).to_string()) style=("--race", race_share(view, score).to_string())>
                <b dir="auto">{all_of(side)}</b>
                " "
                <bdi class="total">{figure}</bdi>
            </span>
        }
    };
    let is_first_of_its_side =
        |&&seat: &&Seat| (seat + table.seats - winner) % table.seats < table.seats / 2 || !table.rules.teams;
    let totals = || view! { <li class="totals" class:in-pairs=table.rules.teams>{progress(view)} {in_order.iter().filter(is_first_of_its_side).map(total).collect_view()}</li> };
    view! {
        <ul class="dialog-scroll standings" class:many={table.seats > 5} tabindex="0" aria-label=t!(uno::hands_and_points) style=("--steps", (table.seats - 1).to_string()) style=("--half", table.seats.div_ceil(2).to_string())>
            // First, so that no long hand pushes a score out of view.
            {table.rules.is_match.then(totals)}
            {in_order.iter().enumerate().map(row).collect_view()}
        </ul>
    }
}

/// Of a match of so many rounds, while it goes on.
fn progress(view: &View) -> Option<AnyView> {
    let Length::Rounds(rounds) = view.table.rules.length else { return None };
    let line = match view.round < rounds.into() {
        true => t!(uno::after_round, round = view.round, rounds),
        false => t!(uno::lead_is_shared).into(),
    };
    view.result.as_ref().filter(|result| !result.ends_match).map(|_| view! { <p>{line}</p> })
}
