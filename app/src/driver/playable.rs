//! What the driver and the hub need to know about a game besides its rules.

use games::Game;
use games::save::Saved;

use super::Query;
use crate::platform::storage::{self, Slot};

/// Plain data, so that the hub can show a game without loading its code.
pub struct Listing {
    /// The first segment of the game's addresses.
    pub id: &'static str,
    pub name: &'static str,
    pub tagline: &'static str,
    /// An SVG illustration.
    pub art: &'static str,
    pub save_key: &'static str,
    pub settings_key: &'static str,
}

impl Listing {
    pub fn path(&self, rest: &str) -> String {
        format!("/{}{rest}", self.id)
    }

    pub(super) fn has_save(&self) -> bool {
        storage::text(self.save_key).is_some()
    }
}

pub trait Playable:
    Game<Settings: Saved + Send + Sync, View: Send + Sync, Event: 'static> + Send + Sync + 'static
{
    const LISTING: &'static Listing;
    const SAVE: Slot<Self> = Slot::new(Self::LISTING.save_key);
    const SETTINGS: Slot<Self::Settings> = Slot::new(Self::LISTING.settings_key);

    /// The default settings, but for those that a link names. An error says what is wrong with it.
    fn read_link(query: &Query) -> Result<Self::Settings, String>;

    /// Enters a finished game in the records. Runs once for each game.
    fn record(outcome: Self::Outcome);

    /// Keeps whatever an unfinished game has earned, as it is given up.
    fn record_unfinished(&self) {}

    /// Whether a link may replace this saved game without asking.
    fn is_untouched(&self) -> bool {
        false
    }
}
