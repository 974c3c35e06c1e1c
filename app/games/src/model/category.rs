//! What the records know of a game's settings.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The settings that make results comparable.
pub trait Category: Copy + Eq + Serialize + DeserializeOwned {
    /// Whether a game that is given up can still set a best.
    const RANKS_UNFINISHED: bool = false;

    /// Not where play only goes on until a mistake, or where people share the device. Such a game
    /// neither adds to a run of wins nor ends it.
    fn can_be_won(self) -> bool {
        true
    }

    fn is_with_hints(self) -> bool {
        false
    }
}
