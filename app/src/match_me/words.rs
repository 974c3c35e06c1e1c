//! How Match Me's settings and figures are written.

use games::match_me::{Category, Difficulty, Mode, Pictures, StartingTimeError};

use crate::catalogue::{side_by_side, t};

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => t!(common::match_easy),
        Difficulty::Classic => t!(common::match_classic),
        Difficulty::Hard => t!(common::match_hard),
        Difficulty::Expert => t!(common::match_expert),
    }
}

pub fn card_set(card_set: Pictures) -> &'static str {
    match card_set {
        Pictures::Snacks => t!(common::match_snacks),
        Pictures::Animals => t!(common::match_animals),
        Pictures::Treasures => t!(common::match_treasures),
    }
}

pub fn mode(mode: Mode) -> String {
    match mode {
        Mode::Timed(time) => t!(common::match_timed, seconds = time.seconds()),
        Mode::Relaxed => t!(common::match_relaxed).into(),
        Mode::Party(players) => t!(common::match_party, count = players.count()),
    }
}

pub fn category(category: Category) -> String {
    side_by_side([difficulty(category.difficulty), &mode(category.mode), card_set(category.card_set)])
}

pub fn time_problem(error: StartingTimeError) -> &'static str {
    match error {
        StartingTimeError::NotWholeSeconds => t!(match_me::time_not_whole),
        StartingTimeError::TooShort => t!(match_me::time_too_short),
        StartingTimeError::TooLong => t!(match_me::time_too_long),
    }
}
