//! What UNO's results are counted within.

use serde::{Deserialize, Serialize};

use super::{HouseRules, Level, Opponents, Settings, Setup};
use crate::records::{self, Records};

/// It also reads what was stored as a [`Category`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TableCategory {
    /// None with no bots, or with bots of several levels.
    pub level: Option<Level>,
    #[serde(rename = "opponents")]
    pub bots: usize,
    #[serde(default = "one")]
    pub people: usize,
    pub to_500: bool,
    pub hinted: bool,
    /// Those in play. None for the games that were counted together whatever their rules.
    pub rules: Option<HouseRules>,
    /// With bots of several levels, how many there are of each in [`Level::ALL`]. Not known without `rules`.
    pub mix: Option<[usize; 3]>,
}

fn one() -> usize {
    1
}

impl Setup {
    pub fn category(&self, hinted: bool) -> TableCategory {
        let (level, bots, people) = (self.level(), self.bots(), self.people());
        let count = |level| self.levels().filter(|&other| other == level).count();
        let mix = (level.is_none() && bots > 0).then(|| Level::ALL.map(count));
        let rules = self.rules_in_play();
        TableCategory { level, bots, people, to_500: rules.to_500, hinted, rules: Some(rules), mix }
    }
}

impl Records<TableCategory> {
    /// Against such opponents, under any house rules.
    pub fn won_and_played_against(&self, table: TableCategory) -> (u32, u32) {
        let opponents = |category| TableCategory { rules: None, mix: None, ..category };
        let alike = self.totals().into_iter().filter(|total| opponents(total.category) == opponents(table));
        alike.fold((0, 0), |(won, played), total| {
            (total.won.saturating_add(won), total.played.saturating_add(played))
        })
    }
}

impl records::Category for TableCategory {
    fn can_be_won(self) -> bool {
        self.people == 1
    }

    fn is_with_hints(self) -> bool {
        self.hinted
    }
}

/// Of a table that [`Settings`] describe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Category {
    pub level: Level,
    pub opponents: Opponents,
    /// A match's points can't be set beside one round's.
    pub to_500: bool,
    pub hinted: bool,
}

impl Settings {
    pub fn category(&self, hinted: bool) -> Category {
        Category { level: self.level, opponents: self.opponents, to_500: self.rules.to_500, hinted }
    }
}

impl records::Category for Category {
    fn is_with_hints(self) -> bool {
        self.hinted
    }
}
