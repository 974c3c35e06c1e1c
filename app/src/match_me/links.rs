//! A game's settings as the parameters of a link.

use games::match_me::{Difficulty, Pictures, Players, Settings};

use super::slugs;
use crate::catalogue::t;
use crate::links::{Parameters, Query};

pub fn read(query: &Query) -> Result<Settings, String> {
    let time = query.setting("time");
    let relaxed = time.is_some_and(|time| time.eq_ignore_ascii_case("relaxed"));
    let own_time = time.filter(|_| !relaxed).map(str::parse).transpose();
    Ok(Settings {
        difficulty: query.choice("difficulty", &Difficulty::ALL, slugs::difficulty)?.unwrap_or_default(),
        own_time: own_time.map_err(|_| t!(common::match_bad_link_time))?,
        relaxed,
        players: query
            .choice("players", &Players::ALL, |players| players.count().to_string())?
            .unwrap_or_default(),
        card_set: query.choice("cards", Pictures::ALL, slugs::card_set)?.unwrap_or_default(),
    })
}

pub fn write(settings: &Settings) -> Parameters {
    let Settings { difficulty, own_time, relaxed, players, card_set } = *settings;
    let time = if relaxed { Some("relaxed".into()) } else { own_time.map(|time| time.seconds().to_string()) };
    let mut parameters = vec![("difficulty", slugs::difficulty(difficulty).into())];
    parameters.extend(time.map(|time| ("time", time)));
    parameters.extend((players.count() > 1).then(|| ("players", players.count().to_string())));
    parameters.extend((card_set != Pictures::default()).then(|| ("cards", slugs::card_set(card_set).into())));
    parameters
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_read_whatever_its_case_and_spacing() {
        let query = Query::new([("Difficulty", " HARD "), ("time", ""), ("utm_source", "friend")]);
        assert_eq!(read(&query), Ok(Settings { difficulty: Difficulty::Hard, ..Settings::default() }));
    }

    #[test]
    fn a_wrong_link_names_the_parameter_and_what_it_may_be() {
        let problem = |name, value| read(&Query::new([(name, value)])).unwrap_err();
        assert_eq!(problem("players", "5"), "Its “players” must be one of: 1, 2, 3, 4.");
        assert_eq!(problem("time", "9"), "Its “time” must be 10 to 600 seconds, or “relaxed”.");
    }
}
