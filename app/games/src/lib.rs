//! The rules of Parlour's games. Nothing here touches a DOM, a clock or a disk, so the same code
//! runs in the browser, on a server and in tests. [`model`] says what all games have in common.
//!
//! ```
//! use games::Seed;
//! use games::match_me::{Action, Face, MatchMeState, Settings};
//! use games::model::Logged;
//!
//! let mut game = Logged::<MatchMeState>::deal(Settings::default(), Seed::new("picnic"));
//! game.act(0, Action::Flip(0))?;
//! game.advance(1_500, &());
//! let view = game.view(Some(0));
//! assert!(matches!(view.cards[0], Face::Open(_)));
//! assert_eq!(view.seconds_left, Some(29));
//! assert_eq!(game.log().replay(1_500).as_ref(), Ok(game.state()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod backup;
#[cfg(test)]
mod contract;
pub mod daily;
pub mod deck;
pub mod match_me;
pub mod model;
mod random;
pub mod records;
pub mod save;
mod score;
mod seed;
pub mod simon;
pub mod stickers;
pub mod typed;
pub mod uno;

pub use model::{Millis, Pace};
pub use score::{Score, Unit};
pub use seed::Seed;

/// The list of games. Gives an array, of the expression for each game with `$G` standing for its
/// [`Rules`](model::Rules). A game's code is compiled into the caller only as far as the expression uses it.
#[macro_export]
macro_rules! each_game {
    ($G:ident => $each:expr) => {
        $crate::each_game!($G => $each, for
            $crate::match_me::MatchMeState,
            $crate::simon::SimonState,
            $crate::uno::UnoState
        )
    };
    ($G:ident => $each:expr, for $($game:ty),+) => {
        [$({
            type $G = $game;
            $each
        }),+]
    };
}
