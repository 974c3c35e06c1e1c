//! Rows of cards.

use games::uno::{Card, Cards};

use super::art;
use super::narration::words;
use crate::prelude::*;
use crate::ui::{Markup, markup};

/// Their elements stay while others come and go.
///
/// A keyed list takes an element out and puts it back when its place changes by more than the list expects, which
/// starts its animations again and drops its focus. So every card of the pack keeps its place, as a gap if need be.
#[component]
pub fn CardList(
    #[prop(into)] cards: Signal<Cards>,
    /// The whole pack.
    #[prop(into, default = Vec::from(Cards::ALL).into())]
    order: Signal<Vec<Card>>,
    #[prop(into)] card: Callback<Card, AnyView>,
) -> AnyView {
    const GAP: u32 = 128;
    let keys = move || {
        let cards = cards.get();
        let key = |&card: &Card| u32::from(card.id()) + if cards.contains(card) { 0 } else { GAP };
        order.read().iter().map(key).collect::<Vec<_>>()
    };
    let item = move |key: u32| Card::try_from(key as u8).ok().map(|one| card.run(one)).into_any();
    view! { <For keys item /> }
}

/// Cards that only lie there, each small and whole.
pub fn small_cards(cards: Cards) -> AnyView {
    let card = |card| view! { <span role="img" aria-label=words::card(card) {..markup(art::token(card, card.colour()))}></span> };
    view! { <div class="small-cards">{cards.iter().map(card).collect_view()}</div> }
}

pub fn backs(count: usize) -> Markup {
    Markup::fill("<span>{}</span>", &[art::back()]).repeat(count)
}
