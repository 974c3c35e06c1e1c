//! The rules that a table may agree on.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    pub stacking: Stacking,
    /// Wild Draw Four may be bluffed, and challenged.
    pub challenges: bool,
    pub seven_zero: bool,
    pub jump_in: bool,
    pub draw_until_playable: bool,
    pub must_play: bool,
    /// A match to 500 points, and not a single round.
    pub to_500: bool,
}

impl HouseRules {
    pub const QUICK: Self = Self {
        stacking: Stacking::SameType,
        challenges: false,
        seven_zero: false,
        jump_in: false,
        draw_until_playable: false,
        must_play: false,
        to_500: false,
    };
    pub const OFFICIAL: Self =
        Self { stacking: Stacking::Off, challenges: true, to_500: true, ..Self::QUICK };
}

impl Default for HouseRules {
    fn default() -> Self {
        Self::QUICK
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stacking {
    Off,
    SameType,
    /// Draw Four on Draw Two as well.
    Mixed,
}

impl Stacking {
    pub const ALL: [Self; 3] = [Self::Off, Self::SameType, Self::Mixed];
}
