//! Match Me with a few large cards, and no clock.

use games::deck::Deck;
use games::match_me::{Face, MatchMeState, Players};
use games::model::Logged;

use super::frame::{Frame, Growth};
use super::sizes::Sizes;
use super::together;
use crate::catalogue::t;
use crate::decks::cards::DeckCards;
use crate::decks::games::{Deal, Games, Manner};
use crate::decks::opening::with_deck;
use crate::match_me::board::{Board, TAB_STOP};
use crate::match_me::board_state::BoardState;
use crate::match_me::{responses, symbols};
use crate::platform::storage::Slot;
use crate::platform::{device, speech};
use crate::prelude::*;
use crate::table::{BotsMay, Controls, Table, side_table, side_table_from};
use crate::ui::{Markup, effect};

const GROWTH: Growth = Growth {
    sizes: Sizes { key: "parlour.scratch.little-pairs", all: &MatchMeState::LITTLE_SIZES },
    label: |pairs| t!(little::cards, count = 2 * pairs),
    picture: |pairs| {
        Markup::fill(r#"<span class="few-cards">{}</span>"#, &[Markup::from("<i></i>").repeat(2 * pairs)])
    },
};

fn save() -> Slot<Logged<MatchMeState>> {
    Slot::new(if together::is_on() {
        "parlour.scratch.little-match-for-two"
    } else {
        "parlour.scratch.little-match"
    })
}

fn players() -> Players {
    Players::ALL[usize::from(together::is_on())]
}

#[component]
pub fn MatchPage() -> impl IntoView {
    let (table, controls) = side_table(save, BotsMay::NotWait, || {
        Some(MatchMeState::little(GROWTH.sizes.chosen(), players(), device::fresh_seed()))
    });
    let found = table.select(|view| {
        let matched = |face: &Face| if let Face::Matched(symbol) = *face { Some(symbol) } else { None };
        (view.settings.card_set, view.cards.iter().filter_map(matched).collect::<Vec<_>>())
    });
    let mut named = Vec::new();
    effect(move || {
        let (card_set, found) = found.get();
        if let Some(&new) =
            found.iter().find(|symbol| !named.contains(*symbol)).filter(|_| !untrack(|| controls.is_paused()))
        {
            speech::say(symbols::picture(card_set, new).name());
        }
        named = found;
    });
    page(table, controls, BoardState::with(controls), ().into_any())
}

pub fn deck_page() -> AnyView {
    with_deck(t!(little::match_title), t!(little::match_description), |opened| {
        let key = if together::is_on() {
            "parlour.scratch.little-decks-for-two"
        } else {
            "parlour.scratch.little-decks"
        };
        let wanted = |_: &Deck| Deal { pairs: GROWTH.sizes.chosen(), players: players(), is_timed: false };
        let games = Games::new(opened, Manner { key, has_records: false, wanted });
        let (table, controls) = side_table_from(games, BotsMay::NotWait);
        let state = BoardState::with(controls);
        let cards = DeckCards::lay_on(state, games.shown.into(), || true);
        page(table, controls, state, cards.closer(table, state))
    })
}

fn page(
    table: Table<MatchMeState>,
    controls: Controls,
    state: BoardState,
    above_the_board: AnyView,
) -> AnyView {
    responses::connect(table, state);
    let ending =
        table.select(|view| view.cards.iter().all(|face| matches!(face, Face::Matched(_))).then_some(true));
    let again = Callback::new(move |()| controls.restart());
    // A board that is too big has no end, so the way back can't wait for one.
    let is_unplayed =
        table.select(|view| view.moves == 0 && view.cards.iter().all(|&face| face == Face::Down));
    let (turn, pairs) = (
        table.select(|view| view.turn),
        table.select(|view| [0, 1].map(|seat| view.pairs.get(seat).map_or(0, |&pairs| pairs as usize))),
    );
    let is_for_two = table.select(|view| view.settings.players.count() > 1);
    let status = move || {
        let is_offered = table.deal_number() > 0 && (is_unplayed.get() || controls.is_paused());
        let smaller =
            is_offered.then(|| GROWTH.sizes.smaller()).flatten().map(|size| GROWTH.button(size, again));
        let both = || together::both(turn, pairs, |count| t!(common::mark, unit = "pairs", count));
        smaller.or_else(|| is_for_two.get().then(both)).into_any()
    };
    view! {
        <Frame
            table
            controls
            title=t!(little::match_title)
            description=t!(little::match_description)
            class="match play little"
            ending
            growth=GROWTH
            again
            status=move || changing(status)
            focus=TAB_STOP
        >
            {above_the_board}
            <Show when={move || table.deal_number() > 0}><Board table state on_finale=|| () /></Show>
        </Frame>
    }
}
