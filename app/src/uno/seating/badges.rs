//! The shapes that tell which team a seat is in.

use games::uno::{Seat, Tableau};

use crate::ui::Markup;

/// They differ in shape and in colour, and none is a shape that marks a colour of the cards.
const TEAMS: [&str; 5] = [
    r##"<path d="M10 18C-6 7 5-3 10 5c5-8 16 2 0 13z" fill="#ff7ac6"/>"##,
    r##"<path d="M11 2a8 8 0 1 0 7 11 7 7 0 0 1-7-11z" fill="#6fe3ff"/>"##,
    r##"<path d="M7 2h6v5h5v6h-5v5H7v-5H2V7h5z" fill="#fff"/>"##,
    r##"<path d="M13 1 3 12h6l-2 7L17 8h-6z" fill="#ffa33c"/>"##,
    r##"<path d="M2 4l5 5 3-6 3 6 5-5-2 12H4z" fill="#b6f25c"/>"##,
];

/// Empty without teams.
pub fn team(has_teams: bool, seats: usize, seat: Seat) -> Markup {
    match has_teams {
        true => Markup::fill(r#"<svg viewBox="-4 -4 28 28">{}</svg>"#, &[TEAMS[seat % (seats / 2)].into()]),
        false => Markup::default(),
    }
}

pub fn at(table: &Tableau, seat: Seat) -> Markup {
    team(table.rules.teams, table.seats, seat)
}
