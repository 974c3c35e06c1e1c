//! One server's copy of a stored room. No server owns a room: each changes its copy, and the store takes the first.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use games::Millis;
use games::save::{self, LoadError};
use rooms::{Closed, Code, Command, Connection, Input, LONG_GRACE, MemberId, News, Refusal, Room, ServerId};
use tokio::time::Instant;

use super::Rooms;
use super::allowance::Client;
use super::guests::SocketId;
use super::store::{Commit, Found, Notice, Stored};
use crate::fault::Fault;
use crate::log::warn_seldom;
use crate::time::{Seconds, now};

const BETWEEN_TRIES_TO_SAVE: Duration = Duration::from_secs(1);
/// A snapshot is taken when the steps since the last are as large as it was, and at least this large. So over a
/// game, a move writes a fixed multiple of its step.
const LEAST_BYTES_BETWEEN_SNAPSHOTS: usize = 32 * 1024;

pub struct Replica {
    code: Code,
    rooms: Arc<Rooms>,
    server: ServerId,
    running_servers: Vec<ServerId>,
    room: Room,
    /// Shared with the search for notices that were missed.
    version: Arc<AtomicU64>,
    /// When it was the room's present time.
    as_of: Instant,
    changed_at: Seconds,
    used_at: Seconds,
    /// What the next commit sets that to.
    renewal: Option<Seconds>,
    /// Of what was last loaded or stored whole.
    bytes: usize,
    /// Of steps. It is 0 after a whole room is loaded, so that no step follows a snapshot in an older format.
    bytes_until_snapshot: usize,
    /// The last commit failed. Time stands until one succeeds.
    is_stalled: bool,
}

pub enum Outcome {
    Made(News),
    Refused(Refusal),
    /// The stored room is no longer this one.
    Overtaken,
}

async fn fetch(rooms: &Rooms, code: Code, server: ServerId, known: Option<u64>) -> Result<Stored, Closed> {
    match rooms.store.load(code, known).await {
        Ok(Found::Room(stored)) if stored.running_servers.contains(&server) => Ok(stored),
        Ok(Found::Room(_)) => Err(Closed::Unavailable),
        Ok(Found::Erased) => Err(Closed::Expired),
        Ok(Found::Nothing) => Err(Closed::NoSuchRoom),
        Err(fault) => Err(unreadable(&fault)),
    }
}

fn unreadable(error: &dyn std::error::Error) -> Closed {
    warn_seldom!(%error, "can't read a room from the rooms' database");
    Closed::Unavailable
}

impl Replica {
    pub async fn load(code: Code, rooms: Arc<Rooms>, version: Arc<AtomicU64>) -> Result<Self, Closed> {
        let server = rooms.server().ok_or(Closed::Unavailable)?;
        let stored = fetch(&rooms, code, server, None).await?;
        let mut this = Self {
            code,
            rooms,
            server,
            running_servers: Vec::new(),
            room: stored.restore().map_err(|error| unreadable(&error))?,
            version,
            as_of: Instant::now(),
            changed_at: 0,
            used_at: 0,
            renewal: None,
            bytes: stored.bytes(),
            bytes_until_snapshot: 0,
            is_stalled: false,
        };
        this.take_version(stored);
        Ok(this)
    }

