//! The figures around the board.

use games::match_me::{MatchMe, Mode};
use leptos::prelude::*;

use super::words;
use crate::driver::Driver;
use crate::ui::{Stat, player_name};

#[component]
pub fn Hud(driver: Driver<MatchMe>) -> impl IntoView {
    let mode = driver.select(|view| view.settings.mode());
    move || match mode.get() {
        Mode::Timed(_) => against_the_clock(driver).into_any(),
        Mode::Relaxed => relaxed(driver).into_any(),
        Mode::Party(players) => party(driver, players.count()).into_any(),
    }
}

fn against_the_clock(driver: Driver<MatchMe>) -> impl IntoView {
    let seconds = driver.select(|view| view.seconds_left.unwrap_or(0));
    view! {
        <dl class="hud">
            <div class="stat" class:urgent=move || seconds.get() <= 5>
                <dt>"Time"</dt>
                <dd translate="no"><span role="timer">{move || words::clock(seconds.get())}</span></dd>
            </div>
            <Stat label="Score" test_id="score" value=driver.select(|view| view.score.to_string()) />
        </dl>
    }
}

fn relaxed(driver: Driver<MatchMe>) -> impl IntoView {
    let pairs = driver.select(|view| format!("{}/{}", view.pairs[0], view.settings.difficulty.pairs()));
    view! {
        <dl class="hud">
            <Stat label="Moves" test_id="moves" value=driver.select(|view| view.moves.to_string()) />
            <Stat label="Pairs" test_id="pairs" value=pairs />
        </dl>
    }
}

fn party(driver: Driver<MatchMe>, players: usize) -> impl IntoView {
    let turn = driver.select(|view| view.turn);
    let seat = move |player: usize| {
        let pairs = driver.select(move |view| view.pairs.get(player).copied().unwrap_or(0));
        view! {
            <li aria-current=move || (turn.get() == player).then_some("true")>
                <span>{player_name(player)}</span>
                " "
                <b translate="no">{pairs}</b>
            </li>
        }
    };
    view! { <ul class="hud seats" aria-label="Pairs found">{(0..players).map(seat).collect_view()}</ul> }
}

#[component]
pub fn Bonus(driver: Driver<MatchMe>) -> impl IntoView {
    let has_clock = driver.select(|view| view.seconds_left.is_some());
    let on = driver.select(|view| view.bonus);
    view! {
        <Show when=move || has_clock.get()>
            <p class="bonus" data-testid="bonus" data-on=on>
                <span class="bonus-face" aria-hidden="true" inner_html=include_str!("smiley.svg")></span>
                <span>{move || if on.get() { "Bonus ×2" } else { "Bonus off" }}</span>
            </p>
        </Show>
    }
}
