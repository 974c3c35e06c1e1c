//! What a room is called.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// No vowels, so it spells nothing, and one of each set that looks or sounds alike.
const ALPHABET: &[u8; 20] = b"CFHJKLMQRSWXY2346789";
const LENGTH: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; LENGTH]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    Length,
    Symbol(char),
}

impl Code {
    pub fn from_entropy(mut entropy: u64) -> Self {
        Self(std::array::from_fn(|_| {
            let place = entropy % ALPHABET.len() as u64;
            entropy /= ALPHABET.len() as u64;
            ALPHABET[place as usize]
        }))
    }

    /// In two halves, for reading aloud.
    pub fn spaced(self) -> String {
        let mut text = self.to_string();
        text.insert(LENGTH / 2, ' ');
        text
    }

    pub fn path(self) -> String {
        format!("/room/{self}")
    }

    pub fn screen_path(self) -> String {
        self.path() + "/screen"
    }
}

/// Reads a code in any letter case and any keyboard's digits, with any spacing, or from a link within other text.
impl FromStr for Code {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        let text = text.chars().map(games::typed::to_ascii).collect::<String>().to_ascii_uppercase();
        let typed = text.rsplit_once("/ROOM/").map(|(_, rest)| in_link(rest)).unwrap_or(text);
        let known = |symbol: char| {
            ALPHABET.iter().copied().find(|&known| char::from(known) == symbol).ok_or(BadCode::Symbol(symbol))
        };
        let symbols: Vec<u8> =
            typed.chars().filter(|symbol| symbol.is_alphanumeric()).map(known).collect::<Result<_, _>>()?;
        symbols.try_into().map(Self).map_err(|_| BadCode::Length)
    }
}

/// The code that begins the rest of a link. Where words aren't spaced, a chat takes the next ones for part of the link.
fn in_link(rest: &str) -> String {
    let mut pieces = rest.split(['/', '?', '#']).next().unwrap_or_default().split('%');
    // Each piece after a `%` begins with the two digits of a byte that is no part of a code.
    let first = pieces.next().into_iter();
    let pieces = first.chain(pieces.filter_map(|piece| piece.get(2..)));
    let words = pieces.flat_map(|piece| piece.split(|symbol: char| !symbol.is_ascii_alphanumeric()));
    words.fold(String::new(), |code, word| if code.len() < LENGTH { code + word } else { code })
}

impl Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(str::from_utf8(&self.0).unwrap_or_default())
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map_err(|_| "not a room's code")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed_or_pasted() {
        for typed in [
            "CFHJ2346",
            " cfhj 2346\r\n",
            "cfhj ٢٣٤٦",
            "CFHJ२३४६",
            "ｃｆｈｊ　２３４６",
            "https://games.example/ar/room/CFHJ2346",
            "c-f-h-j\u{a0}2346",
            "https://games.example/room/cfhj2346?from=chat",
            "/room/CFHJ%202346%29.",
            "Play with me! http://192.0.2.1:3000/room/CFHJ2346 now",
            "https://games.example/room/CFHJ2346，快来玩UNO",
            "/room/CFHJ2346%EF%BC%8C%E5%BF%AB%E6%9D%A5%E7%8E%A9UNO",
            "/room/CFHJ2346%E5%BF%AB2",
            "/room/CFHJ2346,come",
        ] {
            assert_eq!(typed.parse().map(Code::spaced).as_deref(), Ok("CFHJ 2346"), "{typed}");
        }
    }

    #[test]
    fn a_wrong_code_says_what_is_wrong() {
        let wrong = ["", "CFHJ234", "CFHJ23467", "/room/CFHJ23467", "CFHJ234o", "CFHJ234é"]
            .map(|typed| typed.parse::<Code>().unwrap_err());
        assert_eq!(wrong[..4], [BadCode::Length; 4]);
        assert_eq!(wrong[4..], [BadCode::Symbol('O'), BadCode::Symbol('é')]);
    }

    #[test]
    fn every_place_of_a_code_takes_its_own_part_of_the_entropy() {
        let codes = [0, 1, 20, 20u64.pow(8) - 1].map(|entropy| Code::from_entropy(entropy).to_string());
        assert_eq!(codes, ["CCCCCCCC", "FCCCCCCC", "CFCCCCCC", "99999999"]);
    }
}
