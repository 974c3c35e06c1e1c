//! The people in a room, and how they are known again.

use games::Millis;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Kind, TurnClock};

const MOST_UNSEEN_RESULTS: usize = 20;

/// Never given twice in one room. Screens have them too.
pub type MemberId = u32;

/// Who has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sitter {
    Member(MemberId),
    /// By its number.
    Bot(usize),
}

/// One of the portraits that a page can draw, by its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Face(u8);

impl Face {
    pub const COUNT: usize = 15;

    /// After the last comes the first again.
    pub fn nth(number: usize) -> Self {
        Self((number % Self::COUNT) as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for Face {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        if usize::from(number) < Self::COUNT { Ok(Self(number)) } else { Err("no such face") }
    }
}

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

    /// One token gives a person and a screen different keys, so that a device can be both.
    pub fn key(&self, is_screen: bool) -> Key {
        Key(hex(&Sha256::new_with_prefix(if is_screen { "screen " } else { "" })
            .chain_update(&self.0)
            .finalize()))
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

/// A person, or a screen that shows the room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub id: MemberId,
    pub key: Key,
    /// It has no name, takes no seat and none of the room's places.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_screen: bool,
    pub name: String,
    #[serde(default)]
    pub face: Face,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub only_watches: bool,
    /// It holds where the room's is shorter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<TurnClock>,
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
    pub fn new(id: MemberId, key: Key) -> Self {
        Self {
            id,
            key,
            is_screen: false,
            name: String::new(),
            face: Face::default(),
            only_watches: false,
            clock: None,
            away_since: None,
            is_long_gone: false,
            acked: 0,
            wins: 0,
            last_played: 0,
            wants_rematch: false,
            results: Vec::new(),
        }
    }

    pub fn is_connected(&self) -> bool {
        self.away_since.is_none()
    }

    pub fn count(&mut self, result: Played) {
        self.wins += u32::from(result.won);
        self.results.push(result);
        self.results.drain(..self.results.len().saturating_sub(MOST_UNSEEN_RESULTS));
    }

    pub fn has_been_away(&self, how_long: Millis, now: Millis) -> bool {
        self.away_since.is_some_and(|since| since + how_long <= now)
    }
}
