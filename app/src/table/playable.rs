//! What a table and the lobby need to know about a game besides its rules.

use games::backup::BackupError;
use games::model::{Logged, Rules, Seat};
use games::records::{Records, Report};
use games::save::Saved;

use super::notes::{Challenge, Identity, Invitation};
use super::{Listing, Names, Parameters, Query};
use crate::importing::Planner;
use crate::platform::storage::Slot;

/// The lobby calls these too, so their words belong in the game's `common.ftl`, or with the lobby's if only it shows them.
pub trait Playable:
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

    /// The default settings, but for those that a link names. An error says what is wrong with it.
    fn read_link(query: &Query) -> Result<Self::Settings, String>;

    /// What [`Self::read_link`] reads back: slugs, and never none. Links that have been shared carry a check of
    /// this, so a new setting must write nothing while it has its default.
    fn write_link(settings: &Self::Settings) -> Parameters;

    fn category_name(category: Self::Category) -> String;

    /// How far a game has come, for choosing between two.
    fn progress(game: &Logged<Self>) -> String;

    fn last_game(game: &Logged<Self>, report: Report) -> Self::LastGame;

    /// None for several people, and in a game whose result works them out later.
    fn stars(_last: &Self::LastGame) -> Option<u8> {
        None
    }

    /// A finished game, as a challenge link carries it. Match Me's is in its last game, and its result adds it.
    fn run(_game: &Logged<Self>) -> Option<String> {
        None
    }

    /// In a game on this device. Only the game's own pages call it.
    fn names(game: &Logged<Self>) -> Names {
        Names::numbered(game.state().controls().len())
    }

    /// `None` while their code is on its way. An effect that asks runs again when it has come.
    fn bots(&self) -> Option<Self::Bots> {
        Some(Self::Bots::default())
    }

    /// Whether several people share the device, and each has something to hide.
    fn has_secrets(&self) -> bool {
        false
    }

    /// In such a game, the person who should have the device.
    fn awaited(&self) -> Option<Seat> {
        None
    }

    /// In such a game, the seats for which anyone may do this while nobody has the device.
    fn open_to_all(&self, _action: &Self::Action) -> Vec<Seat> {
        Vec::new()
    }

    /// Keeps whatever else is wanted of a game that has ended or is given up.
    fn keep_extras(&self) {}

    /// Takes those from a backup. `_given_up` is this device's game, if the player has chosen the file's over it.
    fn import_extras(_planner: &mut Planner, _given_up: Option<&Self>) -> Result<(), BackupError> {
        Ok(())
    }

    /// Whether the player has yet to do anything in a game that is under way. A link may then replace
    /// it without asking.
    fn is_untouched(&self) -> bool {
        false
    }
}
