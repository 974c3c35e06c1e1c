//! How quick and how careful each level of bot is.

use crate::model::{Level, Millis};

impl Level {
    /// How long there is to call UNO, or to catch a bot that hasn't.
    pub fn window(self) -> Millis {
        [3_000, 2_000, 1_500][self as usize]
    }

    /// A bot's pause before it moves.
    pub(in crate::uno) fn pause(self) -> Millis {
        [1_400, 1_150, 900][self as usize]
    }

    /// How many times in a hundred a bot forgets to call UNO.
    pub(super) fn forgetfulness(self) -> u32 {
        [35, 15, 0][self as usize]
    }
}
