//! How each player did in each game. A room keeps this for its host.

use games::Millis;
use games::deck::Pair;
use serde::{Deserialize, Serialize};

use crate::{Kind, MemberId};

/// A room keeps the standings of so many games, and then forgets the oldest.
pub const MOST_STANDINGS: usize = 200;

/// One player's figures. A game has only those that mean something in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// From 1. Those who tie share one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pairs: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    /// The moves that a perfect memory would have taken on a racer's board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<u32>,
    /// That a racer took to clear the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<Millis>,
    /// The length of the last sequence that a player met at Simon Says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standings {
    /// The game's `number`.
    pub game: u32,
    pub kind: Kind,
    /// In the order of their places.
    pub players: Vec<Standing>,
    /// Of a deck's pairs, the most missed first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missed: Vec<Missed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Missed {
    pub pair: Pair,
    /// In a race, by how many racers. In turns, how often.
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// `None` for a bot, and for someone who had left.
    pub member: Option<MemberId>,
    /// `None` for a bot.
    pub name: Option<String>,
    pub mark: Mark,
}
