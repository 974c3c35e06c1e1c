//! What a player chooses before a game.

use serde::{Deserialize, Serialize};

use crate::save::Saved;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub mode: Mode,
    pub speed: Speed,
    pub pads: PadCount,
    /// For Arcade.
    pub goal: Goal,
    /// For Arcade: lifts its limit on each press.
    pub untimed: bool,
    /// For Add one.
    pub group: Group,
}

impl Settings {
    /// The scores that earn one star, two and three. People who play one another have none.
    pub fn star_scores(&self) -> Option<[u32; 3]> {
        let goal = self.goal.signals() as u32;
        match self.mode {
            Mode::Classic => Some([5, 9, 14]),
            Mode::Arcade => Some([goal.div_ceil(2), (3 * goal).div_ceil(4), goal]),
            Mode::NewestOnly => Some([4, 7, 11]),
            Mode::Reverse => Some([3, 6, 9]),
            Mode::AddOne => None,
        }
    }

    pub fn stars(&self, score: u32) -> Option<u8> {
        Some(self.star_scores()?.into_iter().filter(|&least| score >= least).count() as u8)
    }

    pub fn players(&self) -> usize {
        if self.mode == Mode::AddOne { self.group.count() } else { 1 }
    }
}

impl Saved for Settings {
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Classic,
    /// After the 1978 toy: a rising tempo, a limit on each press and a goal.
    Arcade,
    NewestOnly,
    Reverse,
    /// People take turns to repeat the sequence and add a pad of their own.
    AddOne,
}

impl Mode {
    pub const ALL: [Self; 5] = [Self::Classic, Self::Arcade, Self::NewestOnly, Self::Reverse, Self::AddOne];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pad {
    Red,
    Yellow,
    Green,
    Purple,
    Blue,
    Orange,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PadCount {
    #[default]
    Four,
    Six,
}

impl PadCount {
    pub const ALL: [Self; 2] = [Self::Four, Self::Six];

    /// Two rows, in reading order. With six, the four keep their corners.
    pub fn pads(self) -> &'static [Pad] {
        match self {
            Self::Four => &[Pad::Red, Pad::Yellow, Pad::Green, Pad::Purple],
            Self::Six => &[Pad::Red, Pad::Blue, Pad::Yellow, Pad::Green, Pad::Orange, Pad::Purple],
        }
    }

    pub(super) fn can_play(self, sequence: &[Pad]) -> bool {
        sequence.iter().all(|pad| self.pads().contains(pad))
    }
}

/// The length of sequence that wins in Arcade: 8, 14, 20 or 31.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Goal(u8);

impl Goal {
    pub const ALL: [Self; 4] = [Self(8), Self(14), Self(20), Self(31)];

    pub fn signals(self) -> usize {
        self.0.into()
    }
}

impl Default for Goal {
    fn default() -> Self {
        Self(8)
    }
}

impl TryFrom<u8> for Goal {
    type Error = &'static str;

    fn try_from(signals: u8) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|goal| goal.0 == signals).ok_or("no such goal")
    }
}

/// Two to four people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Group(u8);

impl Group {
    pub const ALL: [Self; 3] = [Self(2), Self(3), Self(4)];

    pub fn count(self) -> usize {
        self.0.into()
    }
}

impl Default for Group {
    fn default() -> Self {
        Self(2)
    }
}

impl TryFrom<u8> for Group {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|group| group.0 == count).ok_or("2 to 4 can play")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arcades_stars_take_at_least_half_and_three_quarters_of_the_goal() {
        let scores =
            Goal::ALL.map(|goal| Settings { mode: Mode::Arcade, goal, ..Settings::default() }.star_scores());
        assert_eq!(scores, [[4, 6, 8], [7, 11, 14], [10, 15, 20], [16, 24, 31]].map(Some));
    }
}
