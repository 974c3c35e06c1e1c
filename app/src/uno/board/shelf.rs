//! The row above the hand, under the rules that need one: a partner's open hand, and the way to play several cards.

use games::uno::{UnoState, View};

use crate::catalogue::t;
use crate::platform::device;
use crate::prelude::*;
use crate::table::Table;
use crate::ui::after_render;
use crate::uno::board_state::BoardState;
use crate::uno::card_list::small_cards;
use crate::uno::hand::several::openers;
use crate::uno::seating::cast;

pub fn is_needed(view: &View) -> bool {
    let rules = view.table.rules;
    (rules.several || rules.open_hands) && (view.viewer.is_some() || view.settings.shares_device())
}

fn switch(table: Table<UnoState>, state: BoardState) {
    state.answer(None, state.several.switch(table));
    if untrack(|| state.several.is_on()) {
        after_render(|| device::focus(".hand [aria-disabled=false]"));
    }
}

/// For the one key that begins a choice and plays it.
pub fn go_on(table: Table<UnoState>, state: BoardState) {
    if untrack(|| state.several.count()) > 1 { state.several.play(table) } else { switch(table, state) }
}

#[component]
pub fn Shelf(table: Table<UnoState>, state: BoardState) -> impl IntoView {
    let (several, is_offered) = (state.several, table.select(|view| !openers(view).is_empty()));
    let partner = table.select(|view| {
        Some((view.table.partner_of(view.viewer?)?, view.partners_hand))
            .filter(|_| view.table.rules.open_hands)
    });
    let partners_hand = move || {
        partner.get().map(|(seat, cards)| view! {
            <div class="partners-hand" role="group" tabindex="0" aria-label=t!(uno::partners_hand, name = table.person(seat).name) data-testid="partners-hand">
                {table.peek(|view| cast::portrait(&view.settings, &table.names(), seat))}
                {small_cards(cards)}
            </div>
        })
    };
    let play = move |_| {
        if several.count() > 1 {
            several.play(table);
        }
    };
    let is_hinted =
        move || !several.is_on() && state.hint.get().is_some_and(|hint| hint.chosen.cards().len() > 1);
    view! {
        <div class="above-hand">
            <Show when={move || several.count() > 0} fallback=move || changing(move || partners_hand().into_any())>
                <button type="button" class="button primary lay-down" aria-disabled=move || (several.count() < 2).to_string() on:click=play>
                    {move || if several.count() < 2 { t!(uno::choose_another).into() } else { t!(uno::play_cards, count = several.count()) }}
                </button>
            </Show>
            <Show when={table.select(|view| view.table.rules.several)}>
                <button
                    type="button"
                    class="button several"
                    class:hinted=is_hinted
                    // So that a double tap doesn't end what it began, and leave the next tap to play a card.
                    data-meaning=move || several.is_on().then_some("cancel")
                    aria-disabled=move || (!is_offered.get()).to_string()
                    on:click=move |_| switch(table, state)
                >
                    {move || if several.is_on() { t!(uno::put_back) } else { t!(uno::play_several) }}
                </button>
            </Show>
        </div>
    }
}
