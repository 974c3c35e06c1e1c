//! What all games have in common: [`Rules`] that are played from seats, and a [`Log`] of that play.
//! Whatever runs a game holds the two together, as a [`Logged`].

mod category;
mod flaw;
mod log;
mod logged;
mod rules;
mod seats;
mod time;

pub use category::Category;
pub use flaw::Flaw;
pub(crate) use log::follow;
pub use log::{Entry, Input, Log, ReplayError};
pub use logged::{BotMoves, Events, Logged};
pub use rules::{Outcome, Refusal, Rules, Verdict};
pub use seats::{Control, Level, Seat, Viewer};
pub(crate) use seats::{next_present, people_only};
pub(crate) use time::LONGEST_GAME;
pub use time::{LAG, Millis, Pace, Stopwatch};

pub use crate::random::Random;
