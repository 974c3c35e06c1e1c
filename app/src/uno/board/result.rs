//! The end of a round or a match: who has won, and what that comes to.

use games::Seed;
use games::records::Report;
use games::uno::{RoundResult, UnoState, View};
use icondata_bs::BsTrophyFill;

use super::standings::standings;
use crate::catalogue::t;
use crate::links::Link;
use crate::prelude::*;
use crate::stored::Storable;
use crate::table::{Names, Table};
use crate::ui::{Dialog, Icon, effect, markup};
use crate::uno::board_state::BoardState;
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
        <div aria-hidden="true" class="medal">{emblem(&view, &table.names())}</div>
        {standings(&view, result, &table.names())}
        {ways_on.run()}
    }
}

pub fn heading(view: &View, names: &Names) -> String {
    let (winners, round) = (view.winners(), view.round);
    let Some((result, &first)) = view.result.as_ref().zip(winners.first()) else { return String::new() };
    let (player, partner) = (names.of(first), winners.get(1).map(|&seat| names.of(seat).name));
    match (view.table.rules.is_match, result.ends_match, partner) {
        (false, _, None) => t!(uno::wins, player),
        (true, false, None) => t!(uno::wins_round, player, round),
        (true, true, None) => t!(uno::wins_match, player),
        (false, _, Some(partner)) => t!(uno::pair_wins, player, partner),
        (true, false, Some(partner)) => t!(uno::pair_wins_round, player, partner, round),
        (true, true, Some(partner)) => t!(uno::pair_wins_match, player, partner),
    }
}

/// A trophy for the viewer, and anyone else's face.
pub fn emblem(view: &View, names: &Names) -> AnyView {
    let winner = view.winners().first().copied().unwrap_or_default();
    match view.is_viewer(winner) {
        true => view! { <Icon icon=BsTrophyFill /> },
        false => {
            view! { <span {..markup(cast::face_at(&view.settings, names, winner).drawn(Mood::Joyful))}></span> }
        }
    }
}

/// The line that is shared of a game for several people.
pub fn together(view: &View, link: &Link<UnoState>, report: &Report, names: &Names) -> Option<String> {
    let winners = Some(view.winners()).filter(|_| view.settings.shares_device())?;
    let score = view.seats[*winners.first()?].score;
    let (deal, game, date) = crate::stored::words::deal(&LISTING, link.seed.as_ref(), report.daily);
    let player = names.of(winners[0]);
    Some(match winners.get(1) {
        Some(&seat) => t!(
            uno::share_pair,
            deal,
            game,
            date,
            name = player.name,
            partner = names.of(seat).name,
            count = score
        ),
        None => t!(uno::share_together, deal, game, date, player, count = score),
    })
}

pub fn tally(view: &View) -> String {
    let View { settings, hinted, .. } = *view;
    if settings.shares_device() {
        return t!(uno::counted_apart).into();
    }
    let records = UnoState::RECORDS.read().unwrap_or_default();
    let (won, played) = records.won_and_played_against(settings.category(hinted));
    if settings.rules_in_play().teams {
        return t!(uno::tally_with_a_partner, won, played);
    }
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
