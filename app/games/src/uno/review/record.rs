//! One round's part of a match's log.

use serde::{Deserialize, Serialize};

use crate::Seed;
use crate::model::{Control, Entry, Input, Logged, Rules, follow};
use crate::uno::{Action, Card, Cards, Event, Round, Settings, UnoState};

/// All that a review needs. The cards that were drawn stand in for the seed, which would give away later rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub(in crate::uno) settings: Settings,
    /// From 1.
    pub(in crate::uno) number: u32,
    /// Before the first entry.
    pub(in crate::uno) dealt: Round,
    /// How that came about.
    pub(in crate::uno) opening: Vec<Event>,
    /// Who held each seat then.
    pub(in crate::uno) controls: Vec<Control>,
    /// In the order in which they came off the deck.
    pub(in crate::uno) draws: Vec<Card>,
    pub(in crate::uno) entries: Vec<Entry<Action>>,
}

impl Record {
    /// Of the round that has just ended.
    pub fn of(game: &Logged<UnoState>) -> Option<Self> {
        game.state().is_between_rounds().then(|| Self::of_each_round(game)?.pop())?
    }

    /// Of those that are over. None if the log doesn't replay.
    pub fn of_each_round(game: &Logged<UnoState>) -> Option<Vec<Self>> {
        let (start, mut ended) = (game.log().start(), Vec::new());
        let (mut record, mut deck) = (Self::from(&start), start.round.deck);
        let mut note = |state: &UnoState, entry: Option<&Entry<Action>>, events: &[Event]| {
            if matches!(events.first(), Some(Event::Dealt { .. })) {
                record = Self::from(state);
            } else {
                record.entries.extend(entry.filter(|(_, input)| !is_private(input)).cloned());
                record.draws.extend(draws(events, deck, state.round.drawn));
            }
            if events.iter().any(|event| matches!(event, Event::Won { .. })) {
                ended.push(record.clone());
            }
            deck = state.round.deck;
        };
        follow(start, game.log().entries(), game.state().now(), &mut note).ok()?;
        Some(ended)
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn inputs(&self) -> usize {
        self.entries.len()
    }

    /// The game that the entries lead on from.
    pub(super) fn start(&self) -> Option<UnoState> {
        let round = Round { stock: self.draws.iter().rev().copied().collect(), ..self.dealt.clone() };
        let mut game =
            UnoState::arranged(self.settings, Seed::default(), round, self.opening.clone(), self.number);
        for (seat, &control) in self.controls.iter().enumerate().take(game.players.len()) {
            game.hand_over(seat, control).ok()?;
        }
        Some(game)
    }
}

/// With no entry yet.
impl From<&UnoState> for Record {
    fn from(game: &UnoState) -> Self {
        Self {
            settings: *game.settings(),
            number: game.round_number,
            dealt: Round { stock: Vec::new(), ..game.round.clone() },
            opening: game.history.clone(),
            controls: game.controls(),
            draws: Vec::new(),
            entries: Vec::new(),
        }
    }
}

/// Nobody else saw it, and no card moved.
fn is_private(input: &Input<Action>) -> bool {
    matches!(input, Input::Act(_, Action::Choose(_) | Action::Cancel | Action::Hint))
}

/// Events have them as a set. Those that were in the `deck` came before any refill, and the one that is `held` last.
fn draws(events: &[Event], deck: Cards, held: Option<Card>) -> impl Iterator<Item = Card> {
    let drawn = events.iter().fold(Cards::NONE, |drawn, event| match *event {
        Event::Drew { cards, .. } => drawn | cards,
        _ => drawn,
    });
    let last = held.map_or(Cards::NONE, |card| drawn & card);
    [(drawn - last) & deck, drawn - last - deck, last].into_iter().flat_map(Cards::iter)
}
