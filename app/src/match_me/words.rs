//! How Match Me's settings and figures are written.

use games::match_me::{CardSet, Category, Difficulty, Mode};

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "Easy",
        Difficulty::Classic => "Classic",
        Difficulty::Hard => "Hard",
        Difficulty::Expert => "Expert",
    }
}

pub fn card_set(card_set: CardSet) -> &'static str {
    match card_set {
        CardSet::Treasures => "Treasures",
        CardSet::Snacks => "Snacks",
    }
}

pub fn category(category: Category) -> String {
    let mode = match category.mode {
        Mode::Timed(time) => format!("{} s", time.seconds()),
        Mode::Relaxed => "Relaxed".into(),
        Mode::Party(players) => format!("{} players", players.count()),
    };
    format!("{} · {mode} · {}", difficulty(category.difficulty), card_set(category.card_set))
}

pub fn clock(seconds: u32) -> String {
    format!("{:02}:{:02}", seconds / 60, seconds % 60)
}
