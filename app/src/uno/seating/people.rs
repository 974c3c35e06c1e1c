//! The names and faces of the people who play on this device, in the order of their seats.

use games::save::Saved;
use games::uno::MOST_SEATS;
use serde::{Deserialize, Serialize};

use super::mood::Mood;
use crate::catalogue::t;
use crate::platform::storage::Slot;
use crate::ui::Markup;

pub const PEOPLE: Slot<People> = Slot::new("parlour.uno.people");
/// In characters.
pub const LONGEST_NAME: usize = 14;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct People(Vec<Profile>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// Empty for a person who goes by their number.
    pub name: String,
    pub face: usize,
}

impl Saved for People {
    const VERSION: u32 = 1;

    fn is_valid(&self) -> bool {
        let is_valid = |one: &Profile| one.face < FACES.len() && one.name.chars().count() <= LONGEST_NAME;
        self.0.len() <= MOST_SEATS && self.0.iter().all(is_valid)
    }
}

impl People {
    pub fn profile(&self, person: usize) -> Profile {
        self.0.get(person).cloned().unwrap_or(Profile { name: String::new(), face: person % FACES.len() })
    }

    pub fn name(&self, person: usize) -> String {
        Some(self.profile(person).name).filter(|name| !name.is_empty()).unwrap_or_else(|| number(person))
    }

    fn profile_mut(&mut self, person: usize) -> &mut Profile {
        while self.0.len() <= person {
            self.0.push(self.profile(self.0.len()));
        }
        &mut self.0[person]
    }

    pub fn rename(&mut self, person: usize, typed: &str) {
        // These would turn the rest of a sentence around.
        let is_text = |&letter: &char| {
            !letter.is_control() && !matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let words = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        let name: String = words.chars().filter(is_text).take(LONGEST_NAME).collect();
        self.profile_mut(person).name = name.trim().into();
    }

    pub fn next_face(&mut self, person: usize) {
        let profile = self.profile_mut(person);
        profile.face = (profile.face + 1) % FACES.len();
    }
}

pub fn number(person: usize) -> String {
    t!(common::player_name, number = person + 1)
}

const SHORT: &str = "M7 22C4 2 36 2 33 22 30 14 18 17 13 13 10 15 9 18 7 22";
const LONG: &str = "M4 37C1-7 39-7 36 37H30C36 20 26 19 20 12 14 19 4 20 10 37";
const CURLY: &str =
    "M7 23a6 6 0 0 1-1-11 7 7 0 0 1 9-7 7 7 0 0 1 10 0 7 7 0 0 1 9 7 6 6 0 0 1-1 11C31 10 9 10 7 23";
const BUNS: &str = "M7 22 9 14a6 6 0 1 1 5-5q6-3 12 0a6 6 0 1 1 5 5l2 8Q27 13 20 13T7 22";
const SPIKY: &str = "M7 21 5 9l6 2 1-8 5 5 4-7 3 7 6-4v7l6-1-3 11C28 12 12 12 7 21";

/// Skin, hair and its cut.
pub const FACES: [[&str; 3]; MOST_SEATS] = [
    ["#f2c29b", "#7a4a21", SHORT],
    ["#8d5a3b", "#2b2233", BUNS],
    ["#ffdbc0", "#e0622d", LONG],
    ["#6b4229", "#3d2a20", CURLY],
    ["#e8b98a", "#3f7fe0", SPIKY],
    ["#c68a5b", "#33263f", LONG],
    ["#ffdbc0", "#f2c53d", SPIKY],
    ["#d9a273", "#e9e9ef", CURLY],
    ["#f2c29b", "#e565a8", BUNS],
    ["#a8704a", "#c9ccd6", SHORT],
];

pub fn face(face: usize, mood: Mood) -> Markup {
    Markup::fill(
        r##"<svg viewBox="0 0 40 40"><circle cx="20" cy="20" r="20" fill="#cfe9da"/><circle cx="20" cy="23" r="13" fill="{}"/><path fill="{}" d="{}"/><g fill="none" stroke="#221" transform="translate(20 22) scale(.8)">{}</g><g fill="none" stroke="#fff" stroke-width="1.8" transform="translate(20 29.5)">{}</g></svg>"##,
        &[&FACES[face].map(Markup::from)[..], &mood.features()].concat(),
    )
}

#[cfg(test)]
mod tests {
    use games::save::{decode, encode};

    use super::*;

    #[test]
    fn a_name_is_tidied_and_stays_text() {
        let named = |typed| {
            let mut people = People::default();
            people.rename(2, typed);
            decode::<People>(&encode(&people)).unwrap().name(2)
        };
        let typed = ["  Zoë \t B ", "<b>Al</b>", "\u{202e}Bo\0", " ", "Wolfgang Amadeus Mozart"];
        assert_eq!(typed.map(named), ["Zoë B", "<b>Al</b>", "Bo", "Player 3", "Wolfgang Amade"]);
    }

    #[test]
    fn version_1_opens() {
        let people: People = decode(include_str!("../../../games/tests/fixtures/uno.people-1.json")).unwrap();
        assert_eq!((people.name(0), people.name(1), people.profile(1).face), ("Ann".into(), "Bob".into(), 4));
    }
}
