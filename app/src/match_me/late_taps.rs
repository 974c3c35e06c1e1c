//! On a shared device, a tap that follows a miss at once is the last player's, and mustn't spend the next one's first flip.

use games::Millis;
use games::match_me::{Action::Flip, Face, MatchMeState, Mode};
use leptos::prelude::*;

use super::board_state::BoardState;
use crate::catalogue::t;
use crate::platform::device;
use crate::table::Table;
use crate::ui::{announcer, effect};

/// A finger that set out while the pair showed lands within this time of its turning back.
const REACH: Millis = 250;
/// A third tap that is part of the same burst comes within this time of the miss.
const BURST: Millis = 400;

struct Miss {
    pair: Vec<usize>,
    shown_at: Millis,
    closed_at: Option<Millis>,
}

impl Miss {
    fn is_late(&self, card: usize, now: Millis) -> bool {
        let is_in_reach = self.closed_at.is_none_or(|closed_at| now < closed_at + REACH);
        now < self.shown_at + BURST || is_in_reach && self.pair.contains(&card)
    }
}

pub fn refuse(table: Table<MatchMeState>, state: BoardState) {
    let open_cards = |cards: &[Face]| -> Vec<usize> {
        (0..cards.len()).filter(|&card| matches!(cards[card], Face::Open(_))).collect()
    };
    // The last, until another card is flipped.
    let miss = StoredValue::new(None::<Miss>);
    effect(move || {
        let open = open_cards(&table.view.read().cards);
        miss.update_value(|miss| match (open.len(), miss.as_mut()) {
            (0, Some(last)) => _ = last.closed_at.get_or_insert(device::now()),
            (0 | 1, _) => *miss = None,
            (_, Some(last)) if last.pair == open => {}
            _ => *miss = Some(Miss { pair: open, shown_at: device::now(), closed_at: None }),
        });
    });
    table.screen(move |&Flip(card)| {
        let is_late = miss
            .with_value(|miss| miss.as_ref().is_some_and(|miss| miss.is_late(card, device::now())))
            && table.peek(|view| matches!(view.settings.mode(), Mode::Party(_)));
        if is_late {
            state.refused.set(Some(card));
            announcer::say(&t!(match_me::turn_passed, player = table.person(table.peek(|view| view.turn))));
        }
        !is_late
    });
}
