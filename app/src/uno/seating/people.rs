//! The names and faces of the people who play on this device, in the order of their seats.

use games::save::Saved;
use games::uno::MOST_SEATS;
use serde::{Deserialize, Serialize};

use crate::catalogue::t;
use crate::platform::storage::Slot;
use crate::ui::faces::FACES;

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
    /// For a room, whose seats have their own names.
    pub fn with_faces(faces: impl IntoIterator<Item = usize>) -> Self {
        Self(faces.into_iter().map(|face| Profile { name: String::new(), face }).collect())
    }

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
        self.profile_mut(person).name = tidied(typed, LONGEST_NAME);
    }

    pub fn next_face(&mut self, person: usize) {
        let profile = self.profile_mut(person);
        profile.face = (profile.face + 1) % FACES.len();
    }
}

/// A name as it is kept, with at most `longest` characters.
pub fn tidied(typed: &str, longest: usize) -> String {
    // These would turn the rest of a sentence around.
    let is_text = |&letter: &char| {
        !letter.is_control() && !matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let words = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    words.chars().filter(is_text).take(longest).collect::<String>().trim().into()
}

pub fn number(person: usize) -> String {
    t!(common::player_name, number = person + 1)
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
