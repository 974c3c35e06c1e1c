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

/// Each new top card lands on the one before, which lies still. `from` is where it starts, as a CSS `translate`.
pub fn discards(top: Memo<Card>, from: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    let tilt = |card: Card| format!("{}deg", i32::from(card.id()) * 7 % 13 - 6);
    let pile = Memo::new(move |before: Option<&(Option<Card>, Card)>| (before.map(|pile| pile.1), top.get()));
    let under = move || {
        let lying = |card| view! { <div style:rotate=tilt(card) {..markup(art::face(card))}></div> };
        pile.get().0.map(lying).into_any()
    };
    let landing = move |id: u32| {
        let card = Card::try_from(id as u8).expect("a card's own number");
        view! { <div class="landing" style=("--from", from()) style:rotate=tilt(card) {..markup(art::face(card))}></div> }
    };
    view! { {changing(under)} <For keys={move || vec![u32::from(top.get().id())]} item=landing /> }
}

/// Cards that only lie there. `class` lays them out, and `mark` gives a card a class of its own.
pub fn row_of_cards(class: &'static str, cards: Cards, mark: impl Fn(Card) -> &'static str) -> AnyView {
    let card = |card| view! { <span class=mark(card) role="img" aria-label=words::card(card) {..markup(art::face(card))}></span> };
    view! { <div class=class>{cards.iter().map(card).collect_view()}</div> }
}

pub fn backs(count: usize) -> Markup {
    Markup::fill("<span>{}</span>", &[art::back()]).repeat(count)
}
