//! A game's save, which another tab may write too.

use games::model::Logged;
use games::records::GameId;

use crate::links::Linkable;
use crate::links::invitation;
use crate::platform::{device, storage};
use crate::stored::notes::{Challenge, Identity};

/// What is known of a game besides its state.
#[derive(Clone, Default)]
pub struct Notes {
    pub id: GameId,
    /// Its deal's daily attempt had begun in another game.
    pub is_practice: bool,
    pub to_beat: Option<u32>,
    pub run: Option<String>,
}

impl Notes {
    pub fn fresh(to_beat: Option<u32>, run: Option<String>) -> Self {
        Self { id: device::random_number(), is_practice: false, to_beat, run }
    }

    pub fn of_saved<G: Linkable>(game: &Logged<G>) -> Self {
        let (seed, identity) = (game.state().seed(), G::IDENTITY.read());
        let challenge = G::CHALLENGE.read().filter(|challenge| challenge.is_for(seed));
        let to_beat = challenge.as_ref().map(|challenge| challenge.mark);
        let invited = || invitation::to(game).filter(|link| link.to_beat == to_beat)?.run;
        Self {
            id: identity.as_ref().and_then(|identity| identity.of(seed)).unwrap_or(seed.fingerprint()),
            is_practice: identity.is_some_and(|identity| identity.is_practice_at(seed)),
            to_beat,
            run: challenge.and_then(|challenge| challenge.run.or_else(invited)),
        }
    }
}

/// What has become of the save since this tab last saw it.
#[derive(PartialEq)]
pub enum Change {
    Replaced,
    Removed,
}

#[derive(Default)]
pub struct Autosave {
    /// As this tab last saw it. Anything else there now is another tab's work.
    known_text: Option<String>,
    has_saved_notes: bool,
    pub notes: Notes,
}

impl Autosave {
    pub fn new<G: Linkable>(notes: Notes) -> Self {
        Self { known_text: storage::text(G::LISTING.keys.save), has_saved_notes: false, notes }
    }

    pub fn has_save(&self) -> bool {
        self.known_text.is_some()
    }

    pub fn change_elsewhere<G: Linkable>(&self) -> Option<Change> {
        match storage::text(G::LISTING.keys.save) {
            stored if stored == self.known_text => None,
            Some(_) => Some(Change::Replaced),
            None => Some(Change::Removed),
        }
    }

    pub fn save<G: Linkable>(&mut self, game: &Logged<G>) {
        G::SAVE.write(game);
        if !std::mem::replace(&mut self.has_saved_notes, true) {
            let (seed, Notes { id, is_practice, to_beat, run }) = (game.state().seed(), self.notes.clone());
            G::CHALLENGE.replace(to_beat.map(|mark| Challenge::new(seed, mark, run)).as_ref());
            G::IDENTITY.replace(Some(&Identity::new(seed, id, is_practice)));
        }
        self.known_text = storage::text(G::LISTING.keys.save);
    }

    pub fn remove<G: Linkable>(&mut self) {
        remove::<G>();
        self.known_text = storage::text(G::LISTING.keys.save);
    }
}

pub fn remove<G: Linkable>() {
    G::SAVE.replace(None);
    G::CHALLENGE.replace(None);
    G::IDENTITY.replace(None);
}
