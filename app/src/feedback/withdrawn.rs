//! The messages that wait no more, so that an older backup can't bring one back.

use games::save::Saved;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Draft;
use crate::platform::storage::Slot;

pub const WITHDRAWN: Slot<Withdrawn> = Slot::new("parlour.feedback.withdrawn");
const MOST_WITHDRAWN: usize = 1_000;

/// Oldest first. Only fingerprints, since their writer wanted the words gone.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Withdrawn(Vec<u32>);

impl Saved for Withdrawn {
    const VERSION: u32 = 1;
}

impl Withdrawn {
    pub fn contains(&self, draft: &Draft) -> bool {
        self.0.contains(&fingerprint(draft))
    }

    pub fn add(&mut self, draft: &Draft) {
        self.merge(Self(vec![fingerprint(draft)]));
    }

    pub fn remove(&mut self, draft: &Draft) {
        let unwanted = fingerprint(draft);
        self.0.retain(|&known| known != unwanted);
    }

    pub fn merge(&mut self, mut other: Self) {
        other.0.retain(|fingerprint| !self.0.contains(fingerprint));
        self.0.extend(other.0);
        self.0.drain(..self.0.len().saturating_sub(MOST_WITHDRAWN));
    }
}

fn fingerprint(Draft { name, email, message }: &Draft) -> u32 {
    let digest = Sha256::digest([name.as_str(), email, message].join("\0"));
    u32::from_le_bytes([digest[0], digest[1], digest[2], digest[3]])
}
