//! Games played and won, for each level and number of opponents.

use serde::{Deserialize, Serialize};

use super::{HOST, Level, Opponents, Outcome, Settings};
use crate::save::Saved;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    level: Level,
    opponents: Opponents,
    /// Games with hints are counted apart.
    hinted: bool,
    tally: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
}

impl Entry {
    fn is_for(&self, settings: &Settings, hinted: bool) -> bool {
        (self.level, self.opponents, self.hinted) == (settings.level, settings.opponents, hinted)
    }
}

impl Records {
    pub fn get(&self, settings: &Settings, hinted: bool) -> Tally {
        self.entries
            .iter()
            .find(|entry| entry.is_for(settings, hinted))
            .map(|entry| entry.tally)
            .unwrap_or_default()
    }

    pub fn enter(&mut self, Outcome { settings, winner, hinted, .. }: Outcome) {
        let Tally { played, won } = self.get(&settings, hinted);
        let tally =
            Tally { played: played.saturating_add(1), won: won.saturating_add((winner == HOST).into()) };
        self.entries.retain(|entry| !entry.is_for(&settings, hinted));
        self.entries.push(Entry { level: settings.level, opponents: settings.opponents, hinted, tally });
    }
}

impl Saved for Records {
    const VERSION: u32 = 1;
}
