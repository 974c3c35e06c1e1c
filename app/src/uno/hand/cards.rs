//! The player's cards, with one tab stop and arrow keys inside it.

use games::uno::{Action, Card, Cards, Rank, UnoState, View};
use leptos::{ev, html};

use super::drag::Drag;
use super::fan::Fan;
use crate::catalogue::t;
use crate::platform::device;
use crate::platform::paint::after_paint;
use crate::prelude::*;
use crate::table::Table;
use crate::ui::{PreferenceStore, after_render, effect, enter_by_arrows, markup, memo, on_tap, use_listener};
use crate::uno::art;
use crate::uno::board_state::BoardState;
use crate::uno::card_list::CardList;
use crate::uno::motion::flights::{card_selector, pixels};
use crate::uno::narration::words;

/// After this many milliseconds a thumb may only be lying on a card, and a play can't be undone.
const RESTING: f64 = 500.0;

pub const TAB_STOP: &str = ".hand [tabindex='0']";

pub fn playable(view: &View) -> Cards {
    view.moves.iter().filter_map(|chosen| chosen.card()).fold(Cards::NONE, |cards, card| cards | card)
}

/// From 0 to 2. A bigger hand is given more of the stage.
pub fn size(view: &View) -> usize {
    [11, 30].into_iter().filter(|&most| view.hand.len() > most).count()
}

/// Cards are numbered by colour, and within it by rank.
fn order(card: Card, by_number: bool) -> (u8, u8) {
    let rank = match card.rank() {
        _ if !by_number => 0,
        Rank::Number(number) => number,
        Rank::Skip => 10,
        Rank::Reverse => 11,
        Rank::DrawTwo => 12,
        Rank::Wild | Rank::WildDrawFour => 13,
    };
    (rank, card.id())
}

