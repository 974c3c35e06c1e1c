//! A game as plain data, so that the hub can show it without loading its code.

use crate::platform::storage;

pub struct Listing {
    /// The first segment of the game's addresses.
    pub id: &'static str,
    pub name: fn() -> &'static str,
    pub tagline: fn() -> &'static str,
    /// An SVG illustration.
    pub art: &'static str,
    pub keys: Keys,
}

/// Where a game's values are stored.
pub struct Keys {
    pub save: &'static str,
    pub settings: &'static str,
    pub records: &'static str,
    pub result: &'static str,
    pub challenge: &'static str,
    pub identity: &'static str,
    pub invitation: &'static str,
}

/// The [`Keys`] of the game with this id.
macro_rules! storage_keys {
    ($id:literal) => {
        $crate::stored::Keys {
            save: concat!("parlour.", $id, ".game"),
            settings: concat!("parlour.", $id, ".settings"),
            records: concat!("parlour.", $id, ".records"),
            result: concat!("parlour.", $id, ".result"),
            challenge: concat!("parlour.", $id, ".challenge"),
            identity: concat!("parlour.", $id, ".identity"),
            invitation: concat!("parlour.", $id, ".invitation"),
        }
    };
}
pub(crate) use storage_keys;

impl Listing {
    pub fn name(&self) -> &'static str {
        (self.name)()
    }

    pub fn tagline(&self) -> &'static str {
        (self.tagline)()
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/{}{rest}", self.id)
    }

    pub fn has_save(&self) -> bool {
        storage::text(self.keys.save).is_some()
    }
}
