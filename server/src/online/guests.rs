//! The sockets in one room. Nothing here waits for a client.

use rooms::{Closed, Key, MemberId, Reply, Updates};

use super::allowance::{Client, work_of_sending};
use super::feed::Feeder;

pub type SocketId = u64;

pub struct Guest {
    pub socket: SocketId,
    pub key: Key,
    pub client: Client,
    /// `None` at the door.
    pub member: Option<MemberId>,
    pub feeder: Feeder,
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

    pub fn update_members(&self, mut updates: Updates) {
        let mut price = 0;
        for guest in &self.0 {
            if let Some(text) = guest.member.and_then(|member| updates.for_member(member)) {
                price += work_of_sending(text.len());
                guest.feeder.update(text);
            }
        }
        self.0.iter().for_each(|guest| guest.feeder.set_price(price));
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