#[component]
pub fn Hand(table: Table<UnoState>, state: BoardState) -> impl IntoView {
    let preferences = PreferenceStore::get();
    let by_number = memo(move || preferences.current().sort_by_number);
    let order = move |card| order(card, by_number.get());
    let pack = memo(move || {
        let mut pack = Vec::from(Cards::ALL);
        pack.sort_unstable_by_key(|&card| order(card));
        pack
    });
    let held = table.select(|view| view.hand);
    let cards = memo(move || {
        let held = held.get();
        pack.read().iter().copied().filter(|&card| held.contains(card)).collect::<Vec<_>>()
    });
    let playable = table.select(move |view| state.several.offered(view).unwrap_or_else(|| playable(view)));
    let drag = Drag::new(move |card, at| {
        // A wild goes back to the hand while its colour is chosen.
        state.flights.aim(card, card.colour().map(|_| at));
        play(table, state, card);
    });

    let (element, area) = (NodeRef::<html::Div>::new(), RwSignal::new(None));
    let is_wide = Memo::new(move |_| preferences.current().wide_table);
    let measure = move || {
        if let Some(element) = element.try_get_untracked().flatten() {
            area.set(Some((f64::from(element.client_width()), f64::from(element.client_height()))));
        }
    };
    effect(move || {
        cards.track();
        playable.track();
        is_wide.get();
        if area.get_untracked().is_none() { after_render(measure) } else { after_paint(measure) }
    });
    use_listener(ev::resize, move |_| measure());
    let is_measured = Memo::new(move |_| area.read().is_some());
    let next_fan = Memo::new(move |_| area.get().map(|area| Fan::new(cards.read().len(), area)));
    // Cards move and light up only when the hand is measured, so that a play is seen before the rest answer it.
    let fan = move || {
        area.track();
        next_fan.get_untracked()
    };

    // When the card that had the tab stop leaves, the one that takes its place gets it.
    let last_focused = RwSignal::new(None::<Card>);
    let tab_stop = Memo::new(move |_| {
        let (cards, last) = (cards.read(), last_focused.get());
        cards
            .iter()
            .find(|card| last.is_none_or(|last| order(**card) >= order(last)))
            .or(cards.last())
            .copied()
    });
    enter_by_arrows(TAB_STOP);
    let on_key = move |event: ev::KeyboardEvent| {
        let target =
            tab_stop.get().and_then(|card| neighbour(&cards.read(), playable.get(), card, &event.key()));
        if let Some(card) = target.filter(|_| !event.alt_key() && !event.meta_key()) {
            event.prevent_default();
            device::focus(&card_selector(card));
        }
    };

    // The hand is given the focus whatever plays it, and to a finger or a mouse the ring would look like a chosen card.
    let by_pointer = state.by_pointer;

    let card = move |card: Card| {
        let place = memo(move || {
            let index = cards.read_untracked().iter().position(|&other| other == card);
            fan().zip(index).map(|(fan, index)| fan.place(index)).unwrap_or_default()
        });
        let is_playable = memo(move || playable.get().contains(card));
        let is_lit = memo(move || {
            area.track();
            playable.get_untracked().contains(card)
        });
        let is_tab_stop = memo(move || tab_stop.get() == Some(card));
        let is_ringed = memo(move || is_tab_stop.get() && !by_pointer.get());
        let is_lifted = memo(move || drag.card.get() == Some(card));
        let is_refused = memo(move || state.refused.get() == Some(card));
        let is_hinted = memo(move || state.hint.get().is_some_and(|hint| hint.chosen.cards().contains(card)));
        let chosen = memo(move || state.several.is_on().then(|| state.several.place_of(card)));
        view! {
            <button
                type="button"
                id=format!("card-{}", card.id())
                aria-label=words::card(card)
                aria-disabled=move || (!is_playable.get()).to_string()
                aria-pressed=move || chosen.get().map(|place| place.is_some().to_string())
                data-meaning=move || chosen.get().flatten().map(|_| "put-back")
                tabindex=move || if is_tab_stop.get() { "0" } else { "-1" }
                // On one card, or a page's first touch would restyle them all.
                class:ringed=move || is_ringed.get()
                class:lit=move || is_lit.get()
                class:hinted=move || is_hinted.get()
                class:lifted=move || is_lifted.get()
                class:refused=move || is_refused.get()
                style:translate=move || format!("{} {}", pixels(place.get().x), pixels(place.get().y))
                style:width=move || pixels(place.get().width)
                style:height=move || pixels(place.get().height)
                style=("--lean", move || ((place.get().lean * 100.0) as i32).to_string())
                on:focus=move |_| last_focused.set(Some(card))
                {..on_tap(RESTING, move || if !drag.take_was_drag() { play(table, state, card) })}
                on:pointerdown=move |event| {
                    state.flights.aim(card, None);
                    drag.grip(card, &event);
                }
                on:animationend=move |event| if event.animation_name() == "shake" { state.refused.set(None) }
            >
                <span data-hint=t!(uno::hint) data-chosen=move || chosen.get().flatten().map(|place| place.to_string()) {..markup(art::face(card))}></span>
            </button>
        }
    };
    view! {
        <div
            class="hand"
            class:by-finger=move || state.by_finger.get()
            role="group"
            aria-label=move || t!(uno::your_hand, count = cards.read().len())
            data-testid="hand"
            class:scrolls=move || fan().is_some_and(|fan| fan.scrolls())
            data-rows=move || fan().map(|fan| fan.rows().to_string())
            style=("--card", move || pixels(fan().map_or(0.0, |fan| fan.card_width)))
            node_ref=element
            on:keydown=on_key
        >
            {table.for_each_deal(move || view! {
                <CardList cards=move || if is_measured.get() { held.get() } else { Cards::NONE } order=pack card />
            })}
        </div>
        {drag.ghost()}
    }
}

fn play(table: Table<UnoState>, state: BoardState, card: Card) {
    if untrack(|| state.several.is_on()) {
        return state.answer(Some(card), state.several.tap(table, card));
    }
    let Some(sight) = table.peek(View::sight) else { return };
    // A tap on another card only puts the picker away, since a play can't be undone.
    if table.peek(|view| view.choosing.is_some_and(|other| other != card)) {
        return table.send(Action::Cancel);
    }
    table.send(match sight.plays(card).collect::<Vec<_>>()[..] {
        [only] => Action::Move(only),
        _ => Action::Choose(card),
    });
}

/// Left and right go through all the cards, and up and down round the playable ones.
fn neighbour(cards: &[Card], playable: Cards, from: Card, key: &str) -> Option<Card> {
    let place = cards.iter().position(|&card| card == from)?;
    let mut round = (1..=cards.len())
        .map(|step| cards[(place + step) % cards.len()])
        .filter(|&card| playable.contains(card));
    let found = match key {
        "ArrowLeft" => cards[..place].last().copied(),
        "ArrowRight" => cards.get(place + 1).copied(),
        "Home" => cards.first().copied(),
        "End" => cards.last().copied(),
        "ArrowDown" => round.next(),
        "ArrowUp" => round.rfind(|&card| card != from),
        _ => return None,
    };
    Some(found.unwrap_or(from))
}
