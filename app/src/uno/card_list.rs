//! Rows of cards.

use games::uno::{Card, Cards};

use super::{art, words};
use crate::prelude::*;
use crate::ui::{Markup, markup};

/// Their elements stay while others come and go.
#[component]
pub fn CardList(
    #[prop(into)] cards: Signal<Vec<Card>>,
    #[prop(into)] card: Callback<Card, AnyView>,
) -> AnyView {
    let keys = move || cards.read().iter().map(|card| card.id().into()).collect::<Vec<u32>>();
    let item = move |id: u32| card.run(Card::try_from(id as u8).expect("a card's own number"));
    view! { <For keys item /> }
}

/// Cards that only lie there. `class` lays them out, and `mark` gives a card a class of its own.
pub fn row_of_cards(class: &'static str, cards: Cards, mark: impl Fn(Card) -> &'static str) -> AnyView {
    let card = |card| view! { <span class=mark(card) role="img" aria-label=words::card(card) {..markup(art::face(card))}></span> };
    view! { <div class=class>{cards.iter().map(card).collect_view()}</div> }
}

pub fn backs(count: usize) -> Markup {
    Markup::fill("<span>{}</span>", &[art::back()]).repeat(count)
}
