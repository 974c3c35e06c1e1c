//! The decks that this device keeps.

use games::deck::{Deck, DeckId};
use games::save::{self, Saved};
use serde::{Deserialize, Serialize};

use super::photos;
use crate::platform::database::{self, Change};
use crate::platform::intl;
use crate::platform::storage::Slot;

pub const PREFIX: &str = "deck.";
pub const MOST_DECKS: usize = 200;
/// IndexedDB answers later, and a reload wouldn't wait for it. So each change is noted here until it has.
const UNCONFIRMED: Slot<Unconfirmed> = Slot::new("parlour.scratch.deck-changes");

#[derive(Default, Serialize, Deserialize)]
struct Unconfirmed(Vec<(DeckId, Deck)>);

impl Saved for Unconfirmed {
    const VERSION: u32 = 1;
}

#[derive(Clone, Default, PartialEq)]
pub struct Shelf {
    /// By their titles.
    pub decks: Vec<(DeckId, Deck)>,
    /// Those that are damaged, or from a newer release. Nothing is written over them.
    pub unreadable: Vec<DeckId>,
    /// If not, storage is denied or failing.
    pub is_whole: bool,
}

pub fn key(id: DeckId) -> String {
    format!("{PREFIX}{id}")
}

pub fn id_in(key: &str) -> Option<DeckId> {
    key.strip_prefix(PREFIX)?.parse().ok()
}

/// An empty deck isn't kept.
fn storing(id: DeckId, deck: &Deck) -> Change {
    (key(id), (!deck.title.is_empty() || !deck.pairs.is_empty()).then(|| save::encode(deck)))
}

/// Stores what has been noted, with these photos. Returns whether it could.
async fn confirm(mut changes: Vec<Change>) -> bool {
    let noted = UNCONFIRMED.read().unwrap_or_default().0;
    changes.extend(noted.iter().map(|(id, deck)| storing(*id, deck)));
    let is_stored = changes.is_empty() || database::keep(&changes).await;
    if is_stored && !noted.is_empty() {
        let mut left = UNCONFIRMED.read().unwrap_or_default();
        left.0.retain(|change| !noted.contains(change));
        UNCONFIRMED.replace(Some(&left).filter(|left| !left.0.is_empty()));
    }
    is_stored
}

/// With those of its photos that may not be stored yet. It is noted at once, and ends with whether it is stored.
pub fn put<'a>(
    id: DeckId,
    deck: &Deck,
    new_photos: impl Iterator<Item = &'a str>,
) -> impl Future<Output = bool> + 'static {
    UNCONFIRMED.update(|noted| {
        noted.0.retain(|change| change.0 != id);
        noted.0.push((id, deck.clone()));
    });
    confirm(new_photos.filter_map(photos::storing).collect())
}

pub async fn remove(id: DeckId) {
    put(id, &Deck::default(), std::iter::empty()).await;
    remove_unused_photos().await;
}

pub async fn remove_unused_photos() {
    // First, since a photo is stored together with its deck.
    let stored = database::keys(photos::PREFIX).await.entries;
    let shelf = Shelf::read().await;
    let used: std::collections::BTreeSet<_> =
        shelf.decks.iter().flat_map(|(_, deck)| deck.photos()).map(photos::key).collect();
    let unused: Vec<_> =
        stored.into_iter().filter(|(key, _)| !used.contains(key)).map(|(key, _)| (key, None)).collect();
    if shelf.is_whole && shelf.unreadable.is_empty() && !unused.is_empty() {
        database::keep(&unused).await;
    }
}

/// Every deck and photo, for a backup.
pub async fn everything() -> database::Found {
    confirm(Vec::new()).await;
    database::read("").await
}

impl Shelf {
    pub async fn read() -> Self {
        confirm(Vec::new()).await;
        let found = database::read(PREFIX).await;
        let mut shelf = Self { is_whole: found.is_whole, ..Self::default() };
        for (id, text) in found.entries.iter().filter_map(|(key, text)| Some((id_in(key)?, text))) {
            match save::decode::<Deck>(text) {
                Ok(deck) => shelf.insert(id, deck),
                Err(_) => shelf.unreadable.push(id),
            }
        }
        shelf
    }

    /// In its place in this list. It stores nothing.
    pub fn insert(&mut self, id: DeckId, deck: Deck) {
        let rank = |id, deck: &Deck| (intl::lower_case(&deck.title), id);
        let place = self.decks.partition_point(|other| rank(other.0, &other.1) < rank(id, &deck));
        self.decks.insert(place, (id, deck));
    }

    pub fn get(&self, id: DeckId) -> Option<&Deck> {
        self.decks.iter().find(|kept| kept.0 == id).map(|kept| &kept.1)
    }

    pub fn count(&self) -> usize {
        self.decks.len() + self.unreadable.len()
    }

    pub fn is_full(&self) -> bool {
        self.count() >= MOST_DECKS
    }

    /// `wanted`, or the next after it that no deck has.
    pub fn free_id(&self, wanted: DeckId) -> DeckId {
        let is_free = |id: &DeckId| self.get(*id).is_none() && !self.unreadable.contains(id);
        (0..).map(|step| wanted.wrapping_add(step)).find(is_free).expect("decks are few")
    }
}
