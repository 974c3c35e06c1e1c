//! The grid of cards, with one tab stop and arrow keys inside it.

use games::match_me::{Difficulty, MatchMe};
use leptos::ev;
use leptos::prelude::*;

use super::LISTING;
use super::card::Card;
use super::events::Effects;
use crate::driver::Driver;
use crate::platform::device;
use crate::ui::use_redirect;

#[component]
pub fn Board(driver: Driver<MatchMe>, effects: Effects) -> impl IntoView {
    let difficulty = driver.select(|view| view.settings.difficulty);
    let tab_stop = RwSignal::new(0);
    Effect::new(move || {
        difficulty.track();
        tab_stop.set(0);
    });
    let on_key = move |event: ev::KeyboardEvent| {
        let is_shortcut = event.alt_key() || event.meta_key();
        if let Some(card) = neighbour(difficulty.get(), tab_stop.get(), &event.key()).filter(|_| !is_shortcut)
        {
            event.prevent_default();
            device::focus(&format!("#card-{card}"));
        }
    };

    // The result is already stored. The board only stays while its last flip is seen.
    let redirect = use_redirect();
    let on_animation_end = move |event: ev::AnimationEvent| {
        if event.animation_name() == "finale" {
            redirect.run(LISTING.path("/over"));
        }
    };

    let rows = move || {
        let (rows, columns) = (difficulty.get().rows(), difficulty.get().columns());
        let card = move |place| view! { <Card driver effects place tab_stop /> };
        let row = move |row| view! { <div role="row">{(row * columns..(row + 1) * columns).map(card).collect_view()}</div> };
        (0..rows).map(row).collect_view()
    };
    view! {
        <div
            class="board"
            role="grid"
            aria-label="Cards"
            translate="no"
            data-size=move || format!("{}x{}", difficulty.get().columns(), difficulty.get().rows())
            data-ending=move || effects.ending.get()
            inert=move || driver.is_paused()
            on:keydown=on_key
            on:animationend=on_animation_end
        >
            {rows}
        </div>
    }
}

/// Where a key leads from `card`. Focus stops at the edges, so that they can be felt without sight.
fn neighbour(difficulty: Difficulty, card: usize, key: &str) -> Option<usize> {
    let (columns, rows) = (difficulty.columns(), difficulty.rows());
    let (column, row) = (card % columns, card / columns);
    let (column, row) = match key {
        "ArrowLeft" => (column.saturating_sub(1), row),
        "ArrowRight" => (column + 1, row),
        "ArrowUp" => (column, row.saturating_sub(1)),
        "ArrowDown" => (column, row + 1),
        "Home" => (0, row),
        "End" => (columns, row),
        _ => return None,
    };
    Some(row.min(rows - 1) * columns + column.min(columns - 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_move_through_the_grid_and_stop_at_its_edges() {
        let keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End"];
        let from = |card| keys.map(|key| neighbour(Difficulty::Easy, card, key).unwrap());
        assert_eq!(from(4), [3, 5, 1, 7, 3, 5]);
        assert_eq!(from(0), [0, 1, 0, 3, 0, 2]);
        assert_eq!(from(11), [10, 11, 8, 11, 9, 11]);
        assert_eq!(neighbour(Difficulty::Easy, 4, "Enter"), None);
    }
}
