//! Ties a step of the history to the result that it shows. Only the last result is kept, so Back would otherwise
//! show that one for each earlier game too.

use super::Listing;
use crate::platform::intl;
use crate::platform::{address, storage};

/// Tells the stored result from any other.
fn of_result(game: &Listing) -> u32 {
    intl::seed(&storage::text(game.keys.result).unwrap_or_default()).fingerprint()
}

pub fn leave(game: &Listing) {
    address::set_mark(of_result(game));
}

/// Unless this step was an earlier game's.
pub fn is_here(game: &Listing) -> bool {
    address::mark().is_none_or(|mark| mark == of_result(game))
}
