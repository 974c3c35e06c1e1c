//! What a player is told only once: that there is a lesson, and each house rule as it first meets them.

use games::save::Saved;
use games::uno::{Cards, Event, Move, Rank, Stacking, UnoState, View};
use icondata_bs::BsMortarboardFill;
use serde::{Deserialize, Serialize};

use crate::catalogue::t;
use crate::platform::storage::Slot;
use crate::prelude::*;
use crate::stored::Storable;
use crate::table::Table;
use crate::ui::{Icon, after_render, announcer, effect};
use crate::uno::board_state::BoardState;
use crate::uno::hand::several;
use crate::uno::narration::recap;
use crate::uno::{LISTING, hand};

pub const TOLD: Slot<Told> = Slot::new("parlour.uno.told");
const LESSON: &str = "lesson";

/// The slugs of what this device has been told.
#[derive(Default, Serialize, Deserialize)]
pub struct Told(Vec<String>);

impl Saved for Told {
    const VERSION: u32 = 1;
}

impl Told {
    fn has(slug: &str) -> bool {
        TOLD.read().is_some_and(|told| told.0.iter().any(|one| one == slug))
    }

    fn add(&mut self, slug: &str) {
        if self.0.iter().all(|one| one != slug) {
            self.0.push(slug.into());
        }
    }

    pub fn merge(&mut self, other: Self) {
        other.0.iter().for_each(|slug| self.add(slug));
    }
}

/// Whether nothing of UNO has been played here, and the lesson is yet to be offered at a table.
pub fn is_newcomer() -> bool {
    !Told::has(LESSON) && !LISTING.has_save() && UnoState::RECORDS.read().is_none()
}

pub fn note_offer() {
    TOLD.update(|told| told.add(LESSON));
}

pub fn learn_link() -> AnyView {
    view! { <a class="button learn" href=local(&LISTING.path("/learn"))><Icon icon=BsMortarboardFill />{t!(uno::learn_by_playing)}</a> }
}

struct Rule {
    slug: &'static str,
    line: fn() -> &'static str,
    is_met: fn(&View) -> bool,
}

fn has_just_happened(view: &View, event: fn(&Event) -> bool) -> bool {
    recap::latest_move(&view.history).iter().any(event)
}

const RULES: [Rule; 7] = [
    Rule {
        slug: "teams",
        line: || t!(uno::first_partners),
        is_met: |view| view.table.rules.teams && view.is_turn(),
    },
    Rule {
        slug: "several",
        line: || t!(uno::first_several),
        is_met: |view| !several::openers(view).is_empty(),
    },
    Rule {
        slug: "play-on",
        line: || t!(uno::first_play_on),
        is_met: |view| has_just_happened(view, |event| matches!(event, Event::WentOut { .. })),
    },
    Rule {
        slug: "challenge",
        line: || t!(uno::first_challenge),
        is_met: |view| view.moves.contains(&Move::Challenge),
    },
    Rule {
        slug: "stack",
        line: || t!(uno::first_stack),
        is_met: |view| view.is_turn() && view.table.stack() > 0 && view.table.rules.stacking != Stacking::Off,
    },
    Rule {
        slug: "seven-zero",
        line: || t!(uno::first_seven_zero),
        is_met: |view| {
            let swaps = Cards::of_rank(Rank::Number(7)) | Cards::of_rank(Rank::Number(0));
            view.table.rules.seven_zero && hand::playable(view).meets(swaps)
                || has_just_happened(view, |event| matches!(event, Event::Gave { .. }))
        },
    },
    Rule {
        slug: "jump-in",
        line: || t!(uno::first_jump_in),
        is_met: |view| {
            !view.is_turn() && !view.moves.is_empty()
                || has_just_happened(view, |event| matches!(event, Event::Played { jumped_in: true, .. }))
        },
    },
];

/// The line for a rule that has just met the viewer for the first time. It stays until they have moved.
pub fn use_first_line(table: Table<UnoState>, state: BoardState) -> Signal<Option<&'static str>> {
    let line = RwSignal::new(None);
    let now = table.select(move |view| {
        let is_watching = view.viewer.is_some() && view.result.is_none() && !state.is_paused();
        (view.is_turn(), is_watching, RULES.map(|rule| is_watching && (rule.is_met)(view)))
    });
    let mut was_turn = false;
    effect(move || {
        let (is_turn, is_watching, met) = now.get();
        if std::mem::replace(&mut was_turn, is_turn) && !is_turn || !is_watching {
            line.maybe_update(|line| line.take().is_some());
        }
        let is_new = |(rule, is_met): &(Rule, bool)| *is_met && !Told::has(rule.slug);
        if let Some((rule, _)) =
            RULES.into_iter().zip(met).find(is_new).filter(|_| line.read_untracked().is_none())
        {
            TOLD.update(|told| told.add(rule.slug));
            line.set(Some((rule.line)()));
            after_render(move || announcer::add((rule.line)()));
        }
    });
    line.into()
}
