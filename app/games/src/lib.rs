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

#[cfg(test)]
mod contract;
mod game;
pub mod match_me;
mod random;
pub mod save;
mod seed;
mod session;
pub mod simon;
pub mod uno;

pub use game::{Game, Millis, Rejected};
pub use seed::Seed;
pub use session::Session;
