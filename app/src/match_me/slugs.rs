//! The names that links give Match Me's settings. They are the same in every language, and never change.

use games::match_me::{Difficulty, Pictures};

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "easy",
        Difficulty::Classic => "classic",
        Difficulty::Hard => "hard",
        Difficulty::Expert => "expert",
    }
}

pub fn card_set(card_set: Pictures) -> &'static str {
    match card_set {
        Pictures::Snacks => "snacks",
        Pictures::Animals => "animals",
        Pictures::Treasures => "treasures",
    }
}
