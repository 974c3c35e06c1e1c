//! What a player chooses before a deal.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::save::Saved;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub difficulty: Difficulty,
    /// Replaces the difficulty's own starting time.
    pub own_time: Option<StartingTime>,
    pub relaxed: bool,
    pub players: Players,
    pub card_set: Pictures,
}

impl Settings {
    pub fn mode(&self) -> Mode {
        if self.players.count() > 1 {
            Mode::Party(self.players)
        } else if self.relaxed {
            Mode::Relaxed
        } else {
            Mode::Timed(self.own_time.unwrap_or(self.difficulty.starting_time()))
        }
    }
}

impl Saved for Settings {
    const VERSION: u32 = 1;
}

/// The way of playing that the settings add up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Against the clock, ranked by score.
    Timed(StartingTime),
    /// No clock, ranked by moves.
    Relaxed,
    /// Pass-and-play with no clock, ranked by pairs.
    Party(Players),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    #[default]
    Classic,
    Hard,
    Expert,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Classic, Self::Hard, Self::Expert];

    pub fn columns(self) -> usize {
        match self {
            Self::Easy => 3,
            Self::Classic | Self::Hard => 4,
            Self::Expert => 6,
        }
    }

    pub fn rows(self) -> usize {
        match self {
            Self::Easy | Self::Classic => 4,
            Self::Hard | Self::Expert => 6,
        }
    }

    pub fn pairs(self) -> usize {
        self.columns() * self.rows() / 2
    }

    pub fn starting_time(self) -> StartingTime {
        StartingTime(match self {
            Self::Easy | Self::Classic => 30,
            Self::Hard => 45,
            Self::Expert => 60,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pictures {
    #[default]
    Treasures,
    Snacks,
    Animals,
}

impl Pictures {
    pub const ALL: &[Self] = &[Self::Treasures, Self::Snacks, Self::Animals];
    pub const SYMBOLS: usize = 18;
}

/// One to four people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Players(u8);

impl Players {
    pub const ALL: [Self; 4] = [Self(1), Self(2), Self(3), Self(4)];

    pub fn count(self) -> usize {
        self.0.into()
    }
}

impl Default for Players {
    fn default() -> Self {
        Self(1)
    }
}

impl TryFrom<u8> for Players {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|players| players.0 == count).ok_or("1 to 4 can play")
    }
}

/// 10 to 600 seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct StartingTime(u32);

impl StartingTime {
    pub fn seconds(self) -> u32 {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StartingTimeError {
    #[error("Use a whole number of seconds, from 10 to 600.")]
    NotWholeSeconds,
    #[error("That is too short. Use 10 to 600 seconds.")]
    TooShort,
    #[error("That is too long. Use 10 to 600 seconds.")]
    TooLong,
}

impl TryFrom<u32> for StartingTime {
    type Error = StartingTimeError;

    fn try_from(seconds: u32) -> Result<Self, Self::Error> {
        match seconds {
            ..10 => Err(StartingTimeError::TooShort),
            10..=600 => Ok(Self(seconds)),
            _ => Err(StartingTimeError::TooLong),
        }
    }
}

/// Reads seconds as people type them.
///
/// ```
/// # use games::match_me::StartingTime;
/// assert_eq!(" 45 Sec ".parse().map(StartingTime::seconds), Ok(45));
/// ```
impl FromStr for StartingTime {
    type Err = StartingTimeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().chars().map(crate::typed::to_ascii).collect::<String>().to_ascii_lowercase();
        let number = ["seconds", "secs", "sec", "s"]
            .iter()
            .find_map(|unit| text.strip_suffix(unit))
            .map_or(text.as_str(), str::trim_end);
        number
            .chars()
            .try_fold(0u32, |sum, symbol| Some(sum.saturating_mul(10).saturating_add(symbol.to_digit(10)?)))
            .filter(|_| !number.is_empty())
            .ok_or(StartingTimeError::NotWholeSeconds)?
            .try_into()
    }
}
