//! What Match Me's results are ranked within.

use serde::{Deserialize, Serialize};

use super::{Difficulty, Mode, Pictures, Settings};
use crate::model;

/// The settings that took effect: a starting time left over in a game with no clock doesn't count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Category {
    pub difficulty: Difficulty,
    pub mode: Mode,
    pub card_set: Pictures,
}

impl Settings {
    pub fn category(&self) -> Category {
        Category { difficulty: self.difficulty, mode: self.mode(), card_set: self.card_set }
    }
}

impl model::Category for Category {
    fn can_be_won(self) -> bool {
        !matches!(self.mode, Mode::Party(_))
    }
}
