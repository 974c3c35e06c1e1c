//! The middle of the table: direction, deck, discards, the colour in force and any stack.

use games::uno::UnoState;

use super::bar;
use crate::catalogue::t;
use crate::prelude::*;
use crate::table::Table;
use crate::ui::{changing_markup, markup};
use crate::uno::board_state::BoardState;
use crate::uno::discards::discards;
use crate::uno::motion::flights::pixels;
use crate::uno::narration::{recap, words};
use crate::uno::{art, slugs};

/// Arrows that chase each other clockwise: two beside the piles, and two above and below them. The style sheet shows
/// those that have room. The mirror image goes the other way.
const RING: &str = r#"<svg viewBox="-160 -130 320 260"><path class="beside" d="M-130 56Q-160 0-130-56m-22 9 22-9 6 23M130-56Q160 0 130 56m22-9-22 9-6-23"/><path class="around" d="M-66-98Q0-128 66-98m-10-22 10 22-23 7M66 98Q0 128-66 98m10 22-10-22 23-7"/></svg>"#;

#[component]
pub fn Piles(table: Table<UnoState>, state: BoardState) -> impl IntoView {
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
                {table.for_each_deal(move || discards(table, from))}
            </div>
            <div class="in-force" {..changing_markup(move || colour.get().map(art::badge).unwrap_or_default())} data-colour=colour_slug></div>
            // Built anew for each height, so that it swells again.
            {move || { heights.with(|_| ()); changing(move || untrack(stack).into_any()) }}
        </div>
    }
}
