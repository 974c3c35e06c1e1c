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
mod tableau;
#[cfg(test)]
mod tests;
mod view;

pub use card::{Card, Cards, Colour, Rank};
pub use house_rules::{HouseRules, Length, Stacking, can_be_partners};
pub use messages::{Action, Cause, Event, WhyNot};
pub use records::Category;
pub use round::Round;
pub use rules::UnoState;
pub use settings::{BadSeats, Settings};
pub use sight::{Move, Objection, Sight};
pub use tableau::{MOST_SEATS, Phase, Tableau};
pub use view::{Reveal, RoundResult, SeatStatus, View};

pub use crate::model::{Level, Seat};
