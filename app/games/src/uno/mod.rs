//! UNO. A [`Round`] is the card rules alone; [`Uno`] adds time, bots, the UNO call and the match.
//! Both know seats and not "the human", and show each seat only what it may see.

#[doc(hidden)]
pub mod arena;
pub mod bots;
mod card;
mod event;
mod records;
mod round;
mod rules;
mod settings;
mod sight;
#[cfg(test)]
mod tests;
mod view;

pub use card::{Card, Cards, Colour, Rank};
pub use event::{Cause, Event};
pub use records::Category;
pub use round::Round;
pub use rules::{Action, HOST, MATCH_POINTS, Uno};
pub use settings::{HouseRules, Level, Opponents, Settings, Stacking};
pub use sight::{Move, Objection, Phase, Seat, Sight, Table};
pub use view::{Outcome, Reveal, RoundResult, View};
