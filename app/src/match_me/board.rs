//! The grid of cards, with one tab stop and arrow keys inside it.

use std::ops::RangeInclusive;

use games::Millis;
use games::match_me::{Action::Flip, MatchMeState};
use leptos::ev;

use super::board_state::BoardState;
use super::card::Card;
use crate::catalogue::t;
use crate::platform::device;
use crate::prelude::*;
use crate::table::Table;
use crate::ui::{effect, enter_by_arrows, grid_neighbour};

pub const TAB_STOP: &str = ".card[tabindex='0']";

/// From one tap to the next on one card, in milliseconds: a double tap, too soon to have seen the card.
const STUTTER: RangeInclusive<Millis> = 40..=220;

#[component]
pub fn Board(
    table: Table<MatchMeState>,
    state: BoardState,
    /// Runs once the game's last flip has been seen.
    #[prop(into)]
    on_finale: Callback<()>,
) -> impl IntoView {
    let grid = table.select(|view| view.grid());
    let count = table.select(|view| view.cards.len());
    let tab_stop = RwSignal::new(0);
    effect(move || {
        count.with(|_| ());
        tab_stop.set(0);
    });
    enter_by_arrows(TAB_STOP);
    let on_key = move |event: ev::KeyboardEvent| {
        let is_shortcut = event.alt_key() || event.meta_key();
        if let Some(card) = grid_neighbour(grid.get(), tab_stop.get(), &event.key()).filter(|_| !is_shortcut)
        {
            event.prevent_default();
            device::focus(&format!("#card-{}", card.min(count.get() - 1)));
        }
    };

    let last_tap = StoredValue::new(None);
    let on_flip = Callback::new(move |card| {
        let now = device::now();
        let last = last_tap.write_value().replace((card, now));
        if !last.is_some_and(|(same, then)| same == card && STUTTER.contains(&(now - then))) {
            table.send(Flip(card));
        }
    });

    let on_animation_end = move |event: ev::AnimationEvent| {
        if event.animation_name() == "finale" {
            on_finale.run(());
        }
    };

    let rows = move || {
        let ((columns, rows), count) = (grid.get(), count.get());
        let card = move |place| view! { <Card table state place tab_stop on_flip /> };
        let row = move |row| view! { <div role="row">{(row * columns..count.min((row + 1) * columns)).map(card).collect_view()}</div> };
        (0..rows).map(row).collect_view()
    };
    view! {
        <div
            class=if state.own_cards().is_some() { "board own-cards" } else { "board" }
            role="grid"
            aria-label=t!(match_me::board)
            translate="no"
            data-size=move || format!("{}x{}", grid.get().0, grid.get().1)
            data-ending=move || state.ending.get()
            inert=move || state.is_paused()
            on:keydown=on_key
            on:animationend=on_animation_end
        >
            {rows}
        </div>
    }
}
