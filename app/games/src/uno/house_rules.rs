//! The rules that a table may agree on.

use std::ops::Not;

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
    /// And not a single round.
    #[serde(rename = "to_500")]
    pub is_match: bool,
    /// Of a match.
    #[serde(default, skip_serializing_if = "Length::is_usual")]
    pub length: Length,
    /// Those who sit opposite each other are partners.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub teams: bool,
    /// Partners see each other's hands.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub open_hands: bool,
    /// Whoever goes out takes a place, and the rest go on.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub play_on: bool,
    /// Cards of one rank can be played together.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub several: bool,
}

/// A match goes on for longer only while its lead is shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Length {
    Points(u16),
    Rounds(u8),
}

impl Length {
    const USUAL: Self = Self::Points(500);
    pub const ALL: [Self; 7] = [
        Self::Rounds(3),
        Self::Rounds(5),
        Self::Rounds(10),
        Self::Points(100),
        Self::Points(200),
        Self::Points(300),
        Self::USUAL,
    ];

    fn is_usual(&self) -> bool {
        *self == Self::USUAL
    }
}

impl Default for Length {
    fn default() -> Self {
        Self::USUAL
    }
}

/// Whether so many seats can be pairs that sit opposite each other.
pub fn can_be_partners(seats: usize) -> bool {
    seats >= 4 && seats.is_multiple_of(2)
}

impl HouseRules {
    pub const QUICK: Self = Self {
        stacking: Stacking::SameType,
        challenges: false,
        seven_zero: false,
        jump_in: false,
        draw_until_playable: false,
        must_play: false,
        is_match: false,
        length: Length::USUAL,
        teams: false,
        open_hands: false,
        play_on: false,
        several: false,
    };
    pub const OFFICIAL: Self =
        Self { stacking: Stacking::Off, challenges: true, is_match: true, ..Self::QUICK };

    /// `None` for a single round.
    pub fn match_length(self) -> Option<Length> {
        self.is_match.then_some(self.length)
    }

    pub fn with_match_length(self, length: Option<Length>) -> Self {
        Self { is_match: length.is_some(), length: length.unwrap_or_default(), ..self }
    }

    /// Without those that mean nothing at a table of this size, or beside another.
    pub fn at_a_table_of(self, seats: usize) -> Self {
        let teams = self.teams && can_be_partners(seats);
        let (open_hands, play_on) = (self.open_hands && teams, self.play_on && !teams && seats > 2);
        Self { teams, open_hands, play_on, ..self.with_match_length(self.match_length()) }
    }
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
