//! What this device keeps of decks. They and their photos are in IndexedDB, and the rest in `localStorage`.

pub mod bundle;
pub mod photos;
pub mod shelf;

use games::deck::{Category, Practice};
use games::match_me::Players;
use games::records::Records;
use games::save::Saved;
use rooms::Code;
use serde::{Deserialize, Serialize};

use crate::platform::storage::Slot;

pub const OPTIONS: Slot<Options> = Slot::new("parlour.decks.options");
pub const RECORDS: Slot<Records<Category>> = Slot::new("parlour.decks.records");
pub const PRACTICE: Slot<Practice> = Slot::new("parlour.decks.practice");
pub const FOR_A_ROOM: Slot<ForARoom> = Slot::new("parlour.scratch.deck-for-a-room");

/// For every deck.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// `None` until they are chosen.
    pub pairs: Option<usize>,
    pub players: Players,
    pub timed: bool,
    /// Whether a card that has a language is said aloud.
    pub speaks: bool,
}

impl Options {
    /// Of a deck that has so many. At first that is all of a small one, and otherwise three columns, which leave room
    /// for words on a phone.
    pub fn pairs_of(self, deck: usize) -> usize {
        self.pairs.unwrap_or(if deck <= 8 { 8 } else { 6 }).min(deck)
    }
}

impl Saved for Options {
    const VERSION: u32 = 1;
}

/// A deck on its way from its own page to a new room.
#[derive(Serialize, Deserialize)]
pub struct ForARoom {
    /// Once the room has been made.
    pub code: Option<Code>,
    pub text: String,
}

impl Saved for ForARoom {
    const VERSION: u32 = 1;
}
