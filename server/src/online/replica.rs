//! One server's copy of a stored room. No server owns a room: each changes its copy, and the store takes the first.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use games::{Millis, save};
use rooms::{Closed, Code, Command, Input, Line, MemberId, News, Refusal, Room, ServerId};
use tokio::time::Instant;

use super::Rooms;
use super::guests::SocketId;
use super::store::{Commit, Found, Notice, Stored};
use crate::fault::Fault;
use crate::time::now;

const BETWEEN_TRIES_TO_SAVE: Duration = Duration::from_secs(1);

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
    /// The last commit failed. Time stands until one succeeds.
    is_stalled: bool,
}

pub enum Outcome {
    Made(News),
    Refused(Refusal),
    /// The stored room is no longer this one.
    Overtaken,
}

async fn fetch(rooms: &Rooms, code: Code, server: ServerId) -> Result<Stored, Closed> {
    match rooms.store.load(code).await {
        Ok(Found::Room(stored)) if stored.running_servers.contains(&server) => Ok(stored),
        Ok(Found::Room(_)) | Err(Fault::Away(_)) => Err(Closed::Unavailable),
        Ok(Found::Erased) => Err(Closed::Expired),
        Ok(Found::Nothing) => Err(Closed::NoSuchRoom),
        Err(fault) => Err(unreadable(&fault)),
    }
}

fn unreadable(error: &dyn std::error::Error) -> Closed {
    tracing::error!(%error, "can't read a room from the rooms' database");
    Closed::Unavailable
}

fn decode(stored: &Stored) -> Result<(Room, Instant), Closed> {
    let room = save::decode(&stored.state).map_err(|error| unreadable(&error))?;
    Ok((room, Instant::now().checked_sub(stored.age).unwrap_or_else(Instant::now)))
}

impl Replica {
    pub async fn load(code: Code, rooms: Arc<Rooms>, version: Arc<AtomicU64>) -> Result<Self, Closed> {
        let server = rooms.server().ok_or(Closed::Unavailable)?;
        let stored = fetch(&rooms, code, server).await?;
        let (room, as_of) = decode(&stored)?;
        version.store(stored.version, Ordering::Relaxed);
        let running_servers = stored.running_servers;
        Ok(Self { code, rooms, server, running_servers, room, version, as_of, is_stalled: false })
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

    pub fn line(&self, socket: SocketId) -> Line {
        Line { server: self.server, socket }
    }

    /// When to give it [`Input::Wait`].
    pub fn deadline(&self) -> Option<Instant> {
        let wait =
            if self.is_stalled { BETWEEN_TRIES_TO_SAVE } else { Duration::from_millis(self.room.wait()?) };
        Some(self.as_of + wait)
    }

    /// Members whose socket here has gone, or whose server has.
    pub fn cut_off(&self, is_open: impl Fn(SocketId) -> bool) -> Vec<MemberId> {
        self.room.cut_off(|Line { server, socket }| match server == self.server {
            true => is_open(socket),
            false => self.running_servers.contains(&server),
        })
    }

    /// Returns the news, if another server has changed the room.
    pub async fn catch_up(&mut self) -> Result<Option<News>, Closed> {
        let stored = fetch(&self.rooms, self.code, self.server).await?;
        self.running_servers.clone_from(&stored.running_servers);
        if stored.version == self.version() {
            return Ok(None);
        }
        let (room, as_of) = decode(&stored)?;
        let news = self.room.news_until(&room, stored.version.saturating_sub(self.version()) as usize);
        self.version.store(stored.version, Ordering::Relaxed);
        (self.room, self.as_of, self.is_stalled) = (room, as_of, false);
        Ok(Some(news))
    }

    pub async fn change(&mut self, input: &Input) -> Result<Outcome, Closed> {
        let waited = self.as_of.elapsed().as_millis() as Millis;
        let (mut room, mut news) = (self.room.clone(), News::default());
        if let Err(refusal) = room.step(if self.is_stalled { 0 } else { waited }, input, &mut news) {
            return Ok(Outcome::Refused(refusal));
        }
        let (version, began) = (self.version(), Instant::now());
        let stored = self.rooms.store.commit(Commit {
            code: self.code,
            version,
            state: save::encode(&room),
            used_at: matches!(input, Input::Join { .. } | Input::Obey { .. }).then(now),
            by: self.server,
            servers: room.servers(),
        });
        let stored = stored.await;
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
                self.is_stalled = false;
                Ok(Outcome::Made(news))
            }
            // It may have been stored, so it can't be refused. Its sender connects again, and learns from `acked`.
            Err(Fault::Away(_)) => Err(Closed::Unavailable),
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
