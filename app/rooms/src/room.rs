//! A room: who is in it, and what becomes of it as time passes.

mod bots;
mod commands;
mod seating;
mod steps;
mod viewing;

use games::save::{self, LoadError, Saved};
use games::{Millis, Seed};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::steps::{Connection, Input, ServerId, Step};
pub use self::viewing::Updates;
use crate::member::Member;
use crate::sitting::Sitting;
use crate::{Choice, Closed, Key, Kind, MemberId, News, PutAway, Refusal, name};

/// Players and watchers together.
pub const MOST_MEMBERS: usize = 40;
/// After this long without a connection, a game stops waiting for someone.
const GRACE: Millis = 30_000;
/// A host who has gone to send the link keeps the role for this long, and anyone their place in a full room.
pub const LONG_GRACE: Millis = 120_000;
const MOST_REMEMBERED_AS_REMOVED: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    /// It stands still while nobody is connected, so an outage costs no one any time.
    now: Millis,
    /// Each game's seed comes from it.
    secret: Seed,
    founder: Option<Key>,
    members: Vec<Member>,
    last_member: MemberId,
    /// Means nothing while the room is empty.
    host: MemberId,
    removed: Vec<Key>,
    locked: bool,
    choice: Choice,
    bots: usize,
    /// The numbers that are left out in numbering the bots.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    dismissed_bots: Vec<usize>,
    games: u32,
    sitting: Option<Sitting>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    put_away: Option<PutAway>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lines: Vec<(MemberId, Connection)>,
}

impl Saved for Room {
    const VERSION: u32 = 2;

    /// Version 1 lacks only fields that have defaults.
    fn upgrade(_version: u32, data: &Value) -> Result<Self, LoadError> {
        save::read(data)
    }

    fn is_valid(&self) -> bool {
        self.members.len() <= MOST_MEMBERS
            && self.sitting.as_ref().is_none_or(|sitting| sitting.is_valid(self.now))
    }
}

impl Room {
    pub fn new(kind: Kind, founder: Option<Key>, secret: Seed) -> Self {
        Self {
            now: 0,
            secret,
            founder,
            members: Vec::new(),
            last_member: 0,
            host: 0,
            removed: Vec::new(),
            locked: false,
            choice: Choice { kind, ..Choice::default() },
            bots: 0,
            dismissed_bots: Vec::new(),
            games: 0,
            sitting: None,
            put_away: None,
            lines: Vec::new(),
        }
    }

    /// Whether its game's log leads to that game's state.
    pub fn replays(&self) -> bool {
        self.sitting.as_ref().is_none_or(Sitting::replays)
    }

    pub fn member_with(&self, key: &Key) -> Option<MemberId> {
        self.members.iter().find(|member| member.key == *key).map(|member| member.id)
    }

    /// Whether it is a member's or the founder's, who have no need to guess a code.
    pub fn knows(&self, key: &Key) -> bool {
        self.founder.as_ref() == Some(key) || self.member_with(key).is_some()
    }

    /// Whether a member's command with this id has been carried out, or one after it.
    pub fn has_obeyed(&self, from: MemberId, id: u32) -> bool {
        self.member(from).is_some_and(|member| id <= member.acked)
    }

    /// Whether someone who isn't a member may become one.
    pub fn admits(&self, key: &Key) -> Result<(), Closed> {
        if self.removed.contains(key) {
            Err(Closed::Removed)
        } else if self.locked {
            Err(Closed::Locked)
        } else if self.members.len() >= MOST_MEMBERS && self.long_gone().is_none() {
            Err(Closed::Full)
        } else {
            Ok(())
        }
    }

    /// For someone whom it [`Self::admits`].
    pub(crate) fn join(&mut self, key: Key, typed_name: &str, news: &mut News) -> Result<MemberId, Refusal> {
        let name = name::tidy(typed_name)?;
        if let Some(id) = self.long_gone().filter(|_| self.members.len() >= MOST_MEMBERS) {
            self.dismiss(id, news);
        }
        self.last_member += 1;
        let id = self.last_member;
        if self.founder.take_if(|founder| *founder == key).is_some() {
            self.host = id;
        }
        let name = name::told_apart(&name, self.members.iter().map(|member| member.name.as_str()));
        self.members.push(Member {
            id,
            key,
            name,
            away_since: None,
            is_long_gone: false,
            acked: 0,
            wins: 0,
            last_played: 0,
            wants_rematch: false,
            results: Vec::new(),
        });
        self.settle(news);
        Ok(id)
    }

