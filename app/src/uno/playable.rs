//! UNO as the driver sees it: its listing, links and records.

use games::uno::{HouseRules, Level, Opponents, Outcome, Records, Settings, Stacking, Uno};

use super::words;
use crate::driver::{Listing, Playable, Query};
use crate::platform::storage::Slot;

pub const LISTING: Listing = Listing {
    id: "uno",
    name: "UNO",
    tagline: "Empty your hand before the bots do.",
    art: include_str!("art.svg"),
    save_key: "parlour.uno.game",
    settings_key: "parlour.uno.settings",
};

pub const RECORDS: Slot<Records> = Slot::new("parlour.uno.records");

/// A house rule that is on or off.
pub struct Switch {
    pub parameter: &'static str,
    pub label: &'static str,
    pub field: fn(&mut HouseRules) -> &mut bool,
}

pub const SWITCHES: [Switch; 6] = [
    Switch { parameter: "match", label: "Play to 500", field: |rules| &mut rules.to_500 },
    Switch { parameter: "challenges", label: "Bluff and challenge", field: |rules| &mut rules.challenges },
    Switch { parameter: "seven-zero", label: "7-0 swaps hands", field: |rules| &mut rules.seven_zero },
    Switch { parameter: "jump-in", label: "Jump-in", field: |rules| &mut rules.jump_in },
    Switch {
        parameter: "draw-until",
        label: "Draw until playable",
        field: |rules| &mut rules.draw_until_playable,
    },
    Switch { parameter: "must-play", label: "Must play if able", field: |rules| &mut rules.must_play },
];

impl Playable for Uno {
    const LISTING: &'static Listing = &LISTING;

    fn read_link(query: &Query) -> Result<Settings, String> {
        let presets = [HouseRules::QUICK, HouseRules::OFFICIAL];
        let mut rules = query.choice("rules", &presets, words::preset)?.unwrap_or_default();
        let stacking_word = |stacking| ["off", "same", "mixed"][stacking as usize];
        rules.stacking = query.choice("stacking", &Stacking::ALL, stacking_word)?.unwrap_or(rules.stacking);
        for Switch { parameter, field, .. } in SWITCHES {
            if let Some(on) = query.switch(parameter)? {
                *field(&mut rules) = on;
            }
        }
        Ok(Settings {
            opponents: query
                .choice("bots", &Opponents::ALL, |bots| bots.count().to_string())?
                .unwrap_or_default(),
            level: query.choice("level", &Level::ALL, words::level)?.unwrap_or_default(),
            rules,
        })
    }

    fn record(outcome: Outcome) {
        RECORDS.update(|records| records.enter(outcome));
    }

    fn is_untouched(&self) -> bool {
        !self.is_touched()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn switches_in_a_link_change_its_preset() {
        let query = Query::new([
            ("rules", "Official"),
            ("match", "off"),
            ("jump-in", "ON"),
            ("bots", "3"),
            ("level", "hard"),
        ]);
        let rules = HouseRules { to_500: false, jump_in: true, ..HouseRules::OFFICIAL };
        assert_eq!(
            Uno::read_link(&query),
            Ok(Settings { opponents: Opponents::ALL[2], level: Level::Hard, rules })
        );
    }
}
