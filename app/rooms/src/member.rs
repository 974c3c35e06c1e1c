//! The people in a room, and how they are known again.

use games::Millis;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::Kind;

const MOST_UNSEEN_RESULTS: usize = 20;

/// Never given twice in one room.
pub type MemberId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    /// The game's `number`.
    pub game: u32,
    pub kind: Kind,
    pub won: bool,
}

/// A member's secret: 128 random bits that their own device drew.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Token(String);

/// A token's hash, which is all that a room keeps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(String);

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Token {
    pub fn from_entropy(bytes: [u8; 16]) -> Self {
        Self(hex(&bytes))
    }

    pub fn key(&self) -> Key {
        Key(hex(&Sha256::digest(&self.0)))
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_valid = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        if is_valid { Ok(Self(text)) } else { Err("a token is 32 hexadecimal digits") }
    }
}

/// So that no log can hold one.
impl std::fmt::Debug for Token {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("Token")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub id: MemberId,
    pub key: Key,
    pub name: String,
    /// `None` while they are connected.
    pub away_since: Option<Millis>,
    /// They have been away for long while the room's time stood.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_long_gone: bool,
    /// The id of their last command that was carried out.
    pub acked: u32,
    pub wins: u32,
    /// The number of the last game in which they had a seat.
    pub last_played: u32,
    pub wants_rematch: bool,
    /// Of the games that have ended since their last move, which their page may have missed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub results: Vec<Played>,
}

impl Member {
    pub fn count(&mut self, result: Played) {
        self.wins += u32::from(result.won);
        self.results.push(result);
        self.results.drain(..self.results.len().saturating_sub(MOST_UNSEEN_RESULTS));
    }

    pub fn has_been_away(&self, how_long: Millis, now: Millis) -> bool {
        self.away_since.is_some_and(|since| since + how_long <= now)
    }
}
