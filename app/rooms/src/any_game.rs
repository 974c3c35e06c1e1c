//! A game's own messages, whichever game it is. On the wire nothing says which, since no two games' look alike.

use games::{match_me, save, simon, uno};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

/// An enum of each game's type of this name.
macro_rules! of_any_game {
    ($name:ident: $own:ident) => {
        of_any_game!($name: $own, for Uno in uno, MatchMe in match_me, Simon in simon);
    };
    ($name:ident: $own:ident, for $($game:ident in $module:ident),+) => {
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(untagged)]
        #[allow(clippy::large_enum_variant, reason = "each is sent or read at once, and none is kept in a list")]
        pub enum $name {
            $($game($module::$own)),+
        }

        // As serde would derive it, but with the reader of saves, which a page has already.
        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let json = Value::deserialize(deserializer)?;
                None$(.or_else(|| save::read(&json).ok().map(Self::$game)))+
                    .ok_or_else(|| D::Error::custom("no game has that"))
            }
        }

        $(
            impl From<$module::$own> for $name {
                fn from(own: $module::$own) -> Self {
                    Self::$game(own)
                }
            }

            impl TryFrom<$name> for $module::$own {
                type Error = AnotherGames;

                fn try_from(any: $name) -> Result<Self, AnotherGames> {
                    if let $name::$game(own) = any { Ok(own) } else { Err(AnotherGames) }
                }
            }
        )+
    };
}

/// It belongs to another game than the one that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnotherGames;

of_any_game!(AnyAction: Action);
of_any_game!(AnyEvent: Event);
of_any_game!(AnyWhyNot: WhyNot);
of_any_game!(AnyView: View);
