//! A round under review.

use games::uno::review::Replay;
use games::uno::{HouseRules, Seat};

use super::practice::PRACTICE;
use crate::platform::{address, device};
use crate::prelude::*;
use crate::table::Names;
use crate::uno::LISTING;

/// What the parts of the page share.
#[derive(Clone, Copy)]
pub struct Study {
    pub replay: StoredValue<Replay>,
    pub names: StoredValue<Names>,
    /// Whose round it is.
    pub seat: Seat,
    pub frame: RwSignal<usize>,
}

impl Study {
    pub fn rules(self) -> HouseRules {
        self.replay.read_value().settings().rules_in_play()
    }

    pub fn last_frame(self) -> usize {
        self.replay.read_value().frames().len() - 1
    }

    pub fn try_again(self, frame: usize) {
        PRACTICE.replace(Some(&self.replay.read_value().again(frame, self.seat, device::fresh_seed())));
        address::go(&LISTING.path("/practice"));
    }
}
