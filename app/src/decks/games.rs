//! A deck's games on this device: dealing them, keeping them, and counting their results.

use games::Seed;
use games::deck::{Category, Deck, Memory, Shown, Spread};
use games::match_me::{MatchMeState, Players};
use games::model::{Logged, Rules};
use games::records::{Report, Standing};
use games::save::Saved;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::opening::Opened;
use crate::platform::intl;
use crate::platform::storage::{self, Slot};
use crate::platform::{address, device};
use crate::stored::decks::{PRACTICE, RECORDS};
use crate::table::Source;
use crate::ui::set_if_changed;

/// Of as many decks.
const MOST_KEPT: usize = 5;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub pairs: usize,
    pub players: Players,
    pub is_timed: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Dealt {
    /// Of the deck as it was then, and of the link's seed.
    fingerprint: u32,
    pub deal: Deal,
    pub spread: Spread,
    pub game: Logged<MatchMeState>,
    /// Once it is in the records.
    pub report: Option<Report>,
}

/// The latest last.
#[derive(Default, Serialize, Deserialize)]
struct Kept(Vec<Dealt>);

impl Saved for Kept {
    const VERSION: u32 = 1;

    fn is_valid(&self) -> bool {
        self.0.iter().all(|dealt| dealt.game.is_valid() && dealt.spread.is_valid_for(dealt.game.state()))
    }
}

/// How a page plays its decks.
#[derive(Clone, Copy)]
pub struct Manner {
    /// Where its games are kept.
    pub key: &'static str,
    pub has_records: bool,
    pub wanted: fn(&Deck) -> Deal,
}

#[derive(Clone, Copy)]
pub struct Games {
    pub opened: StoredValue<Opened>,
    manner: Manner,
    fingerprint: u32,
    /// The link's, until it has been dealt.
    seed: StoredValue<Option<Seed>>,
    pub current: RwSignal<Option<Dealt>>,
    pub shown: RwSignal<Shown>,
}

impl Games {
    pub fn new(opened: Opened, manner: Manner) -> Self {
        let seed = address::parameter("seed").map(|text| intl::seed(&text));
        let fingerprint =
            opened.id ^ opened.deck.fingerprint().rotate_left(1) ^ seed.as_ref().map_or(0, Seed::fingerprint);
        Self {
            opened: StoredValue::new(opened),
            manner,
            fingerprint,
            seed: StoredValue::new(seed),
            current: RwSignal::new(None),
            shown: RwSignal::default(),
        }
    }

    fn slot(self) -> Slot<Kept> {
        Slot::new(self.manner.key)
    }

    pub fn kept(self) -> Option<Dealt> {
        self.slot().read()?.0.into_iter().find(|dealt| dealt.fingerprint == self.fingerprint)
    }

    pub fn wanted(self) -> Deal {
        (self.manner.wanted)(&self.opened.read_value().deck)
    }

    fn count(self, Dealt { spread, game, .. }: &Dealt) -> Report {
        let (deck, state) = (self.opened.read_value().id, game.state());
        PRACTICE.update(|practice| {
            let memory = practice.of(deck);
            spread
                .pairs()
                .iter()
                .zip(spread.missed(game))
                .for_each(|(pair, missed)| memory.note_result(pair, missed));
        });
        let Standing { seed, score, category, is_over, .. } = Standing::of(state);
        let category = Category { deck, pairs: state.pairs(), mode: category.mode };
        let standing = Standing { seed, has_default_settings: false, score, category, is_over };
        if !device::is_framed() {
            storage::ask_to_persist();
        }
        RECORDS.update(|records| records.finish(&standing, device::moment(), device::random_number()))
    }
}

impl Source<MatchMeState> for Games {
    fn saved(&self) -> Option<Logged<MatchMeState>> {
        let dealt =
            self.kept().filter(|dealt| dealt.game.state().is_under_way() || dealt.deal == self.wanted())?;
        let game = dealt.game.clone();
        self.current.set(Some(dealt));
        Some(game)
    }

    fn save(&self, game: &Logged<MatchMeState>) {
        let Some(mut dealt) = self.current.try_get_untracked().flatten() else { return };
        dealt.game = game.clone();
        if self.manner.has_records && dealt.report.is_none() && game.state().outcome().is_some() {
            // Another tab may have finished the same game.
            let elsewhere = self.kept().filter(|kept| kept.game.state().seed() == game.state().seed());
            dealt.report = elsewhere.and_then(|kept| kept.report).or_else(|| Some(self.count(&dealt)));
        }
        self.slot().update(|Kept(kept)| {
            kept.retain(|other| other.fingerprint != self.fingerprint);
            kept.drain(..kept.len().saturating_sub(MOST_KEPT - 1));
            kept.push(dealt.clone());
        });
        set_if_changed(self.shown, dealt.spread.shown(game.state()));
        self.current.set(Some(dealt));
    }

    fn deal(&self) -> Option<Logged<MatchMeState>> {
        let (opened, deal) = (self.opened.read_value(), self.wanted());
        let asked_for = self.seed.write_value().take();
        let seed = asked_for.clone().unwrap_or_else(device::fresh_seed);
        let choose = |memory: &mut Memory| memory.choose(&opened.deck, deal.pairs, &seed);
        let spread = match asked_for {
            // The same for everyone, whatever they have missed.
            Some(_) => choose(&mut Memory::default()),
            None => PRACTICE.update(|practice| choose(practice.of(opened.id))),
        };
        let game = spread.deal(deal.players, deal.is_timed, seed);
        self.current.set(Some(Dealt {
            fingerprint: self.fingerprint,
            deal,
            spread,
            game: game.clone(),
            report: None,
        }));
        Some(game)
    }
}
