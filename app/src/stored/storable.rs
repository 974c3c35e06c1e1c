//! Where a game's values are kept, and what is kept of it besides its state.

use games::model::{Logged, Rules};
use games::records::{Records, Report};
use games::save::Saved;

use super::Listing;
use super::notes::{Challenge, Identity, Invitation};
use crate::platform::storage::Slot;

#[derive(Clone)]
pub struct Ladder {
    /// The first, and then the one after each rated game.
    pub ratings: Vec<u32>,
    /// The bots' names and ratings.
    pub rungs: Vec<(&'static str, u32)>,
}

/// The player's own pages call these too, so their words belong in the game's `common.ftl`, or with those pages'.
pub trait Storable:
    Rules<Settings: Saved + Send + Sync, Action: Send + Sync, View: Send + Sync, Category: Send + Sync>
    + Send
    + Sync
    + 'static
{
    /// What the game-over page shows.
    type LastGame: Saved;

    const LISTING: &'static Listing;
    const SAVE: Slot<Logged<Self>> = Slot::new(Self::LISTING.keys.save);
    const SETTINGS: Slot<Self::Settings> = Slot::new(Self::LISTING.keys.settings);
    const RECORDS: Slot<Records<Self::Category>> = Slot::new(Self::LISTING.keys.records);
    const LAST_GAME: Slot<Self::LastGame> = Slot::new(Self::LISTING.keys.result);
    const CHALLENGE: Slot<Challenge> = Slot::new(Self::LISTING.keys.challenge);
    const IDENTITY: Slot<Identity> = Slot::new(Self::LISTING.keys.identity);
    const INVITATION: Slot<Invitation> = Slot::new(Self::LISTING.keys.invitation);

    fn category_name(category: Self::Category) -> String;

    /// How far a game has come, for choosing between two.
    fn progress(game: &Logged<Self>) -> String;

    fn last_game(game: &Logged<Self>, report: Report) -> Self::LastGame;

    /// None for several people, and in a game whose result works them out later.
    fn stars(_last: &Self::LastGame) -> Option<u8> {
        None
    }

    /// None in a game that has no rating.
    fn ladder(_records: &Records<Self::Category>) -> Option<Ladder> {
        None
    }

    /// Keeps whatever else is wanted of a game that has ended or is given up.
    fn keep_extras(&self) {}

    /// Whether the player has yet to do anything in a game that is under way. A link may then replace
    /// it without asking.
    fn is_untouched(&self) -> bool {
        false
    }
}
