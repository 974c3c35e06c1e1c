//! A table's settings as the parameters of a link.

use games::model::Control;
use games::uno::{HouseRules, Level, MOST_SEATS, Settings, Stacking};

use crate::catalogue::t;
use crate::links::{Parameters, Query};
use crate::uno::slugs;

/// A house rule that is on or off.
pub struct Switch {
    pub parameter: &'static str,
    pub label: fn() -> &'static str,
    pub field: fn(&mut HouseRules) -> &mut bool,
}

pub const SWITCHES: [Switch; 6] = [
    Switch { parameter: "match", label: || t!(uno::play_to_500), field: |rules| &mut rules.to_500 },
    Switch {
        parameter: "challenges",
        label: || t!(uno::bluff_and_challenge),
        field: |rules| &mut rules.challenges,
    },
    Switch { parameter: "seven-zero", label: || t!(uno::seven_zero), field: |rules| &mut rules.seven_zero },
    Switch { parameter: "jump-in", label: || t!(uno::jump_in), field: |rules| &mut rules.jump_in },
    Switch {
        parameter: "draw-until",
        label: || t!(uno::draw_until_playable),
        field: |rules| &mut rules.draw_until_playable,
    },
    Switch { parameter: "must-play", label: || t!(uno::must_play), field: |rules| &mut rules.must_play },
];

pub fn read(query: &Query) -> Result<Settings, String> {
    let presets = [HouseRules::QUICK, HouseRules::OFFICIAL];
    let mut rules = query.choice("rules", &presets, slugs::preset)?.unwrap_or_default();
    rules.stacking = query.choice("stacking", &Stacking::ALL, slugs::stacking)?.unwrap_or(rules.stacking);
    for Switch { parameter, field, .. } in SWITCHES {
        if let Some(on) = query.switch(parameter)? {
            *field(&mut rules) = on;
        }
    }
    if let Some(seats) = query.setting("seats") {
        let words = seats.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty());
        let seats: Option<Vec<Control>> = words.map(slugs::control_named).collect();
        let settings = seats.and_then(|seats| Settings::new(&seats, rules).ok());
        return settings.ok_or_else(|| t!(common::uno_bad_link_seats).into());
    }
    let counts: Vec<usize> = (0..=MOST_SEATS).collect();
    let people = query.choice("people", &counts[1..], |count| count.to_string())?.unwrap_or(1);
    let bots =
        query.choice("bots", &counts[usize::from(people == 1)..MOST_SEATS], |count| count.to_string())?;
    let bots = bots.unwrap_or(if people == 1 { Settings::default().bots() } else { 0 });
    let level = query.choice("level", &Level::ALL, slugs::level)?.unwrap_or_default();
    Settings::of(people, bots, level, rules).map_err(|_| t!(common::uno_bad_link_size).into())
}

pub fn write(settings: &Settings) -> Parameters {
    let (people, bots, level, mut rules) =
        (settings.people(), settings.bots(), settings.level(), settings.rules);
    let mut parameters = Vec::new();
    if Settings::of(people, bots, level.unwrap_or_default(), rules) == Ok(*settings) {
        parameters.extend((people > 1).then(|| ("people", people.to_string())));
        parameters.extend(
            level
                .map(|level| [("bots", bots.to_string()), ("level", slugs::level(level).into())])
                .into_iter()
                .flatten(),
        );
    } else {
        let seats: Vec<_> = settings.seats().iter().copied().map(slugs::control).collect();
        parameters.push(("seats", seats.join("-")));
    }
    let is_usual = rules.stacking == HouseRules::QUICK.stacking;
    parameters.extend((!is_usual).then(|| ("stacking", slugs::stacking(rules.stacking).into())));
    let switched_on = SWITCHES.iter().filter(|switch| *(switch.field)(&mut rules));
    parameters.extend(switched_on.map(|switch| (switch.parameter, "on".into())));
    parameters
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(query: &str) -> Result<Settings, String> {
        read(&Query::new(query.split('&').filter_map(|parameter| parameter.split_once('='))))
    }

    #[test]
    fn switches_in_a_link_change_its_preset() {
        let rules = HouseRules { to_500: false, jump_in: true, ..HouseRules::OFFICIAL };
        let read = settings("rules=Official&match=off&jump-in=ON&bots=3&level=hard");
        assert_eq!(read.ok(), Settings::of(1, 3, Level::Hard, rules).ok());
    }

    #[test]
    fn several_people_have_bots_only_if_the_link_names_them() {
        let sizes = |query| settings(query).map(|settings| (settings.people(), settings.bots())).unwrap();
        let queries = ["people=1", "bots=9", "people=10", "people=2&bots=0", "people=3&bots=7"];
        assert_eq!(queries.map(sizes), [(1, 2), (1, 9), (10, 0), (2, 0), (3, 7)]);
    }

    #[test]
    fn any_table_is_written_so_that_it_reads_back() {
        for query in ["people=4", "people=2&bots=3&level=easy", "seats=hard-person-easy-person"] {
            let written =
                write(&settings(query).unwrap()).into_iter().map(|(name, value)| format!("{name}={value}"));
            assert_eq!(written.collect::<Vec<_>>().join("&"), query);
        }
        assert_eq!(settings("seats=Person, EASY"), settings("bots=1&level=easy"));
    }

    #[test]
    fn a_table_that_cannot_be_says_why() {
        assert_eq!(
            settings("people=5&bots=6").unwrap_err(),
            "Its “people” and “bots” must come to 10 at most."
        );
        assert!(settings("bots=0").unwrap_err().ends_with("one of: 1, 2, 3, 4, 5, 6, 7, 8, 9."));
        for seats in ["seats=person", "seats=easy-hard", "seats=person-wolf"] {
            assert!(settings(seats).unwrap_err().starts_with("Its “seats” must"));
        }
    }
}
