//! The ways of playing online.

use games::uno::MOST_SEATS;
use serde::{Deserialize, Serialize};

use crate::MOST_MEMBERS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Uno,
    MatchMe,
    Simon,
}

impl Game {
    /// The first segment of its addresses.
    pub fn id(self) -> &'static str {
        match self {
            Self::Uno => "uno",
            Self::MatchMe => "match",
            Self::Simon => "simon",
        }
    }
}

/// A game, and a way of playing it online.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    #[default]
    Uno,
    Turns,
    Race,
    LastOneStanding,
    AddOne,
}

/// What a room must know of a [`Kind`] before it is dealt.
struct Terms {
    game: Game,
    most_seats: usize,
    has_turns: bool,
    has_bots: bool,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Uno, Self::Turns, Self::Race, Self::LastOneStanding, Self::AddOne];

    fn terms(self) -> Terms {
        let in_turns = |game, most_seats| Terms { game, most_seats, has_turns: true, has_bots: false };
        match self {
            Self::Uno => Terms { has_bots: true, ..in_turns(Game::Uno, MOST_SEATS) },
            Self::Turns => in_turns(Game::MatchMe, 4),
            Self::Race => Terms { has_turns: false, ..in_turns(Game::MatchMe, MOST_MEMBERS) },
            Self::LastOneStanding => in_turns(Game::Simon, MOST_MEMBERS),
            Self::AddOne => in_turns(Game::Simon, 4),
        }
    }

    pub fn game(self) -> Game {
        self.terms().game
    }

    pub fn most_seats(self) -> usize {
        self.terms().most_seats
    }

    /// Whether the whole room plays at once, each at a board of their own.
    pub fn is_for_all(self) -> bool {
        self.most_seats() == MOST_MEMBERS
    }

    pub fn has_turns(self) -> bool {
        self.terms().has_turns
    }

    pub fn has_bots(self) -> bool {
        self.terms().has_bots
    }
}
