//! The photos on decks' cards. Each is stored once, under a hash of itself.

use std::cell::RefCell;
use std::collections::BTreeMap;

use games::deck::Side;
use games::save::{self, Saved};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::platform::database::{self, Change};

pub const PREFIX: &str = "photo.";
/// On one device. With [`LONGEST`], it keeps a backup small enough to be imported.
pub const MOST_PHOTOS: usize = 1_000;
/// In characters of Base64.
pub const LONGEST: usize = 60_000;

/// A JPEG, in Base64.
#[derive(Serialize, Deserialize)]
pub struct Photo(pub String);

impl Saved for Photo {
    const VERSION: u32 = 1;

    fn is_valid(&self) -> bool {
        let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte);
        self.0.starts_with("/9j/") && self.0.len() <= LONGEST && self.0.bytes().all(is_base64)
    }
}

thread_local! {
    /// By their ids.
    static LOADED: RefCell<BTreeMap<String, Photo>> = const { RefCell::new(BTreeMap::new()) };
}

pub fn key(id: &str) -> String {
    [PREFIX, id].concat()
}

impl Photo {
    pub fn id(&self) -> String {
        Sha256::digest(&self.0)[..12].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    /// It is stored with the deck that takes this side.
    pub fn into_side(self) -> Side {
        let id = self.id();
        LOADED.with_borrow_mut(|loaded| loaded.insert(id.clone(), self));
        Side::Photo { id, description: String::new() }
    }
}

pub async fn load(ids: impl Iterator<Item = &str>) {
    for id in ids {
        if LOADED.with_borrow(|loaded| !loaded.contains_key(id))
            && let Some(photo) =
                database::read(&key(id)).await.entries.pop().and_then(|(_, text)| save::decode(&text).ok())
        {
            LOADED.with_borrow_mut(|loaded| loaded.insert(id.into(), photo));
        }
    }
}

/// For an `<img>`, of one that has been loaded.
pub fn address(id: &str) -> Option<String> {
    LOADED.with_borrow(|loaded| Some(["data:image/jpeg;base64,", &loaded.get(id)?.0].concat()))
}

/// What stores one that has been loaded.
pub fn storing(id: &str) -> Option<Change> {
    LOADED.with_borrow(|loaded| Some((key(id), Some(save::encode(loaded.get(id)?)))))
}

pub async fn count() -> usize {
    database::keys(PREFIX).await.entries.len()
}
