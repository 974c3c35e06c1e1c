//! What Simon Says's scores are ranked within, and the sequences that can be replayed.

use serde::{Deserialize, Serialize};

use super::{Goal, Group, Mode, Pad, PadCount, Settings, Speed};
use crate::model;
use crate::save::Saved;

/// The settings that took effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Category {
    pub mode: Mode,
    pub pads: PadCount,
    /// None for the games that were counted together whatever their speed, goal, limit and players.
    pub speed: Option<Speed>,
    /// Only in Arcade.
    pub goal: Option<Goal>,
    /// Only in Arcade.
    #[serde(default)]
    pub untimed: bool,
    /// Only in Add one.
    pub group: Option<Group>,
}

/// What sequences are kept by. A replay is the same at any speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Variation {
    mode: Mode,
    pads: PadCount,
}

impl Settings {
    pub fn category(&self) -> Category {
        let Self { mode, speed, pads, goal, untimed, group } = *self;
        Category {
            mode,
            pads,
            speed: Some(speed),
            goal: (mode == Mode::Arcade).then_some(goal),
            untimed: mode == Mode::Arcade && untimed,
            group: (mode == Mode::AddOne).then_some(group),
        }
    }

    fn variation(&self) -> Variation {
        Variation { mode: self.mode, pads: self.pads }
    }
}

impl model::Category for Category {
    const RANKS_UNFINISHED: bool = true;

    fn can_be_won(self) -> bool {
        self.mode == Mode::Arcade
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sequences(Vec<(Variation, Replays)>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replays {
    pub last: Vec<Pad>,
    pub longest: Vec<Pad>,
}

impl Sequences {
    pub fn get(&self, settings: &Settings) -> Replays {
        let variation = settings.variation();
        self.0.iter().find(|entry| entry.0 == variation).map(|entry| entry.1.clone()).unwrap_or_default()
    }

    pub fn enter(&mut self, settings: &Settings, sequence: Vec<Pad>) {
        self.replays_for(settings.variation(), &sequence).last = sequence.clone();
    }

    /// The last sequence stays this device's own, where it has one.
    pub fn merge(&mut self, other: Self) {
        for (variation, Replays { last, longest }) in other.0 {
            let replays = self.replays_for(variation, &longest);
            if replays.last.is_empty() {
                replays.last = last;
            }
        }
    }

    /// With `candidate` as their longest, if it is.
    fn replays_for(&mut self, variation: Variation, candidate: &[Pad]) -> &mut Replays {
        let place = self.0.iter().position(|entry| entry.0 == variation).unwrap_or_else(|| {
            self.0.push((variation, Replays::default()));
            self.0.len() - 1
        });
        let replays = &mut self.0[place].1;
        if candidate.len() > replays.longest.len() {
            replays.longest = candidate.to_vec();
        }
        replays
    }
}

impl Saved for Sequences {
    const VERSION: u32 = 1;
}
