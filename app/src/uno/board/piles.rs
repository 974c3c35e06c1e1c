//! The middle of the table: direction, deck, discards, the colour in force and any stack.

use games::uno::UnoState;

use super::bar;
use crate::catalogue::t;
use crate::prelude::*;
use crate::table::Table;
use crate::ui::{changing_markup, markup};
use crate::uno::board_state::BoardState;
use crate::uno::card_list::discards;
use crate::uno::motion::flights::pixels;
use crate::uno::narration::{recap, words};
use crate::uno::{art, slugs};

/// Two arrows that chase each other clockwise. Its mirror image goes the other way.
const RING: &str = r#"<svg viewBox="-50 -50 100 100" preserveAspectRatio="none"><path d="M-30 38A47 47 0 0 1-33-35M30-38A47 47 0 0 1 33 35"/><path class="head" d="m-24-46-17 3 12 15zM24 46l17-3-12-15z"/></svg>"#;

#[component]
pub fn Piles(table: Table<UnoState>, state: BoardState) -> impl IntoView {
    let top = table.select(|view| view.table.top);
    let colour = table.select(|view| view.table.colour_in_force());
    let discard_name = table.select(|view| words::discard(&view.table));
    let clockwise = table.select(|view| view.table.clockwise);
    let deck_is_empty = table.select(|view| view.deck == 0);
    let heights = table.select(|view| {
        let height = view.table.stack();
        [height].into_iter().chain(recap::stack_before(&view.history, height).take(2)).collect::<Vec<_>>()
    });
    let stack = move || {
        let heights = heights.get();
        let before = heights[1..]
            .iter()
            .rev()
            .map(|height| view! { <span>{format!("+{height}")}</span> })
            .collect_view();
        (heights[0] > 0).then(|| view! {
            <div class="pending"><span aria-hidden="true">{before}</span><b data-testid="stack">{format!("+{}", heights[0])}</b></div>
        })
    };

    let from = move || {
        let (across, down) = state.flights.slap.get_value();
        format!("{} {}", pixels(across), pixels(down))
    };
    let colour_slug = move || colour.get().map(slugs::colour);
    view! {
        <div class="piles">
            <div
                class="ring"
                class:anticlockwise=move || !clockwise.get()
                role="img"
                aria-label=move || if clockwise.get() { t!(uno::clockwise) } else { t!(uno::anticlockwise) }.to_owned()
                {..markup(RING)}
            ></div>
            // A shortcut for fingers. The Draw button does the same for everyone.
            <div class="deck" {..markup(art::back())} class:empty=move || deck_is_empty.get() on:click=move |_| bar::draw(table)></div>
            <div class="discard" role="img" data-testid="discard" data-colour=colour_slug aria-label=move || discard_name.get()>
                {table.for_each_deal(move || discards(top, from))}
            </div>
            <div class="in-force" {..changing_markup(move || colour.get().map(art::badge).unwrap_or_default())} data-colour=colour_slug></div>
            // Built anew for each height, so that it swells again.
            {move || { heights.with(|_| ()); changing(move || untrack(stack).into_any()) }}
        </div>
    }
}
