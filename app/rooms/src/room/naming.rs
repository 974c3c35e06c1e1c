//! Names that the host gives.

use std::sync::Arc;

use super::Room;
use crate::{MemberId, Refusal, Standing, name};

/// In the place of the name of someone who had left before names were made up.
const ERASED: &str = "?";

impl Room {
    pub fn makes_up_names(&self) -> bool {
        !self.made_up_names.is_empty()
    }

    pub(super) fn name_for_newcomer(&self, typed: &str) -> Result<String, Refusal> {
        let names = &self.made_up_names;
        // Going on round the list, so that whoever has left is still told apart in the standings.
        let in_turn = || names.iter().cycle().skip(self.last_member as usize % names.len()).take(names.len());
        if !self.makes_up_names() {
            return name::tidy(typed);
        }
        let free = in_turn().find(|&name| self.people().all(|person| person.name != *name));
        Ok(free.unwrap_or(&names[0]).clone())
    }

    /// From everyone's but this member's own.
    pub(super) fn told_apart(&self, name: &str, id: MemberId) -> String {
        name::told_apart(name, self.people().filter(|other| other.id != id).map(|other| other.name.as_str()))
    }

    pub(super) fn rename(&mut self, id: MemberId, typed: &str) -> Result<(), Refusal> {
        let name = self.told_apart(&name::tidy(typed)?, id);
        self.change_person(id, |person| person.name.clone_from(&name))?;
        self.standings_mut()
            .filter(|one| one.member == Some(id))
            .for_each(|one| one.name = Some(name.clone()));
        Ok(())
    }

    /// No name that anyone has typed is left in the room.
    pub(super) fn make_up_names(&mut self, typed: &[String]) -> Result<(), Refusal> {
        self.made_up_names = typed.iter().map(|name| name::tidy(name)).collect::<Result<_, _>>()?;
        if !self.makes_up_names() {
            return Ok(());
        }
        let erase = |name: &mut String| *name = ERASED.into();
        self.standings_mut().filter_map(|one| one.name.as_mut()).for_each(erase);
        self.sitting.iter_mut().flat_map(|sitting| sitting.names_left_behind()).for_each(erase);
        self.members.iter_mut().for_each(|member| member.name.clear());
        self.put_away = None;
        let (people, names): (Vec<_>, _) =
            (self.people().map(|person| person.id).collect(), self.made_up_names.clone());
        people.into_iter().try_for_each(|id| self.rename(id, &names[(id as usize - 1) % names.len()]))
    }

    fn standings_mut(&mut self) -> impl Iterator<Item = &mut Standing> {
        Arc::make_mut(&mut self.standings).iter_mut().flat_map(|game| &mut game.players)
    }
}
