//! The deck that is being edited, and the way back through its changes.

use games::deck::{Deck, DeckId, MOST_PAIRS, Pair};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::platform::{device, storage};
use crate::stored::decks::photos;
use crate::stored::decks::shelf::{self, Shelf};
use crate::ui::{set_if_changed, use_listener};

const MOST_UNDONE: usize = 100;

/// A pair's key and a side of it. `None` is the title.
type Field = Option<(u32, usize)>;

struct Earlier {
    deck: Deck,
    keys: Vec<u32>,
    /// The list that the change was made from.
    pasted: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Draft {
    pub id: DeckId,
    pub deck: RwSignal<Deck>,
    /// One for each pair, by which its row stays in the page while others come and go.
    pub keys: RwSignal<Vec<u32>>,
    pub is_stored: RwSignal<bool>,
    history: RwSignal<Vec<Earlier>>,
    /// A run of typing in one field is one change.
    typing_in: StoredValue<Option<Field>>,
    changes: StoredValue<u32>,
}

impl Draft {
    pub fn new(id: DeckId, deck: Deck) -> Self {
        let this = Self {
            id,
            keys: RwSignal::new((0..deck.pairs.len() as u32).collect()),
            deck: RwSignal::new(deck),
            is_stored: RwSignal::new(true),
            history: RwSignal::default(),
            typing_in: StoredValue::new(None),
            changes: StoredValue::new(0),
        };
        use_listener(ev::focus, move |_| spawn_local(this.catch_up()));
        use_listener(ev::visibilitychange, move |_| spawn_local(this.catch_up()));
        this
    }

    /// With what another tab has made of it, so that the next change here doesn't write over that.
    async fn catch_up(self) {
        let before = self.changes.try_get_value();
        let Some(deck) = Shelf::read().await.get(self.id).cloned() else { return };
        photos::load(deck.photos()).await;
        if before.is_some()
            && self.changes.try_get_value() == before
            && self.is_stored.get_untracked()
            && deck != *self.deck.read_untracked()
        {
            self.remember(None);
            self.keys.set(deck.pairs.iter().map(|_| device::random_number()).collect());
            self.deck.set(deck);
        }
    }

    pub fn place_of(self, key: u32) -> Option<usize> {
        self.keys.read().iter().position(|&other| other == key)
    }

    pub fn room(self) -> usize {
        MOST_PAIRS.saturating_sub(self.keys.read().len())
    }

    pub fn can_undo(self) -> bool {
        !self.history.read().is_empty()
    }

    fn remember(self, pasted: Option<String>) {
        let mut history = self.history.write();
        if history.len() == MOST_UNDONE {
            history.remove(0);
        }
        history.push(Earlier { deck: self.deck.get_untracked(), keys: self.keys.get_untracked(), pasted });
        self.typing_in.set_value(None);
    }

    /// With any photos that the last state didn't have.
    fn store(self, before: &Deck) {
        let (deck, had): (_, Vec<_>) = (self.deck.read_untracked(), before.photos().collect());
        let storing = shelf::put(self.id, &deck, deck.photos().filter(|photo| !had.contains(photo)));
        let is_first = self.changes.get_value() == 0;
        *self.changes.write_value() += 1;
        spawn_local(async move {
            let is_stored = storing.await;
            if !self.is_stored.is_disposed() {
                set_if_changed(self.is_stored, is_stored);
            }
            if is_first {
                storage::ask_to_persist();
            }
        });
    }

    fn apply(self, change: impl FnOnce(&mut Deck)) {
        let before = self.deck.get_untracked();
        self.deck.update(change);
        self.store(&before);
    }

    pub fn change(self, change: impl FnOnce(&mut Deck)) {
        self.remember(None);
        self.apply(change);
    }

    pub fn type_in(self, field: Field, change: impl FnOnce(&mut Deck)) {
        if self.typing_in.get_value() != Some(field) {
            self.remember(None);
            self.typing_in.set_value(Some(field));
        }
        self.apply(change);
    }

    /// Begins a change, to which [`Self::add`] can add. Undoing it gives `pasted` back.
    pub fn begin(self, pasted: Option<String>) {
        self.remember(pasted);
    }

    /// There must be room for them. Returns the last one's key.
    pub fn add(self, pairs: Vec<Pair>, also: impl FnOnce(&mut Deck)) -> u32 {
        self.keys.write().extend(pairs.iter().map(|_| device::random_number()));
        self.apply(|deck| {
            deck.pairs.extend(pairs);
            also(deck);
        });
        self.keys.read_untracked().last().copied().unwrap_or_default()
    }

    pub fn remove(self, place: usize) {
        self.remember(None);
        self.keys.write().remove(place);
        self.apply(|deck| _ = deck.pairs.remove(place));
    }

    /// Returns the list that the change was made from.
    pub fn undo(self) -> Option<String> {
        let Earlier { deck, keys, pasted } = self.history.write().pop()?;
        self.typing_in.set_value(None);
        self.keys.set(keys);
        self.apply(|now| *now = deck);
        pasted
    }
}
