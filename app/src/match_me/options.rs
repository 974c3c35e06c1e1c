//! The options that a start page and a room both offer.

use games::match_me::{Difficulty, Pictures};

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
