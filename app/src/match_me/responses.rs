//! The board's response to each event: sound, touch, words and passing effects.

use games::match_me::{Event, MatchMeState, Pictures, SECONDS_PER_MATCH};
use leptos::prelude::*;

use super::board_state::BoardState;
use super::{sounds, symbols};
use crate::catalogue::t;
use crate::table::{Names, Table};
use crate::ui::{announcer, effect};

pub fn connect(table: Table<MatchMeState>, state: BoardState) {
    effect(move || {
        if table.deal_number() > 1 && !untrack(|| state.is_paused()) {
            announcer::say(t!(match_me::new_cards_dealt));
        }
        state.rewards.set(Vec::new());
        state.ending.set(None);
    });
    table.on_events(move |events| {
        let card_set = table.peek(|view| view.settings.card_set);
        announcer::say_all(events.iter().filter_map(|&event| phrase(event, state, card_set, &table.names())));
        for event in events {
            sounds::play(event);
            match event {
                Event::Matched { card, points: Some(points) } => state.rewards.write().push((card, points)),
                Event::Flipped { card, .. } => state.own_cards().iter().for_each(|own| own.on_turned(card)),
                Event::Won => state.ending.set(Some("won")),
                Event::Lost => state.ending.set(Some("lost")),
                _ => {}
            }
        }
    });
}

fn phrase(event: Event, state: BoardState, card_set: Pictures, names: &Names) -> Option<String> {
    Some(match event {
        Event::Flipped { card, symbol } => {
            let built_in = || symbols::picture(card_set, symbol).name().into();
            t!(match_me::flipped, picture = state.own_cards().map_or_else(built_in, |own| own.name(card)))
        }
        Event::Matched { points: Some(points), .. } => {
            t!(match_me::matched_for, points, seconds = SECONDS_PER_MATCH)
        }
        Event::Matched { points: None, .. } => t!(match_me::matched).into(),
        Event::Missed => t!(match_me::no_match).into(),
        Event::TurnPassed { to } => t!(match_me::turn_passed, player = names.of(to)),
        Event::Bonus { on: true } => t!(match_me::double_points).into(),
        Event::Bonus { on: false } => t!(match_me::normal_points).into(),
        Event::Tick { seconds_left: 5 } => t!(match_me::five_seconds_left).into(),
        Event::Tick { .. } => return None,
        Event::Won => t!(match_me::all_pairs_found).into(),
        Event::Lost => t!(match_me::time_is_up).into(),
    })
}
