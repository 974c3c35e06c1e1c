//! On a shared device, a tap that follows a miss at once is the last player's, and mustn't spend the next one's first flip.

use games::Millis;
use games::match_me::{Face, Flip, MatchMeState, Mode};
use leptos::prelude::*;

use super::effects::Effects;
use crate::catalogue::t;
use crate::platform::device;
use crate::table::Table;
use crate::ui::{announcer, effect};

/// A finger that set out while the pair showed lands within this time of its turning back.
const REACH: Millis = 250;

pub fn refuse(table: Table<MatchMeState>, effects: Effects) {
    let open_cards = |cards: &[Face]| -> Vec<usize> {
        (0..cards.len()).filter(|&card| matches!(cards[card], Face::Open(_))).collect()
    };
    // The last missed pair until another card is flipped, and when it turned back.
    let missed = StoredValue::new((Vec::new(), None));
    effect(move || {
        let open = open_cards(&table.view.read().cards);
        missed.update_value(|(pair, closed_at)| match open.len() {
            0 => _ = closed_at.get_or_insert(device::now()),
            1 => pair.clear(),
            _ => (*pair, *closed_at) = (open, None),
        });
    });
    table.screen(move |&Flip(card)| {
        let (pair, closed_at) = missed.get_value();
        let is_late = !pair.is_empty()
            && closed_at.is_none_or(|closed_at| pair.contains(&card) && device::now() < closed_at + REACH)
            && table.peek(|view| matches!(view.settings.mode(), Mode::Party(_)));
        if is_late {
            effects.refused.set(Some(card));
            announcer::say(&t!(match_me::turn_passed, player = table.person(table.peek(|view| view.turn))));
        }
        !is_late
    });
}
