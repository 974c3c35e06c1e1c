//! A deck's cards on Match Me's board, on this device or in a room.

use std::sync::Arc;

use games::deck::{Shown, Side};
use games::match_me::{Face, MatchMeState};

use super::{face, fit};
use crate::catalogue::t;
use crate::match_me::board_state::{Back, BoardState, OwnCards};
use crate::match_me::card::Drawn;
use crate::platform::{geometry, speech};
use crate::prelude::*;
use crate::stored::decks::OPTIONS;
use crate::table::Table;
use crate::ui::{Toggle, on_mount};

#[derive(Clone, Copy)]
pub struct DeckCards {
    shown: Signal<Shown>,
    speaks: fn() -> bool,
    /// The places of the last two that were turned.
    turned: RwSignal<[Option<usize>; 2]>,
}

pub fn is_speech_on() -> bool {
    OPTIONS.read().unwrap_or_default().speaks
}

/// Nothing for a deck that has no language.
pub fn speech_toggle(languages: &[String; 2]) -> AnyView {
    let on = RwSignal::new(is_speech_on());
    let change = move |speaks| {
        OPTIONS.update(|options| options.speaks = speaks);
        on.set(speaks);
    };
    let has_language = languages.iter().any(|language| !language.is_empty());
    has_language
        .then(|| view! { <Toggle label=t!(deck_cards::read_aloud) on=on.into() on_change=change /> })
        .into_any()
}

impl DeckCards {
    /// Call it before the board is built.
    pub fn lay_on(state: BoardState, shown: Signal<Shown>, speaks: fn() -> bool) -> Self {
        let this = Self { shown, speaks, turned: RwSignal::default() };
        state.own_cards.set_value(Some(Arc::new(this)));
        on_mount(speech::prepare);
        this
    }

    /// With its language, while it is face up.
    fn side(self, place: usize) -> Option<(Side, String)> {
        let shown = self.shown.read();
        let card = shown.cards.get(place)?;
        Some((card.side.clone()?, shown.languages[usize::from(card.second)].clone()))
    }

    /// Beside the board: those of this move's cards whose text is too long for them. A screen reader has heard it all.
    pub fn closer(self, table: Table<MatchMeState>, state: BoardState) -> AnyView {
        changing(move || {
            let (cards, turned) = (&table.view.read().cards, self.turned.get());
            let has_open = cards.iter().any(|face| matches!(face, Face::Open(_)));
            let is_of_this_move = |&place: &usize| match cards[place] {
                Face::Matched(_) => !has_open && turned.contains(&Some(place)),
                face => face != Face::Down,
            };
            let larger = |(side, language): (Side, String)| {
                let (width, height) = geometry::size(".over-card")?;
                let is_cut = matches!(&side, Side::Text(text) if !fit::fits(text, width.min(height)));
                is_cut.then(|| face::in_a_line(&side, &language))
            };
            let places = (0..cards.len()).filter(|_| !state.is_paused()).filter(is_of_this_move);
            let texts: Vec<_> = places.filter_map(|place| self.side(place)).filter_map(larger).collect();
            (!texts.is_empty())
                .then(|| view! { <div class="closer" aria-hidden="true" data-testid="closer">{texts}</div> })
                .into_any()
        })
    }
}

impl OwnCards for DeckCards {
    fn name(&self, place: usize) -> String {
        self.side(place).map(|(side, _)| face::name(&side)).unwrap_or_default()
    }

    fn back(&self, place: usize) -> Option<Back> {
        let shown = self.shown.read();
        let second = shown.cards.get(place).filter(|_| shown.two_backs)?.second;
        let label = t!(deck_cards::face_down, number = place + 1, second);
        Some(Back { slug: if second { "second" } else { "first" }, label })
    }

    fn front(&self, state: BoardState, place: usize, face: Memo<Face>) -> AnyView {
        let this = *self;
        let drawn = Drawn::new(state, move || this.side(place).filter(|_| face.get() != Face::Down));
        let Drawn { content, is_turning_away } = drawn;
        view! {
            <span class="card-front own-card" aria-hidden="true" class:turning-away=move || is_turning_away.get() on:animationend=drawn.on_animation_end()>
                {changing(move || content.get().map(|(side, language)| face::face(&side, &language)).into_any())}
            </span>
        }
    }

    fn on_turned(&self, place: usize) {
        self.turned.update(|turned| *turned = [turned[1], Some(place)]);
        if let Some((side, language)) = self.side(place).filter(|side| !side.1.is_empty() && (self.speaks)())
        {
            speech::say_in(&language, side.words());
        }
    }
}
