//! The figures around the board.

use games::match_me::{MatchMeState, Mode, Run};

use crate::catalogue::t;
use crate::platform::intl;
use crate::prelude::*;
use crate::table::Stakes;
use crate::table::Table;
use crate::ui::{Stat, markup, race};

#[component]
pub fn Hud(table: Table<MatchMeState>, stakes: Stakes<MatchMeState>) -> impl IntoView {
    let mode = table.select(|view| view.settings.mode());
    changing(move || match mode.get() {
        Mode::Timed(_) => against_the_clock(table, stakes).into_any(),
        Mode::Relaxed => relaxed(table, stakes).into_any(),
        Mode::Party(players) => party(table, players.count()).into_any(),
    })
}

fn against_the_clock(table: Table<MatchMeState>, stakes: Stakes<MatchMeState>) -> impl IntoView {
    let seconds = table.select(|view| view.seconds_left.unwrap_or(0));
    view! {
        <dl class="hud">
            <div class="stat" class:urgent=move || seconds.get() <= 5>
                <dt>{t!(match_me::time)}</dt>
                <dd translate="no"><span role="timer">{move || crate::stored::words::clock(seconds.get())}</span></dd>
            </div>
            <Stat label=t!(common::score) test_id="score" value=table.select(|view| intl::number(view.score.into())) />
            {rival(table, stakes)}
        </dl>
    }
}

fn relaxed(table: Table<MatchMeState>, stakes: Stakes<MatchMeState>) -> impl IntoView {
    let pairs = table.select(|view| format!("{}/{}", view.pairs[0], view.cards.len() / 2));
    view! {
        <dl class="hud">
            <Stat label=t!(match_me::moves_label) test_id="moves" value=table.select(|view| view.moves.to_string()) />
            <Stat label=t!(match_me::pairs_label) test_id="pairs" value=pairs />
            {rival(table, stakes)}
        </dl>
    }
}

fn rival(table: Table<MatchMeState>, stakes: Stakes<MatchMeState>) -> AnyView {
    changing(move || {
        let run = stakes
            .challenge()
            .and_then(|link| Run::read(&link.run?, link.settings, &link.seed?, link.to_beat?));
        let lanes = |run: Run| {
            let (own, pairs) =
                (table.select(|view| view.pairs[0]), table.select(|view| view.cards.len() as u32 / 2));
            race(own.into(), table.select(move |view| run.pairs_by(view) as u32).into(), pairs.into())
        };
        run.map(lanes).into_any()
    })
}

fn party(table: Table<MatchMeState>, players: usize) -> impl IntoView {
    let turn = table.select(|view| view.turn);
    let seat = move |player: usize| {
        let pairs = table.select(move |view| view.pairs.get(player).copied().unwrap_or(0));
        view! {
            <li aria-current=move || (turn.get() == player).then_some("true")>
                <span>{move || table.person(player).name}</span>
                " "
                <b translate="no">{move || pairs.get().to_string()}</b>
            </li>
        }
    };
    view! { <ul class="hud seats" aria-label=t!(match_me::pairs_found)>{(0..players).map(seat).collect_view()}</ul> }
}

#[component]
pub fn Bonus(table: Table<MatchMeState>) -> impl IntoView {
    let has_clock = table.select(|view| view.seconds_left.is_some());
    let on = table.select(|view| view.bonus);
    view! {
        <Show when=move || has_clock.get()>
            <p class="bonus" data-testid="bonus" data-on=move || on.get()>
                <span class="bonus-face" aria-hidden="true" {..markup(include_str!("smiley.svg"))}></span>
                <span>{move || if on.get() { t!(match_me::bonus_on) } else { t!(match_me::bonus_off) }}</span>
            </p>
        </Show>
    }
}
