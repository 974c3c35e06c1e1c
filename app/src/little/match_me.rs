//! Match Me with a few large animals, and no clock.

use games::match_me::{Face, MatchMeState};
use games::model::Logged;

use super::frame::{Frame, Growth};
use super::sizes::Sizes;
use crate::catalogue::t;
use crate::match_me::board::{Board, TAB_STOP};
use crate::match_me::board_state::BoardState;
use crate::match_me::{responses, symbols};
use crate::platform::storage::Slot;
use crate::platform::{device, speech};
use crate::prelude::*;
use crate::table::{BotsMay, side_table};
use crate::ui::{Markup, effect};

const SAVE: Slot<Logged<MatchMeState>> = Slot::new("parlour.scratch.little-match");
const GROWTH: Growth = Growth {
    sizes: Sizes { key: "parlour.scratch.little-pairs", all: &MatchMeState::LITTLE_SIZES },
    label: |pairs| t!(little::cards, count = 2 * pairs),
    picture: |pairs| {
        Markup::fill(r#"<span class="few-cards">{}</span>"#, &[Markup::from("<i></i>").repeat(2 * pairs)])
    },
};

#[component]
pub fn MatchPage() -> impl IntoView {
    let (table, controls) = side_table(SAVE, BotsMay::NotWait, || {
        Some(MatchMeState::little(GROWTH.sizes.chosen(), device::fresh_seed()))
    });
    let state = BoardState::with(controls);
    responses::connect(table, state);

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
    let ending =
        table.select(|view| view.cards.iter().all(|face| matches!(face, Face::Matched(_))).then_some(true));
    let again = Callback::new(move |()| controls.restart());
    // A board that is too big has no end, so the way back can't wait for one.
    let is_unplayed =
        table.select(|view| view.moves == 0 && view.cards.iter().all(|&face| face == Face::Down));
    let smaller = move || {
        let is_offered = table.deal_number() > 0 && (is_unplayed.get() || controls.is_paused());
        is_offered.then(|| GROWTH.sizes.smaller()).flatten().map(|size| GROWTH.button(size, again)).into_any()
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
            status=move || changing(smaller)
            focus=TAB_STOP
        >
            <Show when={move || table.deal_number() > 0}><Board table state on_finale=|| () /></Show>
        </Frame>
    }
}
