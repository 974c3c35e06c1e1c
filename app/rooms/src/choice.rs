//! What the host chooses before a game.

use std::num::NonZeroU8;

use games::Millis;
use games::match_me::{Difficulty, Pictures};
use games::model::Level;
use games::simon::{PadCount, Speed};
use games::uno::HouseRules;
use serde::{Deserialize, Serialize};

use crate::Kind;

/// From the shortest to the longest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
    /// A game under way follows this one and the next, and no others.
    pub clock: TurnClock,
    /// Where everyone plays at once, only the first three places are told.
    pub podium: bool,
    #[serde(flatten)]
    pub uno: UnoOptions,
    #[serde(flatten)]
    pub match_me: MatchMeOptions,
    #[serde(flatten)]
    pub race: RaceOptions,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RaceOptions {
    pub ranking: Ranking,
    /// In minutes.
    pub time_limit: Option<NonZeroU8>,
}

/// What decides between racers who have cleared their boards. The other one breaks a tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ranking {
    #[default]
    Time,
    Moves,
}
