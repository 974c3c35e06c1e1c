//! The table itself, with its seats and piles. A review shows the same one.

use games::uno::UnoState;

use super::piles::Piles;
use super::seats::Seats;
use crate::prelude::*;
use crate::table::Table;
use crate::uno::board_state::BoardState;
use crate::uno::motion::stamps::Stamps;
use crate::uno::seating::ring::Ring;

#[component]
pub fn Felt(table: Table<UnoState>, state: BoardState) -> impl IntoView {
    let (seats, is_match) =
        (table.select(|view| view.seats.len()), table.select(|view| view.table.rules.is_match));
    let has_own_seat = table.select(|view| view.viewer.is_some() && !view.settings.shares_device());
    view! {
        <div
            class="felt"
            data-seats=move || seats.get().to_string()
            data-match=move || is_match.get()
            data-own-seat=move || has_own_seat.get()
        >
            <div class="baize"></div>
            <Piles table state />
            <Seats table />
            {table.for_each_deal(move || view! { <Stamps stamps=state.stamps ring=table.peek(Ring::of) /> })}
        </div>
    }
}
