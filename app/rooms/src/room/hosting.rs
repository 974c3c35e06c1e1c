//! The role of host. A screen has it only by making the room, or by being given it.

use games::Millis;

use super::{GRACE, LONG_GRACE, Room};
use crate::{Key, MemberId, Refusal, Standings};

impl Room {
    /// How long the host may be away. It is shorter while others are held up at a game's result.
    pub(super) fn hosts_grace(&self) -> Millis {
        let is_held_up =
            self.members.iter().any(|member| member.wants_rematch) || self.could_start().is_err();
        if self.is_after_a_game() && is_held_up { GRACE } else { LONG_GRACE }
    }

    pub(super) fn pass_on_the_hosts_role(&mut self) {
        let host = self.member(self.host);
        if host.is_some_and(|host| !host.has_been_away(self.hosts_grace(), self.now)) {
            return;
        }
        let connected = self.people().find(|person| person.is_connected());
        let next = connected.or(host).or(self.people().next()).map_or(0, |member| member.id);
        let screen = host.filter(|host| host.is_screen && host.id != next).map(|screen| screen.id);
        (self.host, self.absent_host) = (next, screen.or(self.absent_host));
    }

    pub(super) fn make_host(&mut self, id: MemberId) -> Result<(), Refusal> {
        self.member(id).filter(|member| member.is_connected()).ok_or(Refusal::NoSuchMember)?;
        (self.host, self.absent_host) = (id, None);
        Ok(())
    }

    /// `None` for any key but the host's.
    pub fn standings(&self, key: &Key) -> Option<&[Standings]> {
        (self.member_with(key)? == self.host).then_some(&self.standings)
    }
}
