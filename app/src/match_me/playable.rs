//! Match Me as the driver sees it: its listing, links and records.

use games::match_me::{CardSet, Difficulty, MatchMe, Outcome, Players, Records, Report, Settings};

use super::words;
use crate::driver::{Listing, Playable, Query};
use crate::platform::storage::Slot;

pub const LISTING: Listing = Listing {
    id: "match",
    name: "Match Me",
    tagline: "Find every pair before the clock runs out.",
    art: include_str!("art.svg"),
    save_key: "parlour.match.game",
    settings_key: "parlour.match.settings",
};

const RECORDS: Slot<Records> = Slot::new("parlour.match.records");
pub const LAST_RESULT: Slot<Report> = Slot::new("parlour.match.result");

impl Playable for MatchMe {
    const LISTING: &'static Listing = &LISTING;

    fn read_link(query: &Query) -> Result<Settings, String> {
        let time = query.setting("time");
        let relaxed = time.is_some_and(|time| time.eq_ignore_ascii_case("relaxed"));
        let own_time = time.filter(|_| !relaxed).map(str::parse).transpose();
        Ok(Settings {
            difficulty: query.choice("difficulty", &Difficulty::ALL, words::difficulty)?.unwrap_or_default(),
            own_time: own_time.map_err(|_| "Its “time” must be 10 to 600 seconds, or “relaxed”.")?,
            relaxed,
            players: query
                .choice("players", &Players::ALL, |players| players.count().to_string())?
                .unwrap_or_default(),
            card_set: query.choice("cards", &CardSet::ALL, words::card_set)?.unwrap_or_default(),
        })
    }

    fn record(outcome: Outcome) {
        LAST_RESULT.write(&RECORDS.update(|records| records.enter(outcome)));
    }
}

/// The query that asks for a fresh deal with these settings.
pub fn link_query(settings: &Settings) -> String {
    let mut query = format!("difficulty={}", words::difficulty(settings.difficulty));
    if settings.relaxed {
        query += "&time=relaxed";
    } else if let Some(time) = settings.own_time {
        query += &format!("&time={}", time.seconds());
    }
    query += &format!("&players={}&cards={}", settings.players.count(), words::card_set(settings.card_set));
    query.to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_gives_back_the_settings_that_wrote_it() {
        let classic = Settings::default();
        for settings in [
            classic,
            Settings { difficulty: Difficulty::Expert, own_time: 90.try_into().ok(), ..classic },
            Settings { relaxed: true, card_set: CardSet::Snacks, ..classic },
            Settings { players: Players::ALL[3], ..classic },
        ] {
            let written = link_query(&settings);
            let query = Query::new(written.split('&').filter_map(|parameter| parameter.split_once('=')));
            assert_eq!(MatchMe::read_link(&query), Ok(settings));
        }
    }

    #[test]
    fn a_link_is_read_whatever_its_case_and_spacing() {
        let query = Query::new([("Difficulty", " HARD "), ("time", ""), ("utm_source", "friend")]);
        assert_eq!(
            MatchMe::read_link(&query),
            Ok(Settings { difficulty: Difficulty::Hard, ..Settings::default() })
        );
    }

    #[test]
    fn a_wrong_link_names_the_parameter_and_what_it_may_be() {
        let problem = |name, value| MatchMe::read_link(&Query::new([(name, value)])).unwrap_err();
        assert_eq!(problem("players", "5"), "Its “players” must be one of: 1, 2, 3, 4.");
        assert_eq!(problem("time", "9"), "Its “time” must be 10 to 600 seconds, or “relaxed”.");
    }
}
