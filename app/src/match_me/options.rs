//! The options that the start page shares with rooms and decks.

use games::match_me::{Difficulty, Pictures, Players};

use super::words;
use crate::catalogue::t;
use crate::prelude::*;
use crate::ui::{Chip, Chips};

#[component]
pub fn DifficultyChips(
    chosen: impl Fn() -> Difficulty + Send + Sync + 'static,
    on_choose: impl Fn(Difficulty) + Send + Sync + 'static,
) -> impl IntoView {
    let choices = Difficulty::ALL.map(|difficulty| {
        let grid = format!("{}×{}", difficulty.columns(), difficulty.rows());
        Chip::new(difficulty, words::difficulty(difficulty)).with_detail(grid)
    });
    view! { <Chips name="difficulty" legend=t!(match_me::difficulty) choices chosen on_choose /> }
}

#[component]
pub fn CardSetChips(
    chosen: impl Fn() -> Pictures + Send + Sync + 'static,
    on_choose: impl Fn(Pictures) + Send + Sync + 'static,
) -> impl IntoView {
    let choices = Pictures::ALL
        .iter()
        .map(|&card_set| Chip::new(card_set, words::card_set(card_set)))
        .collect::<Vec<_>>();
    view! { <Chips name="cards" legend=t!(match_me::card_set) choices chosen on_choose /> }
}

#[component]
pub fn PlayersChips(
    chosen: impl Fn() -> Players + Send + Sync + 'static,
    on_choose: impl Fn(Players) + Send + Sync + 'static,
) -> impl IntoView {
    let choices = Players::ALL.map(|players| Chip::new(players, players.count().to_string()));
    view! { <Chips name="players" legend=t!(common::players) choices chosen on_choose /> }
}

/// Several players have no clock, and a line in its place.
#[component]
pub fn ClockChips(
    #[prop(into)] is_solo: Signal<bool>,
    #[prop(into)] is_timed: Signal<bool>,
    on_choose: Callback<bool>,
) -> impl IntoView {
    view! {
        <Show when=is_solo fallback=|| view! { <p class="hint">{t!(match_me::party_hint)}</p> }>
            <Chips
                name="clock"
                legend=t!(match_me::clock)
                choices=[Chip::new(true, t!(match_me::timed)), Chip::new(false, t!(common::match_relaxed))]
                chosen=move || is_timed.get()
                on_choose=move |is_timed| on_choose.run(is_timed)
            />
        </Show>
    }
}
