//! The sockets in one room. Nothing here waits for a client.

use std::time::Duration;

use rooms::{Closed, Gist, Key, MemberId, Reply, Updates};
use tokio::time::Instant;

use super::allowance::{Client, Work, work_of_sending};
use super::feed::Feeder;

pub type SocketId = u64;

/// In a class's game, the others' progress is told no more often. With every flip told to all, the work would grow
/// with the square of the class.
const BETWEEN_ROUNDUPS: Duration = Duration::from_millis(400);

pub struct Guest {
    pub socket: SocketId,
    pub key: Key,
    pub client: Client,
    /// `None` at the door.
    pub member: Option<MemberId>,
    pub feeder: Feeder,
    is_brief: bool,
    /// Of their last update, in a class's game.
    told: Option<(Instant, Gist)>,
    /// There is a newer version than they have.
    is_behind: bool,
}

impl Guest {
    pub fn new(socket: SocketId, key: Key, client: Client, feeder: Feeder, is_brief: bool) -> Self {
        Self { socket, key, client, member: None, feeder, is_brief, told: None, is_behind: false }
    }

    /// Returns the work that it took.
    pub fn update(&self, updates: &mut Updates) -> Work {
        let Some(text) = self.member.and_then(|member| updates.for_member(member, self.is_brief)) else {
            return 0;
        };
        let work = work_of_sending(text.len());
        self.feeder.update(text);
        work
    }

    fn update_if_due(&mut self, updates: &mut Updates, now: Instant) -> Work {
        let Some(member) = self.member.filter(|_| self.is_behind) else { return 0 };
        let gist = updates.gist(member);
        let can_wait = self.told.is_some_and(|(at, told)| gist == Some(told) && now < at + BETWEEN_ROUNDUPS);
        if can_wait && !updates.has_events_for(member) {
            return 0;
        }
        (self.told, self.is_behind) = (gist.map(|gist| (now, gist)), false);
        self.update(updates)
    }
}

#[derive(Default)]
pub struct Guests(Vec<Guest>);

impl Guests {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, guest: Guest) {
        self.close(|other| (other.key == guest.key).then_some(Closed::Replaced));
        self.0.push(guest);
    }

    pub fn get(&self, socket: SocketId) -> Option<&Guest> {
        self.0.iter().find(|guest| guest.socket == socket)
    }

    pub fn remove(&mut self, socket: SocketId) {
        self.0.retain(|guest| guest.socket != socket);
    }

    /// Lets in those at the door who have become members.
    pub fn admit(&mut self, member_for: impl Fn(&Guest) -> Option<MemberId>) {
        for guest in self.0.iter_mut().filter(|guest| guest.member.is_none()) {
            guest.member = member_for(guest);
        }
    }

    pub fn close(&mut self, reason_for: impl Fn(&Guest) -> Option<Closed>) {
        self.0.retain(|guest| reason_for(guest).map(|reason| guest.feeder.close(reason)).is_none());
    }

    /// Of a new version.
    pub fn update_members(&mut self, updates: Updates) {
        self.0.iter_mut().for_each(|guest| guest.is_behind = guest.member.is_some());
        let price = self.round_up(updates);
        self.0.iter().for_each(|guest| guest.feeder.set_price(price));
    }

    /// Updates those who are behind, and have waited long enough. Returns the work that it took.
    pub fn round_up(&mut self, mut updates: Updates) -> Work {
        let now = Instant::now();
        self.0.iter_mut().map(|guest| guest.update_if_due(&mut updates, now)).sum()
    }

    pub fn next_roundup(&self) -> Option<Instant> {
        let behind = self.0.iter().filter(|guest| guest.is_behind);
        behind.filter_map(|guest| Some(guest.told?.0 + BETWEEN_ROUNDUPS)).min()
    }

    pub fn tell_the_door(&mut self, reply: &Reply) {
        self.tell(reply, |guest| guest.member.is_none());
    }

    pub fn tell_members(&mut self, reply: &Reply) {
        self.tell(reply, |guest| guest.member.is_some());
    }

    pub fn tell_one(&mut self, socket: SocketId, reply: &Reply) {
        self.tell(reply, |guest| guest.socket == socket);
    }

    /// Whoever is too far behind to take it is dropped.
    fn tell(&mut self, reply: &Reply, is_for: impl Fn(&Guest) -> bool) {
        let text = serde_json::to_string(reply).expect("plain data");
        self.0.retain(|guest| !is_for(guest) || guest.feeder.say(text.clone()));
    }
}
