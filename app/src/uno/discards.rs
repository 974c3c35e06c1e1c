//! The discards, as a loose pile.

use games::uno::{Card, Event, UnoState, View};

use super::art;
use super::narration::recap;
use crate::prelude::*;
use crate::table::Table;
use crate::ui::{markup, memo};

/// Any deeper cards would be hidden by these.
const DEPTH: usize = 5;

/// The first card is turned over from the deck, which lies beside it.
const FROM_THE_DECK: &str = "-116% 0";

/// The uppermost cards, from the bottom up, each with its height.
type Pile = Vec<(usize, Card)>;

fn pile_after(before: Option<&Pile>, view: &View) -> Pile {
    let laid = |event: &Event| match *event {
        Event::Dealt { top: card } | Event::Played { card, .. } => Some(card),
        _ => None,
    };
    let mut pile =
        before.cloned().unwrap_or_else(|| view.history.iter().filter_map(laid).enumerate().collect());
    if pile.last().map(|top| top.1) != Some(view.table.top) {
        let under = recap::latest_cards(&view.history).filter(|&card| view.table.discards.contains(card));
        for card in under.chain([view.table.top]) {
            pile.push((pile.last().map_or(0, |top| top.0 + 1), card));
        }
    }
    // The others have gone back into the deck.
    let top = pile.len() - 1;
    let lying = pile[..top].iter().rev().take_while(|under| view.table.discards.contains(under.1));
    pile.split_off(top - lying.take(DEPTH - 1).count())
}

/// Each new top card lands on the others, which lie still. `from` is where it starts, as a CSS `translate`.
pub fn discards(table: Table<UnoState>, from: impl Fn() -> String + Copy + Send + Sync + 'static) -> AnyView {
    let last = StoredValue::new(None);
    let pile = table.select(move |view| {
        let pile = pile_after(last.read_value().as_ref(), view);
        last.set_value(Some(pile.clone()));
        pile
    });
    let lying = move |(height, card): (usize, Card)| {
        let is_new = pile.read_untracked().last() == Some(&(height, card))
            || table.peek(|view| recap::latest_cards(&view.history).any(|one| one == card));
        // Neighbours lean opposite ways, so that each shows under the next.
        let (id, way) = (i32::from(card.id()), if height % 2 == 0 { 1 } else { -1 });
        view! {
            <div
                class:landing=is_new
                style=("--from", if height == 0 { FROM_THE_DECK.into() } else { from() })
                style=("--layer", height.to_string())
                style=("--tilt", (way * (3 + id * 7 % 17)).to_string())
                style=("--slide", (id * 5 % 13 - 6).to_string())
                {..markup(art::face(card))}
            ></div>
        }
    };
    // A card keeps its slot until it is buried, so a play makes one element and touches no other.
    let slot = move |slot: usize| {
        let card = memo(move || pile.read().iter().copied().find(|card| card.0 % DEPTH == slot));
        changing(move || card.get().map(lying).into_any())
    };
    (0..DEPTH).map(slot).collect_view().into_any()
}
