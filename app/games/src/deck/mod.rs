//! Match Me with a player's own cards.

mod practice;
mod spread;
#[cfg(test)]
mod tests;

pub use practice::{Memory, Practice};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
pub use spread::{MOST_DEALT, Shown, ShownCard, Spread};

use crate::match_me::{Mode, Pictures, Symbol};
use crate::model;
use crate::save::Saved;

pub const FEWEST_PAIRS: usize = 2;
pub const MOST_PAIRS: usize = 200;
/// In characters: on a card, in a photo's description, or in a title.
pub const LONGEST_TEXT: usize = 120;
/// What is too long to be played is still kept, up to this, until it is shortened.
pub const LONGEST_DRAFT: usize = 2_000;

/// A random number for a deck that is made here, and the fingerprint of one that comes from elsewhere.
pub type DeckId = u32;

/// As its maker left it, finished or not. [`Self::playable`] has what can be dealt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    #[serde(default)]
    pub title: String,
    pub pairs: Vec<Pair>,
    /// Of the first sides and of the second, as in `es`. Empty for none.
    #[serde(default)]
    pub languages: [String; 2],
    /// Whether first and second sides can be told apart while they are face down.
    #[serde(default)]
    pub two_backs: bool,
}

pub type Pair = [Side; 2];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Text(String),
    Picture(Pictures, Symbol),
    /// The photo itself is kept apart, under its id.
    Photo {
        id: String,
        description: String,
    },
}

/// Why a pair can't be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    Blank,
    TooLong,
}

/// On one line, with single spaces.
pub fn tidy(text: &str) -> String {
    let is_space = |letter: char| letter.is_whitespace() || letter.is_control() || letter == '\u{feff}';
    text.split(is_space).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn fingerprint(value: &impl Serialize) -> u32 {
    let hash: [u8; 32] = Sha256::digest(serde_json::to_string(value).expect("plain data")).into();
    u32::from_le_bytes(hash.as_chunks().0[0])
}

impl Default for Side {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl Side {
    /// What was typed for it.
    pub fn words(&self) -> &str {
        match self {
            Self::Text(words) | Self::Photo { description: words, .. } => words,
            Self::Picture(..) => "",
        }
    }

    pub fn with_words(&self, words: String) -> Self {
        match self {
            Self::Photo { id, .. } => Self::Photo { id: id.clone(), description: words },
            _ => Self::Text(words),
        }
    }

    pub fn photo(&self) -> Option<&str> {
        if let Self::Photo { id, .. } = self { Some(id) } else { None }
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Text(text) if tidy(text).is_empty())
    }

    fn tidied(&self) -> Self {
        if let Self::Picture(..) = self { self.clone() } else { self.with_words(tidy(self.words())) }
    }

    fn looks_like(&self, other: &Self) -> bool {
        self == other || self.photo().is_some() && self.photo() == other.photo()
    }
}

/// A photo or a picture with nothing beside it goes with itself.
pub fn as_dealt(pair: &Pair) -> Result<Pair, Unfit> {
    let pair = match pair.each_ref().map(Side::tidied) {
        [Side::Text(one), Side::Text(other)] if one.is_empty() || other.is_empty() => {
            return Err(Unfit::Blank);
        }
        [blank, side] | [side, blank] if blank.is_blank() => [side.clone(), side],
        pair => pair,
    };
    match pair.iter().all(|side| side.words().chars().count() <= LONGEST_TEXT) {
        true => Ok(pair),
        false => Err(Unfit::TooLong),
    }
}

impl Deck {
    /// With only the pairs that can be dealt, if there are enough of those.
    pub fn playable(&self) -> Option<Self> {
        let pairs: Vec<_> = self.pairs.iter().filter_map(|pair| as_dealt(pair).ok()).collect();
        let title = tidy(&self.title).chars().take(LONGEST_TEXT).collect();
        (pairs.len() >= FEWEST_PAIRS).then(|| Self {
            title,
            pairs,
            languages: self.languages.clone(),
            ..*self
        })
    }

    pub fn sides(&self) -> impl Iterator<Item = &Side> {
        self.pairs.iter().flatten()
    }

    /// Their ids.
    pub fn photos(&self) -> impl Iterator<Item = &str> {
        self.sides().filter_map(Side::photo)
    }

    pub fn has_photos(&self) -> bool {
        self.photos().next().is_some()
    }

    pub fn fingerprint(&self) -> DeckId {
        fingerprint(self)
    }
}

impl Saved for Deck {
    const VERSION: u32 = 1;

    fn is_valid(&self) -> bool {
        let fits = |text: &str| text.chars().count() <= LONGEST_DRAFT;
        let is_side = |side: &Side| match side {
            Side::Text(text) => fits(text),
            Side::Picture(_, symbol) => symbol.in_deck().is_none(),
            Side::Photo { id, description } => id.len() <= 64 && fits(description),
        };
        let is_language = |code: &String| {
            matches!(code.len(), 0 | 2 | 3) && code.bytes().all(|byte| byte.is_ascii_lowercase())
        };
        self.pairs.len() <= MOST_PAIRS
            && fits(&self.title)
            && self.sides().all(is_side)
            && self.languages.iter().all(is_language)
    }
}

/// What a deck's results are ranked within.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Category {
    pub deck: DeckId,
    pub pairs: usize,
    pub mode: Mode,
}

impl model::Category for Category {
    fn can_be_won(self) -> bool {
        !matches!(self.mode, Mode::Party(_))
    }
}
