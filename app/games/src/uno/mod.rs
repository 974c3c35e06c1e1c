//! UNO. A [`Round`] is the card rules alone; [`UnoState`] adds time, the UNO call and the match.
//! Both know seats and not "the human", and show each seat only what it may see.

pub mod arena;
pub mod bots;
mod card;
mod house_rules;
mod ladder;
pub mod lesson;
mod messages;
mod records;
pub mod review;
mod round;
mod rules;
mod settings;
mod sight;
#[cfg(test)]
mod tests;
mod view;

pub use card::{Card, Cards, Colour, Rank};
pub use house_rules::{HouseRules, Stacking};
pub use messages::{Action, Cause, Event, WhyNot};
pub use records::Category;
pub use round::Round;
pub use rules::{MATCH_POINTS, UnoState};
pub use settings::{BadSeats, Settings};
pub use sight::{MOST_SEATS, Move, Objection, Phase, Sight, Tableau};
pub use view::{Reveal, RoundResult, SeatStatus, View};

pub use crate::model::{Level, Seat};
