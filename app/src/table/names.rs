//! What the seats are called.

use games::model::Seat;

use crate::catalogue::{Person, t};
use crate::platform::intl;

#[derive(Clone, Default, PartialEq)]
pub struct Names(pub Vec<Person>);

impl Names {
    /// For people who share a device. They all read the same screen, so none is "you".
    pub fn numbered(seats: usize) -> Self {
        let person = |number: usize| Person { name: t!(common::player_name, number), is_reader: false };
        Self((1..=seats).map(person).collect())
    }

    /// For a sentence, or as a label by its `name`. A seat of the last game has none, while its element goes.
    pub fn of(&self, seat: Seat) -> Person {
        self.0.get(seat).cloned().unwrap_or_default()
    }
}

/// The names in order, with a number after each that reads like an earlier one. People go before bots, to keep theirs.
pub fn told_apart(names: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut apart: Vec<String> = Vec::new();
    for name in names {
        let is_free =
            |name: &String| apart.iter().all(|other| intl::lower_case(other) != intl::lower_case(name));
        let numbered = (2u32..).map(|number| format!("{name} {number}"));
        let free = [name.clone()].into_iter().chain(numbered).find(is_free);
        apart.extend(free);
    }
    apart
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_is_taken_gets_the_first_free_number() {
        let names = ["fox", "Fox 2", "Ann", "Ann", "Fox", "Owl"].map(String::from);
        assert_eq!(told_apart(names), ["fox", "Fox 2", "Ann", "Ann 2", "Fox 3", "Owl"]);
    }
}
