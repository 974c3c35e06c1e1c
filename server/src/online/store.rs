//! All that rooms need of a database. A write is on disk before it is answered.

use std::time::Duration;

use futures::future::BoxFuture;
use rooms::{Code, MemberId, Reaction, ServerId};
use serde::{Deserialize, Serialize};

use crate::fault::Fault;
use crate::time::Seconds;

/// So many erased rooms' links, the latest, still say that they have expired.
pub const MOST_REMEMBERED: i64 = 10_000;

pub type Answer<T> = BoxFuture<'static, Result<T, Fault>>;

pub trait Store: Send + Sync + 'static {
    /// At version 0, unless there are `most` rooms already.
    fn add(&self, code: Code, state: String, most: u32) -> Answer<Added>;

    fn load(&self, code: Code) -> Answer<Found>;

    /// Returns whether it was stored. After [`Fault::Away`] nobody knows.
    fn commit(&self, commit: Commit) -> Answer<bool>;

    /// Erases the rooms that were last used before this time. Returns their codes.
    fn erase_idle(&self, since: Seconds) -> Answer<Vec<Code>>;

    /// Of every room that hasn't been erased.
    fn codes(&self) -> Answer<Vec<Code>>;

    /// Tells other servers, if it can. Nothing may depend on it.
    fn notify(&self, _servers: Vec<ServerId>, _code: Code, _notice: Notice) {}
}

/// A room's next version. It is stored only if the room still has `version`, and `by` still counts as running.
pub struct Commit {
    pub code: Code,
    pub version: u64,
    pub state: String,
    /// For a change that someone asked for. Only that keeps a room from being idle.
    pub used_at: Option<Seconds>,
    pub by: ServerId,
    /// Those that have its members connected.
    pub servers: Vec<ServerId>,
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
    pub state: String,
    /// How long one of its servers is known to have run since it was stored. So an outage is no part of it.
    pub age: Duration,
    pub running_servers: Vec<ServerId>,
}
