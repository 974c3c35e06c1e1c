//! Simon Says as the driver sees it: its listing, links and records.

use games::Game;
use games::simon::{Goal, Group, Mode, Outcome, PadCount, Records, Settings, Simon, Speed};

use super::words;
use crate::driver::{Listing, Playable, Query};
use crate::platform::storage::Slot;

pub const LISTING: Listing = Listing {
    id: "simon",
    name: "Simon Says",
    tagline: "Watch, listen, and play the pattern back.",
    art: include_str!("art.svg"),
    save_key: "parlour.simon.game",
    settings_key: "parlour.simon.settings",
};

pub const RECORDS: Slot<Records> = Slot::new("parlour.simon.records");

fn mode_word(mode: Mode) -> String {
    words::mode(mode).replace(' ', "-")
}

impl Playable for Simon {
    const LISTING: &'static Listing = &LISTING;

    fn read_link(query: &Query) -> Result<Settings, String> {
        Ok(Settings {
            mode: query.choice("mode", &Mode::ALL, mode_word)?.unwrap_or_default(),
            speed: query.choice("speed", &Speed::ALL, words::speed)?.unwrap_or_default(),
            pads: query.choice("pads", &PadCount::ALL, words::pad_count)?.unwrap_or_default(),
            goal: query.choice("goal", &Goal::ALL, |goal| goal.signals().to_string())?.unwrap_or_default(),
            untimed: query.switch("limit")? == Some(false),
            group: query
                .choice("players", &Group::ALL, |group| group.count().to_string())?
                .unwrap_or_default(),
        })
    }

    fn record(outcome: Outcome) {
        RECORDS.update(|records| records.enter(outcome));
    }

    fn record_unfinished(&self) {
        RECORDS.update(|records| records.enter_score(self.settings(), self.view().score));
    }
}
