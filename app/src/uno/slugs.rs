//! The names that links, style sheets and the catalogue's selectors use. They are the same in every language,
//! and never change.

use games::model::Control;
use games::uno::{Colour, HouseRules, Length, Level, Rank, Stacking};

pub fn level(level: Level) -> &'static str {
    ["easy", "medium", "hard"][level as usize]
}

pub const CONTROLS: [Control; 4] =
    [Control::Person, Control::Bot(Level::Easy), Control::Bot(Level::Medium), Control::Bot(Level::Hard)];

pub fn control(control: Control) -> &'static str {
    if let Control::Bot(bot) = control { level(bot) } else { "person" }
}

pub fn control_named(slug: &str) -> Option<Control> {
    CONTROLS.into_iter().find(|&one| control(one).eq_ignore_ascii_case(slug))
}

pub fn preset(rules: HouseRules) -> &'static str {
    match rules {
        HouseRules::QUICK => "quick",
        HouseRules::OFFICIAL => "official",
        _ => "house",
    }
}

pub fn stacking(stacking: Stacking) -> &'static str {
    ["off", "same", "mixed"][stacking as usize]
}

/// A link's parameter for it, and that parameter's value. `None` is a single round.
pub fn length(length: Option<Length>) -> (&'static str, u32) {
    match length {
        None => ("rounds", 1),
        Some(Length::Rounds(rounds)) => ("rounds", rounds.into()),
        Some(Length::Points(points)) => ("to", points.into()),
    }
}

pub fn colour(colour: Colour) -> &'static str {
    ["red", "yellow", "green", "blue"][colour as usize]
}

/// A number card's is its digit.
pub fn rank(rank: Rank) -> String {
    match rank {
        Rank::Number(number) => number.to_string(),
        Rank::Skip => "skip".into(),
        Rank::Reverse => "reverse".into(),
        Rank::DrawTwo => "draw-two".into(),
        Rank::Wild => "wild".into(),
        Rank::WildDrawFour => "wild-draw-four".into(),
    }
}
