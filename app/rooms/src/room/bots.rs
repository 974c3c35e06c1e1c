//! The bots that the host has added.

use super::Room;
use crate::Refusal;

impl Room {
    /// Bots make way for people.
    pub(super) fn next_bots(&self) -> usize {
        let kind = self.choice.kind;
        if kind.has_bots() { self.bots.min(kind.most_seats() - self.next_players().len()) } else { 0 }
    }

    pub(super) fn next_bot_ids(&self) -> Vec<usize> {
        (0..).filter(|id| !self.dismissed_bots.contains(id)).take(self.next_bots()).collect()
    }

    /// It has the lowest number that is free.
    pub(super) fn add_bot(&mut self) -> Result<(), Refusal> {
        let (people, bots) = (self.next_players().len(), self.next_bots());
        if !self.choice.kind.has_bots() || people + bots >= self.choice.kind.most_seats() {
            return Err(Refusal::NoRoomForBot);
        }
        let lowest = self.dismissed_bots.iter().min().copied();
        self.dismissed_bots.retain(|&id| Some(id) != lowest);
        self.bots = bots + 1;
        Ok(())
    }

    pub(super) fn dismiss_bot(&mut self, id: usize) -> Result<(), Refusal> {
        if !self.next_bot_ids().contains(&id) {
            return Err(Refusal::NoBot);
        }
        self.bots = self.next_bots() - 1;
        self.dismissed_bots.push(id);
        Ok(())
    }
}
