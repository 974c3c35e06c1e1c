//! What it takes to play a game on this device.

use games::model::{Logged, Rules, Seat};

use crate::links::Linkable;
use crate::table::Names;

pub trait Playable: Linkable + Curtained {
    /// Only the game's own pages call it.
    fn names(game: &Logged<Self>) -> Names {
        Names::numbered(game.state().controls().len())
    }

    /// `None` while their code is on its way. An effect that asks runs again when it has come.
    fn bots(&self) -> Option<Self::Bots> {
        Some(Self::Bots::default())
    }
}

/// How a shared device changes hands. By default, a game has nothing to hide.
pub trait Curtained: Rules {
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
}
