//! Decks and their photos in a file. A deck's own file is a backup that has nothing else in it.

use games::backup::{self, BackupError, Values};
use games::deck::{Deck, DeckId};
use games::save::{self, LoadError};

use super::photos::{self, MOST_PHOTOS, Photo};
use super::shelf::{self, MOST_DECKS, Shelf};
use crate::platform::database::{self, Change};

#[derive(Default)]
pub struct Bundle {
    decks: Vec<(DeckId, Deck)>,
    /// Snapshots, by their keys.
    photos: Values,
}

/// What a device lacks of a bundle. Nothing that it has is changed.
#[derive(Default)]
pub struct Additions {
    /// Of the decks that are new, or that get a missing photo back.
    pub titles: Vec<String>,
    changes: Vec<Change>,
}

/// The device would have more decks or photos than it may.
#[derive(Debug, PartialEq)]
pub struct TooMany;

/// Its photos must have been loaded.
pub fn file_of(id: DeckId, deck: &Deck) -> String {
    let photos = deck.photos().filter_map(photos::storing).filter_map(|(key, text)| Some((key, text?)));
    backup::write(photos.chain([(shelf::key(id), save::encode(deck))]).collect(), Values::new())
}

impl Bundle {
    /// Leaves the other values.
    pub fn take_from(values: &mut Values) -> Result<Self, BackupError> {
        let mut bundle = Self::default();
        for (key, text) in std::mem::take(values) {
            let refusal = |error| match error {
                LoadError::Newer => BackupError::Newer,
                LoadError::Damaged => BackupError::DamagedValue(key.clone()),
            };
            if let Some(id) = shelf::id_in(&key) {
                bundle.decks.push((id, save::decode(&text).map_err(refusal)?));
            } else if key.starts_with(photos::PREFIX) {
                let photo: Photo = save::decode(&text).map_err(refusal)?;
                if photos::key(&photo.id()) != key {
                    return Err(refusal(LoadError::Damaged));
                }
                bundle.photos.insert(key, save::encode(&photo));
            } else {
                values.insert(key, text);
            }
        }
        Ok(bundle)
    }

    pub fn is_empty(&self) -> bool {
        self.decks.is_empty()
    }

    pub async fn additions(&self) -> Result<Additions, TooMany> {
        let photos = database::keys(photos::PREFIX).await.entries.into_iter().map(|(key, _)| key).collect();
        self.additions_to(Shelf::read().await, photos)
    }

    /// A deck that has been changed on either side is kept in both forms.
    fn additions_to(&self, mut shelf: Shelf, mut own_photos: Vec<String>) -> Result<Additions, TooMany> {
        let mut additions = Additions::default();
        for (id, deck) in &self.decks {
            let (before, is_free) = (additions.changes.len(), shelf.free_id(*id) == *id);
            if is_free || shelf.decks.iter().all(|kept| kept.1 != *deck) {
                let id = if is_free { *id } else { shelf.free_id(deck.fingerprint()) };
                additions.changes.push((shelf::key(id), Some(save::encode(deck))));
                shelf.decks.push((id, deck.clone()));
            }
            for key in deck.photos().map(photos::key) {
                if let Some(text) = self.photos.get(&key).filter(|_| !own_photos.contains(&key)) {
                    own_photos.push(key.clone());
                    additions.changes.push((key, Some(text.clone())));
                }
            }
            if additions.changes.len() > before {
                additions.titles.push(deck.title.clone());
                if shelf.count() > MOST_DECKS || own_photos.len() > MOST_PHOTOS {
                    return Err(TooMany);
                }
            }
        }
        Ok(additions)
    }
}

impl Additions {
    /// All of them, or none.
    pub async fn store(&self) -> bool {
        self.changes.is_empty() || database::write(&self.changes).await
    }

    pub async fn take_back(&self) {
        database::write(&self.changes.iter().map(|(key, _)| (key.clone(), None)).collect::<Vec<_>>()).await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = include_str!("../../../games/tests/fixtures/deck-file-1.json");

    fn bundle(text: &str) -> Result<Bundle, BackupError> {
        Bundle::take_from(&mut backup::parse(text)?)
    }

    fn keys_added(bundle: &Bundle, decks: Vec<(DeckId, Deck)>, photos: Vec<String>) -> Vec<String> {
        let additions = bundle.additions_to(Shelf { decks, ..Shelf::default() }, photos).unwrap();
        additions.changes.into_iter().map(|change| change.0).collect()
    }

    #[test]
    fn a_file_of_version_1_opens_whole_and_adds_only_what_is_lacking() {
        let bundle = bundle(FILE).unwrap();
        let (id, deck) = bundle.decks[0].clone();
        assert_eq!((deck.title.as_str(), deck.playable().unwrap().pairs.len()), ("Family", 3));
        let photo = photos::key(deck.photos().next().unwrap());
        assert_eq!(keys_added(&bundle, vec![], vec![]), [shelf::key(id), photo.clone()]);
        assert_eq!(keys_added(&bundle, vec![(id, deck.clone())], vec![]), std::slice::from_ref(&photo));
        assert!(keys_added(&bundle, vec![(id, deck)], vec![photo]).is_empty());
    }

    #[test]
    fn a_deck_that_has_changed_here_stays_beside_the_files_and_is_added_once() {
        let bundle = bundle(FILE).unwrap();
        let (id, deck) = bundle.decks[0].clone();
        let (edited, photos) =
            (Deck { title: "Ours".into(), ..deck.clone() }, Vec::from_iter(bundle.photos.keys().cloned()));
        assert_eq!(
            keys_added(&bundle, vec![(id, edited.clone())], photos.clone()),
            [shelf::key(deck.fingerprint())]
        );
        assert!(keys_added(&bundle, vec![(id, edited), (deck.fingerprint(), deck)], photos).is_empty());
    }

    #[test]
    fn a_full_device_and_an_altered_photo_are_refused() {
        let full = Shelf { unreadable: (0..MOST_DECKS as u32).collect(), ..Shelf::default() };
        assert_eq!(bundle(FILE).unwrap().additions_to(full, vec![]).err(), Some(TooMany));
        assert!(
            matches!(bundle(&FILE.replace("/9j/", "/9j/A")), Err(BackupError::DamagedValue(key)) if key.starts_with("photo."))
        );
    }
}
