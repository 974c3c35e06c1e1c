//! What the host chooses before a game.

use games::Millis;
use games::match_me::{Difficulty, Pictures};
use games::model::Level;
use games::simon::{PadCount, Speed};
use games::uno::HouseRules;
use serde::{Deserialize, Serialize};

use crate::Kind;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnClock {
    #[default]
    Short,
    Medium,
    Long,
    Off,
}

impl TurnClock {
    pub const ALL: [Self; 4] = [Self::Short, Self::Medium, Self::Long, Self::Off];

    pub fn limit(self) -> Option<Millis> {
        [Some(30_000), Some(60_000), Some(120_000), None][self as usize]
    }
}

/// Each game's options are still there when the room comes back to it. On the wire they stand side by side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choice {
    pub kind: Kind,
    /// The only one that a game under way follows.
    pub clock: TurnClock,
    #[serde(flatten)]
    pub uno: UnoOptions,
    #[serde(flatten)]
    pub match_me: MatchMeOptions,
    #[serde(flatten)]
    pub simon: SimonOptions,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct UnoOptions {
    pub rules: HouseRules,
    /// The bots'.
    pub level: Level,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MatchMeOptions {
    pub difficulty: Difficulty,
    pub card_set: Pictures,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SimonOptions {
    pub speed: Speed,
    pub pads: PadCount,
}
