//! The order around the table.

use games::uno::{MOST_SEATS, can_be_partners};

use super::Room;
use crate::{Kind, Refusal, Sitter};

impl Room {
    pub(super) fn arrange(&mut self, seating: &[Sitter]) -> Result<(), Refusal> {
        if seating.len() > MOST_SEATS {
            return Err(Refusal::Malformed);
        }
        self.seating = seating.to_vec();
        Ok(())
    }

    /// `None` unless the next game has partners.
    pub(super) fn partners_seating(&self) -> Option<Vec<Sitter>> {
        let mut sitters =
            (self.choice.kind == Kind::Uno && self.choice.uno.rules.teams).then(|| self.sitters(0))?;
        sitters.sort_by_key(|sitter| {
            self.seating.iter().position(|other| other == sitter).unwrap_or(MOST_SEATS)
        });
        can_be_partners(sitters.len()).then_some(sitters)
    }

    /// Each person begins a game in turn. Partners stay opposite each other, so their whole table moves on.
    pub(super) fn next_order(&self) -> Vec<Sitter> {
        let games = self.games as usize;
        let Some(mut sitters) = self.partners_seating() else { return self.sitters(games) };
        let first = games % sitters.len();
        sitters.rotate_left(first);
        sitters
    }

    /// The people, from the one after so many, and then the bots.
    fn sitters(&self, first: usize) -> Vec<Sitter> {
        let people = self.next_players();
        let people = people.iter().cycle().skip(first % people.len().max(1)).take(people.len());
        let bots = self.next_bot_ids().into_iter().map(Sitter::Bot);
        people.map(|person| Sitter::Member(person.id)).chain(bots).collect()
    }
}
