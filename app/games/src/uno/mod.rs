//! UNO. A [`Round`] is the card rules alone; [`UnoState`] adds time, the UNO call and the match.
//! Both know seats and not "the human", and show each seat only what it may see.

#[doc(hidden)]
pub mod arena;
pub mod bots;
mod card;
pub mod lesson;
mod messages;
mod records;
mod released;
pub mod review;
mod round;
mod rules;
mod settings;
mod setup;
mod sight;
#[cfg(test)]
mod tests;
mod view;

pub use card::{Card, Cards, Colour, Rank};
pub use messages::{Cause, Event, SeatAction, WhyNot};
pub use records::{Category, TableCategory};
#[allow(deprecated)]
pub use released::{Action, HOST, Outcome, Sight, Uno, View};
pub use round::Round;
pub use rules::{MATCH_POINTS, UnoState};
pub use settings::{HouseRules, Opponents, Settings, Stacking};
pub use setup::{BadSeats, Setup};
pub use sight::{MOST_SEATS, Move, Objection, Phase, SeatSight, Table};
pub use view::{Reveal, RoundResult, SeatStatus, SeatView};

pub use crate::model::{Level, Seat};