    fn take_version(&mut self, Stored { version, used_at, changed_at, age, running_servers, .. }: Stored) {
        self.version.store(version, Ordering::Relaxed);
        self.as_of = Instant::now().checked_sub(age).unwrap_or_else(Instant::now);
        (self.used_at, self.changed_at, self.running_servers) = (used_at, changed_at, running_servers);
        self.is_stalled = false;
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Whether the room has been in use, and unchanged since for as long as a place is kept.
    pub fn has_lain_still(&self) -> bool {
        self.version() > 0 && now() - self.changed_at >= (LONG_GRACE / 1000) as Seconds
    }

    /// Before a change that someone asks for. Only that keeps a room from being idle.
    pub fn note_use(&mut self, client: &Client) {
        let is_due = now() > self.used_at && client.keeps_room(self.code);
        self.renewal = is_due.then(|| now() + self.rooms.time_between_renewals());
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn version(&self) -> u64 {
        self.version.load(Ordering::Relaxed)
    }

    pub fn is_stalled(&self) -> bool {
        self.is_stalled
    }

    pub fn line(&self, socket: SocketId) -> Connection {
        Connection { server: self.server, socket }
    }

    /// When to give it [`Input::Wait`].
    pub fn deadline(&self) -> Option<Instant> {
        let wait =
            if self.is_stalled { BETWEEN_TRIES_TO_SAVE } else { Duration::from_millis(self.room.wait()?) };
        Some(self.as_of + wait)
    }

    /// Members whose socket here has gone, or whose server has.
    pub fn cut_off(&self, is_open: impl Fn(SocketId) -> bool) -> Vec<MemberId> {
        self.room.cut_off(|Connection { server, socket }| match server == self.server {
            true => is_open(socket),
            false => self.running_servers.contains(&server),
        })
    }

    /// Returns the news, if another server has changed the room.
    pub async fn catch_up(&mut self) -> Result<Option<News>, Closed> {
        let stored = fetch(&self.rooms, self.code, self.server, Some(self.version())).await?;
        if stored.version == self.version() {
            self.running_servers = stored.running_servers;
            return Ok(None);
        }
        // It may hold comings and goings that aren't stored, and that no step follows from.
        let stored =
            if self.is_stalled { fetch(&self.rooms, self.code, self.server, None).await? } else { stored };
        let news = self.follow(&stored).map_err(|error| unreadable(&error))?;
        self.take_version(stored);
        Ok(Some(news))
    }

    fn follow(&mut self, stored: &Stored) -> Result<News, LoadError> {
        let mut news = News::default();
        if stored.snapshot.is_some() {
            (self.room, self.bytes_until_snapshot) = (stored.restore()?, 0);
        } else {
            self.room.follow(&stored.steps, &mut news)?;
            self.bytes_until_snapshot = self.bytes_until_snapshot.saturating_sub(stored.bytes());
        }
        Ok(news)
    }

    pub async fn change(&mut self, input: &Input) -> Result<Outcome, Closed> {
        let (waited, used_at) = (self.as_of.elapsed().as_millis() as Millis, self.renewal.take());
        let (mut room, mut news) = (self.room.clone(), News::default());
        let step = match room.step(if self.is_stalled { 0 } else { waited }, input, &mut news) {
            Ok(step) => save::encode(&step),
            Err(refusal) => return Ok(Outcome::Refused(refusal)),
        };
        // A room that is left is quick to open, in any later release.
        let stands_alone = self.is_stalled || input.erases_names();
        let is_snapshot_due =
            step.len() > self.bytes_until_snapshot || stands_alone || room.servers().is_empty();
        let snapshot = is_snapshot_due.then(|| save::encode(&room));
        let bytes_until_snapshot = match &snapshot {
            Some(snapshot) => snapshot.len().max(LEAST_BYTES_BETWEEN_SNAPSHOTS),
            None => self.bytes_until_snapshot - step.len(),
        };
        self.bytes = snapshot.as_ref().map_or(self.bytes, String::len);
        let (version, began) = (self.version(), Instant::now());
        let stored = self.rooms.store.commit(Commit {
            code: self.code,
            version,
            step: Some(step).filter(|_| !stands_alone),
            snapshot,
            used_at,
            by: self.server,
            servers: room.servers(),
        });
        let stored = stored.await;
        self.rooms.note_write(&stored);
        if stored == Ok(false) {
            return Ok(Outcome::Overtaken);
        }
        self.as_of += Duration::from_millis(waited);
        match stored {
            Ok(_) => {
                let is_move = matches!(input, Input::Obey { command: Command::Act { .. }, .. });
                self.rooms.metrics.count_commit(began.elapsed(), is_move);
                // A server whose last member has just gone elsewhere has yet to hear of that.
                let before = std::mem::replace(&mut self.room, room);
                self.notify([before.servers(), self.room.servers()].concat(), Notice::Changed(version + 1));
                self.version.store(version + 1, Ordering::Relaxed);
                (self.changed_at, self.used_at) = (now(), used_at.unwrap_or(self.used_at));
                (self.bytes_until_snapshot, self.is_stalled) = (bytes_until_snapshot, false);
                Ok(Outcome::Made(news))
            }
            // It may have been stored, so it can't be refused. Its sender connects again, and learns from `acked`.
            Err(fault @ Fault::Away(_)) => {
                warn_seldom!(%fault, "a room's players must connect again");
                Err(Closed::Unavailable)
            }
            Err(fault) => Ok(self.stall(&fault, input)),
        }
    }

    /// Comings and goings are facts, whether or not they can be stored.
    fn stall(&mut self, fault: &Fault, input: &Input) -> Outcome {
        if !std::mem::replace(&mut self.is_stalled, true) {
            tracing::error!(%fault, "can't store a room, which waits until it can be");
        }
        let mut news = News::default();
        let is_fact = matches!(input, Input::Arrive { .. } | Input::Depart(_));
        match is_fact && self.room.step(0, input, &mut news).is_ok() {
            true => Outcome::Made(news),
            false => Outcome::Refused(Refusal::NotSaved),
        }
    }

    pub fn notify(&self, mut servers: Vec<ServerId>, notice: Notice) {
        servers.retain(|&server| server != self.server);
        if !servers.is_empty() {
            self.rooms.store.notify(servers, self.code, notice);
        }
    }
}
