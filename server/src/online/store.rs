//! All that rooms need of a database. A write is on disk before it is answered.
//!
//! A room is stored as a snapshot and the steps since. Each version but the first comes from one commit.

use std::time::Duration;

use futures::future::BoxFuture;
use games::save::LoadError;
use rooms::{Code, MemberId, Reaction, Room, ServerId};
use serde::{Deserialize, Serialize};

use crate::fault::Fault;
use crate::time::Seconds;

/// So many erased rooms' links, the latest, still say that they have expired.
pub const MOST_REMEMBERED: i64 = 10_000;
/// So many steps before a snapshot are kept, for the servers that have yet to follow them.
pub const STEPS_KEPT: i64 = 8;

pub type Answer<T> = BoxFuture<'static, Result<T, Fault>>;

pub trait Store: Send + Sync + 'static {
    /// At version 0, unless there are `most` rooms already.
    fn add(&self, code: Code, snapshot: String, most: u32) -> Answer<Added>;

    /// For someone who has the version `known`, it leaves the snapshot out if steps lead on from there.
    fn load(&self, code: Code, known: Option<u64>) -> Answer<Found>;

    /// Returns whether it was stored. After [`Fault::Away`] nobody knows.
    fn commit(&self, commit: Commit) -> Answer<bool>;

    /// Erases the rooms that were last used before this time. Returns their codes.
    fn erase_idle(&self, since: Seconds) -> Answer<Vec<Code>>;

    /// Of every room that hasn't been erased.
    fn codes(&self) -> Answer<Vec<Code>>;

    /// Tells other servers, if it can. Nothing may depend on it.
    fn notify(&self, _servers: Vec<ServerId>, _code: Code, _notice: Notice) {}

    /// Whether a damaged database has been set aside, and the owner has yet to move it away.
    fn has_met_damage(&self) -> bool {
        false
    }
}

/// A room's next version. It is stored only if the room still has `version`, and `by` still counts as running.
#[derive(Clone)]
pub struct Commit {
    pub code: Code,
    pub version: u64,
    /// Left out only beside a snapshot. No step then leads to that one, and all the earlier steps go.
    pub step: Option<String>,
    /// Of the room after the step.
    pub snapshot: Option<String>,
    /// To keep the room from being idle.
    pub used_at: Option<Seconds>,
    pub by: ServerId,
    /// Those that have its members connected.
    pub servers: Vec<ServerId>,
}

impl Commit {
    /// Before its snapshot.
    pub fn steps_kept(&self) -> i64 {
        if self.step.is_some() { STEPS_KEPT } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// It has reached this version.
    Changed(u64),
    Reacted(MemberId, Reaction),
}

#[derive(Debug, PartialEq)]
pub enum Added {
    Yes,
    CodeTaken,
    TooMany,
}

#[derive(Debug, PartialEq)]
pub enum Found {
    Room(Stored),
    Erased,
    Nothing,
}

#[derive(Debug, PartialEq)]
pub struct Stored {
    pub version: u64,
    /// `None` if the steps begin at the version that was known.
    pub snapshot: Option<String>,
    pub steps: Vec<String>,
    pub used_at: Seconds,
    pub changed_at: Seconds,
    /// How long one of its servers is known to have run since it was stored. So an outage is no part of it.
    pub age: Duration,
    pub running_servers: Vec<ServerId>,
}

impl Stored {
    /// Of one that was loaded with no version known.
    pub fn restore(&self) -> Result<Room, LoadError> {
        Room::restore(self.snapshot.as_deref().unwrap_or_default(), &self.steps)
    }

    pub fn bytes(&self) -> usize {
        self.snapshot.iter().chain(&self.steps).map(String::len).sum()
    }
}