    /// A member has connected, and has their seat back.
    pub(crate) fn arrive(&mut self, id: MemberId, news: &mut News) {
        let Some(member) = self.member_mut(id) else { return };
        (member.away_since, member.is_long_gone) = (None, false);
        if let Some(sitting) = &mut self.sitting {
            sitting.welcome_back(id, self.now, news);
        }
        self.settle(news);
    }

    pub(crate) fn depart(&mut self, id: MemberId) {
        let now = self.now;
        if let Some(member) = self.member_mut(id) {
            member.away_since.get_or_insert(now);
        }
    }

    /// How long until it changes by itself.
    pub fn wait(&self) -> Option<Millis> {
        let absences = self.members.iter().filter_map(|member| member.away_since);
        let graces =
            absences.flat_map(|since| [since + GRACE, since + LONG_GRACE]).filter(|&end| end > self.now);
        let game = self.sitting.as_ref().and_then(|sitting| sitting.next_deadline(self.choice.clock));
        let deadline = graces.chain(game).min().filter(|_| self.is_attended())?;
        Some(deadline.saturating_sub(self.now))
    }

    /// One long wait equals many short ones.
    pub(crate) fn pass(&mut self, mut elapsed: Millis, news: &mut News) {
        while elapsed > 0 && self.is_attended() {
            let step = self.wait().map_or(elapsed, |wait| wait.clamp(1, elapsed));
            (self.now, elapsed) = (self.now + step, elapsed - step);
            if let Some(sitting) = &mut self.sitting {
                sitting.advance(self.now, self.choice.clock, news);
            }
            self.settle(news);
        }
    }

    pub fn is_attended(&self) -> bool {
        self.members.iter().any(|member| member.away_since.is_none())
    }

    fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    /// Who would make way for a newcomer in a full room.
    fn long_gone(&self) -> Option<MemberId> {
        let is_playing = |id| self.sitting.as_ref().is_some_and(|sitting| sitting.has_place_for(id));
        let is_gone = |member: &&Member| member.is_long_gone || member.has_been_away(LONG_GRACE, self.now);
        let gone = self.members.iter().filter(is_gone).filter(|member| !is_playing(member.id));
        gone.min_by_key(|member| member.away_since).map(|member| member.id)
    }

    /// Whether a member's seat is no longer held for them.
    fn is_gone(&self, id: MemberId) -> bool {
        self.member(id).is_none_or(|member| member.has_been_away(GRACE, self.now))
    }

    fn dismiss(&mut self, id: MemberId, news: &mut News) {
        self.members.retain(|member| member.id != id);
        if let Some(sitting) = &mut self.sitting {
            sitting.vacate(id, self.now, news);
        }
        // Or nobody could ever get in again.
        self.locked &= !self.members.is_empty();
    }

    fn remove(&mut self, id: MemberId, news: &mut News) -> Result<(), Refusal> {
        let key = self.member(id).filter(|_| id != self.host).ok_or(Refusal::NoSuchMember)?.key.clone();
        if self.removed.len() == MOST_REMEMBERED_AS_REMOVED {
            self.removed.remove(0);
        }
        self.removed.push(key);
        self.dismiss(id, news);
        Ok(())
    }

    /// How long the host may be away. It is shorter while others are held up at a game's result.
    fn hosts_grace(&self) -> Millis {
        let is_held_up =
            self.members.iter().any(|member| member.wants_rematch) || self.could_start().is_err();
        if self.is_after_a_game() && is_held_up { GRACE } else { LONG_GRACE }
    }

    /// Draws the consequences of any change.
    fn settle(&mut self, news: &mut News) {
        self.stand_in_for_the_gone(news);
        self.count_result();
        let host = self.member(self.host);
        if host.is_none_or(|host| host.has_been_away(self.hosts_grace(), self.now)) {
            let connected = self.members.iter().find(|member| member.away_since.is_none());
            self.host = connected.or(host).or(self.members.first()).map_or(0, |member| member.id);
        }
        if self.is_rematch_agreed() {
            self.start(news);
        }
    }
}
