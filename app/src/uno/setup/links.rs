//! A table's settings as the parameters of a link.

use games::model::Control;
use games::uno::{HouseRules, Length, Level, MOST_SEATS, Settings, Stacking};

use crate::catalogue::t;
use crate::links::{Parameters, Query};
use crate::uno::slugs;

/// A house rule that is on or off.
pub struct Switch {
    pub parameter: &'static str,
    pub label: fn() -> &'static str,
    pub meaning: fn() -> &'static str,
    pub field: fn(&mut HouseRules) -> &mut bool,
}

pub const SWITCHES: [Switch; 9] = [
    Switch {
        parameter: "challenges",
        label: || t!(uno_setup::bluff_and_challenge),
        meaning: || t!(uno_setup::challenges_mean),
        field: |rules| &mut rules.challenges,
    },
    Switch {
        parameter: "seven-zero",
        label: || t!(uno_setup::seven_zero),
        meaning: || t!(uno_setup::seven_zero_means),
        field: |rules| &mut rules.seven_zero,
    },
    Switch {
        parameter: "jump-in",
        label: || t!(uno_setup::jump_in),
        meaning: || t!(uno_setup::jump_in_means),
        field: |rules| &mut rules.jump_in,
    },
    Switch {
        parameter: "draw-until",
        label: || t!(uno_setup::draw_until_playable),
        meaning: || t!(uno_setup::draw_until_means),
        field: |rules| &mut rules.draw_until_playable,
    },
    Switch {
        parameter: "must-play",
        label: || t!(uno_setup::must_play),
        meaning: || t!(uno_setup::must_play_means),
        field: |rules| &mut rules.must_play,
    },
    Switch {
        parameter: "several",
        label: || t!(uno_setup::several_at_once),
        meaning: || t!(uno_setup::several_means),
        field: |rules| &mut rules.several,
    },
    Switch {
        parameter: "play-on",
        label: || t!(uno_setup::play_on),
        meaning: || t!(uno_setup::play_on_means),
        field: |rules| &mut rules.play_on,
    },
    Switch {
        parameter: "teams",
        label: || t!(uno_setup::partners),
        meaning: || t!(uno_setup::partners_mean),
        field: |rules| &mut rules.teams,
    },
    Switch {
        parameter: "open-hands",
        label: || t!(uno_setup::open_hands),
        meaning: || t!(uno_setup::open_hands_mean),
        field: |rules| &mut rules.open_hands,
    },
];

/// A single round, which is `None`, and then each length of a match.
pub fn lengths() -> impl Iterator<Item = Option<Length>> {
    [None].into_iter().chain(Length::ALL.map(Some))
}

/// The smallest table for partners that has this many seats.
pub fn seats_for_partners(least: usize) -> usize {
    least.max(4).next_multiple_of(2)
}

fn read_length(query: &Query, preset: Option<Length>) -> Result<Option<Length>, String> {
    let given = |parameter| {
        let all = lengths().filter(move |&length| slugs::length(length).0 == parameter);
        query.choice(parameter, &all.collect::<Vec<_>>(), |length| slugs::length(length).1.to_string())
    };
    let switched = query.switch("match")?.map(|on| on.then(Length::default));
    match [given("to")?, given("rounds")?] {
        [Some(_), Some(_)] => Err(t!(common::uno_bad_link_length).into()),
        [to, rounds] => Ok(to.or(rounds).or(switched).unwrap_or(preset)),
    }
}

pub fn read(query: &Query) -> Result<Settings, String> {
    let presets = [HouseRules::QUICK, HouseRules::OFFICIAL];
    let mut rules = query.choice("rules", &presets, slugs::preset)?.unwrap_or_default();
    rules.stacking = query.choice("stacking", &Stacking::ALL, slugs::stacking)?.unwrap_or(rules.stacking);
    rules = rules.with_match_length(read_length(query, rules.match_length())?);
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
    let bots = bots.unwrap_or(match people {
        _ if rules.teams => seats_for_partners(people) - people,
        1 => Settings::default().bots(),
        _ => 0,
    });
    let level = query.choice("level", &Level::ALL, slugs::level)?.unwrap_or_default();
    Settings::of(people, bots, level, rules).map_err(|_| t!(common::uno_bad_link_size).into())
}

pub fn write(settings: &Settings) -> Parameters {
    let (people, bots, level, mut rules) =
        (settings.people(), settings.bots(), settings.level(), settings.rules);
    let mut parameters = Vec::new();
    if Settings::of(people, bots, level.unwrap_or_default(), rules) == Ok(*settings) {
        parameters.extend((people > 1).then(|| ("people", people.to_string())));
        parameters.extend((bots > 0 || rules.teams).then(|| ("bots", bots.to_string())));
        parameters.extend(level.map(|level| ("level", slugs::level(level).into())));
    } else {
        let seats: Vec<_> = settings.seats().iter().copied().map(slugs::control).collect();
        parameters.push(("seats", seats.join("-")));
    }
    let is_usual = rules.stacking == HouseRules::QUICK.stacking;
    parameters.extend((!is_usual).then(|| ("stacking", slugs::stacking(rules.stacking).into())));
    parameters.extend(rules.match_length().map(|length| match slugs::length(Some(length)) {
        _ if length == Length::default() => ("match", "on".into()),
        (parameter, number) => (parameter, number.to_string()),
    }));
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
        let rules = HouseRules { is_match: false, jump_in: true, ..HouseRules::OFFICIAL };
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
        for query in [
            "people=4",
            "people=2&bots=3&level=easy",
            "seats=hard-person-easy-person",
            "people=3&bots=0&match=on&teams=on",
            "people=4&rounds=5&several=on&play-on=on",
            "bots=3&level=hard&to=200&teams=on&open-hands=on",
        ] {
            let written =
                write(&settings(query).unwrap()).into_iter().map(|(name, value)| format!("{name}={value}"));
            assert_eq!(written.collect::<Vec<_>>().join("&"), query);
        }
        assert_eq!(settings("seats=Person, EASY"), settings("bots=1&level=easy"));
    }

    #[test]
    fn partners_get_the_bots_that_they_lack() {
        let bots = |query| settings(query).unwrap().bots();
        assert_eq!(
            ["teams=on", "teams=on&people=2", "teams=on&people=5", "teams=on&people=10"].map(bots),
            [3, 2, 1, 0]
        );
    }

    #[test]
    fn a_length_makes_a_match_and_one_round_makes_none() {
        let length = |query| settings(query).map(|settings| settings.rules.match_length());
        assert_eq!(length("to=100"), Ok(Some(Length::Points(100))));
        assert_eq!(length("rules=official&rounds=1"), Ok(None));
        assert!(length("rounds=4").unwrap_err().ends_with("one of: 1, 3, 5, 10."));
        assert!(length("to=100&rounds=3").is_err());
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
