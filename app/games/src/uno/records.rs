//! What UNO's results are counted within.

use serde::{Deserialize, Serialize};

use super::{HouseRules, Level, Settings};
use crate::records::{self, Records};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Category {
    /// None with no bots, or with bots of several levels.
    pub level: Option<Level>,
    #[serde(rename = "opponents")]
    pub bots: usize,
    #[serde(default = "one")]
    pub people: usize,
    #[serde(rename = "to_500")]
    pub is_match: bool,
    pub hinted: bool,
    /// Those in play. None for the games that were counted together whatever their rules.
    pub rules: Option<HouseRules>,
    /// With bots of several levels, how many there are of each in [`Level::ALL`]. Not known without `rules`.
    pub mix: Option<[usize; 3]>,
}

fn one() -> usize {
    1
}

impl Settings {
    pub fn category(&self, hinted: bool) -> Category {
        let (level, bots, people) = (self.level(), self.bots(), self.people());
        let count = |level| self.levels().filter(|&other| other == level).count();
        let mix = (level.is_none() && bots > 0).then(|| Level::ALL.map(count));
        let rules = self.rules_in_play();
        Category { level, bots, people, is_match: rules.is_match, hinted, rules: Some(rules), mix }
    }
}

impl Category {
    pub fn has_partners(self) -> bool {
        self.rules.is_some_and(|rules| rules.teams)
    }
}

impl Records<Category> {
    /// Against such opponents, under any house rules but for partners.
    pub fn won_and_played_against(&self, table: Category) -> (u32, u32) {
        let opponents =
            |category: Category| (Category { rules: None, mix: None, ..category }, category.has_partners());
        let alike = self.totals().into_iter().filter(|total| opponents(total.category) == opponents(table));
        alike.fold((0, 0), |(won, played), total| {
            (total.won.saturating_add(won), total.played.saturating_add(played))
        })
    }
}

impl records::Category for Category {
    fn can_be_won(self) -> bool {
        self.people == 1
    }

    fn is_with_hints(self) -> bool {
        self.hinted
    }
}
