//! High scores and remembered sequences, for each mode and pad count.

use serde::{Deserialize, Serialize};

use super::{Mode, Outcome, Pad, PadCount, Settings};
use crate::save::Saved;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    mode: Mode,
    pads: PadCount,
    record: Record,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub high_score: u32,
    pub last: Vec<Pad>,
    pub longest: Vec<Pad>,
}

impl Entry {
    fn is_for(&self, settings: &Settings) -> bool {
        (self.mode, self.pads) == (settings.mode, settings.pads)
    }
}

impl Records {
    pub fn get(&self, settings: &Settings) -> Record {
        self.entries
            .iter()
            .find(|entry| entry.is_for(settings))
            .map(|entry| entry.record.clone())
            .unwrap_or_default()
    }

    pub fn enter(&mut self, Outcome { settings, score, sequence, .. }: Outcome) {
        self.enter_score(&settings, score);
        let record = self.record_for(&settings);
        if sequence.len() > record.longest.len() {
            record.longest = sequence.clone();
        }
        record.last = sequence;
    }

    /// A score stands even if its game is never finished.
    pub fn enter_score(&mut self, settings: &Settings, score: u32) {
        let record = self.record_for(settings);
        record.high_score = record.high_score.max(score);
    }

    fn record_for(&mut self, settings: &Settings) -> &mut Record {
        let place = self.entries.iter().position(|entry| entry.is_for(settings)).unwrap_or_else(|| {
            self.entries.push(Entry { mode: settings.mode, pads: settings.pads, record: Record::default() });
            self.entries.len() - 1
        });
        &mut self.entries[place].record
    }
}

impl Saved for Records {
    const VERSION: u32 = 1;
}
