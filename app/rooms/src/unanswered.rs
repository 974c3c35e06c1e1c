//! A client's commands that have had no answer yet.

use crate::{Command, Request};

#[derive(Debug, Default)]
pub struct Unanswered {
    last_id: u32,
    commands: Vec<(u32, Command)>,
}

impl Unanswered {
    /// Gives the command its id. Call it only after an update, which says where a member's ids have got to.
    pub fn add(&mut self, command: Command) -> u32 {
        self.last_id = self.last_id.saturating_add(1);
        self.commands.push((self.last_id, command));
        self.last_id
    }

    pub fn acknowledge(&mut self, acked: u32) {
        self.last_id = self.last_id.max(acked);
        self.commands.retain(|&(id, _)| id > acked);
    }

    pub fn take_refused(&mut self, id: u32) -> Option<Command> {
        let place = self.commands.iter().position(|waiting| waiting.0 == id)?;
        Some(self.commands.remove(place).1)
    }

    pub fn commands(&self) -> impl DoubleEndedIterator<Item = &Command> {
        self.commands.iter().map(|waiting| &waiting.1)
    }

    /// What to send, from this id on. After a new socket's first update, that is all of them.
    pub fn requests(&self, first: u32) -> impl Iterator<Item = Request> {
        let wanted = self.commands.iter().filter(move |waiting| waiting.0 >= first);
        wanted.map(|(id, command)| Request::Do { id: *id, command: command.clone() })
    }
}
