//! A room: who is in it, and what becomes of it as time passes.

mod bots;
mod commands;
mod decks;
mod hosting;
mod membership;
mod migration;
mod naming;
mod order;
mod seating;
mod steps;
mod updates;
mod viewing;

use std::sync::Arc;

use games::save::{LoadError, Saved};
use games::{Millis, Seed};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::decks::Brought;
pub use self::decks::{LARGEST_DECK, commands_to_bring};
pub use self::steps::{Connection, Input, ServerId, Step};
pub use self::updates::{Gist, Updates};
use crate::member::Member;
use crate::sitting::Sitting;
use crate::{Choice, Key, Kind, MemberId, News, PutAway, Refusal, Sitter, Standings};

/// Players and watchers together.
pub const MOST_MEMBERS: usize = 40;
pub const MOST_SCREENS: usize = 4;
/// After this long without a connection, a game stops waiting for someone.
const GRACE: Millis = 30_000;
/// A host who has gone to send the link keeps the role for this long, and anyone their place in a full room.
pub const LONG_GRACE: Millis = 120_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    /// It stands still while no person is connected, so an outage costs no one any time.
    now: Millis,
    /// Each game's seed comes from it.
    secret: Seed,
    founder: Option<Key>,
    /// People and screens.
    members: Vec<Member>,
    last_member: MemberId,
    /// 0 while there is none.
    host: MemberId,
    /// A screen that lost the role by being away. It has it back when it returns.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    absent_host: Option<MemberId>,
    removed: Vec<Key>,
    locked: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    bars_reactions: bool,
    /// What newcomers are called, if they don't name themselves.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    made_up_names: Arc<[String]>,
    choice: Choice,
    #[serde(default, skip_serializing_if = "Brought::is_nothing")]
    deck: Brought,
    bots: usize,
    /// The numbers that are left out in numbering the bots.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    dismissed_bots: Vec<usize>,
    /// As the host last arranged it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    seating: Vec<Sitter>,
    games: u32,
    sitting: Option<Sitting>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    put_away: Option<PutAway>,
    /// Oldest first. A server tries each step on a copy of the room, and the copies share them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    standings: Arc<Vec<Standings>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lines: Vec<(MemberId, Connection)>,
}

impl Saved for Room {
    const VERSION: u32 = 3;

    fn upgrade(_version: u32, data: &Value) -> Result<Self, LoadError> {
        migration::from_version_1_or_2(data.clone())
    }

    fn is_valid(&self) -> bool {
        self.people().count() <= MOST_MEMBERS
            && self.deck.is_valid()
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
            absent_host: None,
            removed: Vec::new(),
            locked: false,
            bars_reactions: false,
            made_up_names: Arc::default(),
            choice: Choice { kind, ..Choice::default() },
            deck: Brought::default(),
            bots: 0,
            dismissed_bots: Vec::new(),
            seating: Vec::new(),
            games: 0,
            sitting: None,
            put_away: None,
            standings: Arc::default(),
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

    /// Screens have nothing to say.
    pub fn takes_reactions_from(&self, id: MemberId) -> bool {
        !self.bars_reactions && self.person(id).is_some()
    }

    /// How long until it changes by itself.
    pub fn wait(&self) -> Option<Millis> {
        let absences = self.members.iter().filter_map(|member| member.away_since);
        let graces =
            absences.flat_map(|since| [since + GRACE, since + LONG_GRACE]).filter(|&end| end > self.now);
        let game =
            self.sitting.as_ref().and_then(|sitting| sitting.next_deadline(self.choice.clock, self.now));
        let deadline = graces.chain(game).min().filter(|_| self.is_attended())?;
        Some(deadline.saturating_sub(self.now))
    }

    /// One long wait equals many short ones.
    pub(crate) fn pass(&mut self, mut elapsed: Millis, news: &mut News) {
        while elapsed > 0 && self.is_attended() {
            let step = self.wait().map_or(elapsed, |wait| wait.clamp(1, elapsed));
            (self.now, elapsed) = (self.now + step, elapsed - step);
            if let Some(sitting) = &mut self.sitting {
                sitting.advance(self.now, step, self.choice.clock, news);
            }
            self.settle(news);
        }
    }

    pub fn is_attended(&self) -> bool {
        self.people().any(Member::is_connected)
    }

    fn people(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.is_screen)
    }

    fn screens(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.is_screen)
    }

    fn person(&self, id: MemberId) -> Option<&Member> {
        self.member(id).filter(|member| !member.is_screen)
    }

    fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    /// Changes a person, and their seat with them.
    fn change_person(&mut self, id: MemberId, change: impl FnOnce(&mut Member)) -> Result<(), Refusal> {
        let person = self.members.iter_mut().find(|member| member.id == id && !member.is_screen);
        let person = person.ok_or(Refusal::NoSuchMember)?;
        change(person);
        self.sitting.iter_mut().for_each(|sitting| sitting.take_after(person, self.now));
        Ok(())
    }

    /// Whether a member's seat is no longer held for them.
    fn is_gone(&self, id: MemberId) -> bool {
        self.member(id).is_none_or(|member| member.has_been_away(GRACE, self.now))
    }

    /// Draws the consequences of any change.
    fn settle(&mut self, news: &mut News) {
        self.stand_in_for_the_gone(news);
        self.count_result();
        self.pass_on_the_hosts_role();
        if self.is_rematch_agreed() {
            self.start(news);
        }
    }
}
