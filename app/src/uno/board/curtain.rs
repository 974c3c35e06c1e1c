//! What stands in the hand's place while a shared device is nobody's.

use games::uno::{Seat, UnoState};

use crate::catalogue::t;
use crate::prelude::*;
use crate::table::Controls;
use crate::table::Table;
use crate::uno::narration::{recap, words};
use crate::uno::seating::cast;

#[component]
pub fn Curtain(table: Table<UnoState>, controls: Controls) -> impl IntoView {
    let is_over = table.select(|view| view.result.is_some());
    let content = move || match controls.curtain() {
        Some(seat) => untrack(|| for_next(table, seat)),
        None => view! { <p>{if is_over.get() { "" } else { t!(uno::hands_are_hidden) }}</p> },
    };
    view! { <section class="curtain" data-testid="curtain">{content}</section> }
}

fn for_next(table: Table<UnoState>, seat: Seat) -> AnyView {
    let news = table.select(move |view| {
        let (names, since) = (table.names(), recap::since_move(&view.history, seat));
        words::lines(since, &names)
    });
    let lines = move || news.get().into_iter().rev().map(|line| view! { <li>{line}</li> }).collect_view();
    view! {
        <header>
            {table.peek(|view| cast::portrait(&view.settings, &table.names(), seat))}
            <h2 id="pass-to">{t!(uno::pass_to, player = table.person(seat))}</h2>
        </header>
        <ol class="dialog-scroll" tabindex="0" aria-label=t!(uno::since_your_turn)>{lines}</ol>
    }
}
