//! The rules of Parlour's games. Nothing here touches a DOM, a clock or a disk, so the same code
//! runs in the browser, on a server and in tests.
//!
//! ```
//! use games::match_me::{Face, Flip, MatchMe, Settings};
//! use games::{Game, Seed};
//!
//! let mut game = MatchMe::start(Settings::default(), Seed::new("picnic"));
//! game.apply(Flip(0))?;
//! game.advance(1_500);
//! assert!(matches!(game.view().cards[0], Face::Open(_)));
//! assert_eq!(game.view().seconds_left, Some(29));
//! # Ok::<(), games::Rejected>(())
//! ```

pub mod backup;
#[cfg(test)]
mod contract;
pub mod daily;
mod game;
pub mod json;
pub mod match_me;
mod random;
pub mod records;
pub mod save;
mod score;
mod seed;
mod session;
pub mod simon;
mod sorting;
pub mod uno;

pub use game::{Game, Millis, Rejected};
pub use score::{Score, Unit};
pub use seed::Seed;
pub use session::{Pace, Session};
