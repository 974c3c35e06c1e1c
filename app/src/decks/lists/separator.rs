//! What stands between the two sides of a pair.

use serde::{Deserialize, Serialize};

use super::rows::{self, Row};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Separator {
    #[default]
    Tab,
    Semicolon,
    Equals,
    /// With a space on either side.
    Dash,
    Comma,
    /// With a space after it, unlike that of a time.
    Colon,
    /// Each line is one word, which goes with itself.
    Nothing,
    Other(String),
}

/// A guess looks no further.
const LINES_LOOKED_AT: usize = 300;

impl Separator {
    /// The less often one is part of a word or a phrase, the earlier it comes.
    pub const USUAL: [Self; 6] =
        [Self::Tab, Self::Semicolon, Self::Equals, Self::Dash, Self::Comma, Self::Colon];

    /// A dash with no spaces around it is often part of a word, so it counts only where nothing else does.
    pub fn last_resorts() -> [Self; 3] {
        ["–", "—", "-"].map(|dash| Self::Other(dash.into()))
    }

    /// As Arabic and Chinese keyboards type it too.
    pub fn spellings(&self) -> Vec<&str> {
        match self {
            Self::Tab => vec!["\t"],
            Self::Semicolon => vec![";", "؛", "；"],
            Self::Equals => vec!["=>", "=", "＝"],
            Self::Dash => vec![" - ", " – ", " — ", " -- ", "——", " -> ", "→"],
            Self::Comma => vec![",", "،", "，"],
            Self::Colon => vec![": ", "："],
            Self::Other(text) if !text.is_empty() => vec![text],
            Self::Other(_) | Self::Nothing => Vec::new(),
        }
    }

    /// For one that a spreadsheet or Anki writes, with CSV's quotes.
    pub fn delimiter(&self) -> Option<u8> {
        match self {
            Self::Tab => Some(b'\t'),
            Self::Semicolon => Some(b';'),
            Self::Comma => Some(b','),
            Self::Other(text) if text.len() == 1 => text.bytes().next(),
            _ => None,
        }
    }

    /// Where it first stands in a text, and where it ends there.
    pub fn find(&self, text: &str) -> Option<(usize, usize)> {
        let places =
            self.spellings().into_iter().filter_map(|spelling| Some((text.find(spelling)?, spelling.len())));
        places.min_by_key(|place| place.0).map(|(start, length)| (start, start + length))
    }
}

/// A comma as CSV has it, and as no sentence or number does.
fn has_bare_comma(row: &Row) -> bool {
    let is_bare = |around: &[u8]| {
        around[1] == b',' && around[2] != b' ' && !(around[0].is_ascii_digit() && around[2].is_ascii_digit())
    };
    row.text.as_bytes().windows(3).any(is_bare)
}

/// With whether another would do as well.
pub fn guess(text: &str, is_a_table: bool) -> (Separator, bool) {
    let end = text.match_indices('\n').nth(LINES_LOOKED_AT).map_or(text.len(), |(place, _)| place);
    let mut fitting = Vec::new();
    for separator in Separator::USUAL {
        let rows = rows::split(&text[..end], &separator);
        let pairs: Vec<_> = rows.iter().filter(|row| row.filled() > 1).collect();
        let is_written_by_a_program = match separator {
            Separator::Tab => 2,
            Separator::Semicolon => u8::from(is_a_table),
            Separator::Comma => u8::from(is_a_table || pairs.iter().all(|row| has_bare_comma(row))),
            _ => 0,
        };
        // Of the rows from its first pair on, since those above may be a title.
        let body = rows.iter().take(3).take_while(|row| row.filled() < 2).count();
        if 2 * pairs.len() >= rows.len() - body && (pairs.len() > 1 || rows.len() == 1) {
            fitting.push((separator, (is_written_by_a_program == 2, pairs.len(), is_written_by_a_program)));
        }
    }
    let Some((best, rank)) = fitting.iter().rev().max_by_key(|fit| fit.1).cloned() else {
        return without_a_majority(&text[..end]);
    };
    (best, rank.2 == 0 && fitting.iter().filter(|fit| fit.1.1 == rank.1).count() > 1)
}

/// Single words, unless most of the lines have one separator or another. Then it is the first usual one among them.
fn without_a_majority(text: &str) -> (Separator, bool) {
    let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let splits =
        |separator: &Separator, line: &str| rows::split(line, separator).iter().any(|row| row.filled() > 1);
    let last_resorts = Separator::last_resorts().into_iter().filter(|_| lines.len() > 1);
    let all: Vec<_> = Separator::USUAL.into_iter().chain(last_resorts).collect();
    let mut found: Vec<_> =
        lines.iter().filter_map(|line| all.iter().find(|one| splits(one, line))).collect();
    found.sort_by_key(|one| !Separator::USUAL.contains(one));
    match found.first() {
        Some(first) if 2 * found.len() > lines.len() => ((*first).clone(), true),
        first => (Separator::Nothing, first.is_some()),
    }
}
