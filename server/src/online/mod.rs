//! Runs rooms: a task for each that has a socket in it, over a store that has them all.

mod attendance;
mod guests;
mod open_room;
mod postgres;
mod replica;
mod sqlite;
mod store;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use games::{Seed, save};
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use rand::{Rng, RngExt};
use rooms::{Code, Key, NewRoom, Results, Room, ServerId};
use tokio::sync::{mpsc, watch};
use tokio_util::sync::CancellationToken;

pub use attendance::attend;
pub use guests::{Outgoing, SocketId};
use open_room::OpenRoom;
pub use open_room::{Hello, Mail};
pub use sqlite::Sqlite;
pub use store::{Added, Found, Store};

use crate::fault::Fault;
use crate::metrics::Metrics;
use crate::time::{Seconds, now};

const MAILBOX: usize = 128;
const LONGEST_BETWEEN_SWEEPS: Duration = Duration::from_secs(60);

pub struct Rooms {
    store: Box<dyn Store>,
    metrics: Arc<Metrics>,
    /// `None` while the database doesn't count this server as running.
    server: watch::Sender<Option<ServerId>>,
    open: Mutex<HashMap<Code, Task>>,
}

struct Task {
    /// Weak, so that it ends with its last socket.
    mailbox: mpsc::WeakSender<Mail>,
    version: Arc<AtomicU64>,
}

impl Rooms {
    pub fn new(store: impl Store, server: Option<ServerId>, metrics: Arc<Metrics>) -> Arc<Self> {
        Arc::new(Self {
            store: Box::new(store),
            metrics,
            server: watch::Sender::new(server),
            open: Mutex::default(),
        })
    }

    pub fn server(&self) -> Option<ServerId> {
        *self.server.borrow()
    }

    /// Whether other servers may be waiting to hear from this one.
    pub fn is_shared(&self) -> bool {
        self.server().is_some_and(|server| server != Sqlite::SERVER)
    }

    pub fn count_open(&self) -> usize {
        self.open().len()
    }

    /// `None` if there are `most` already.
    pub async fn make(&self, wanted: NewRoom, most: u32) -> Result<Option<Code>, Fault> {
        let secret = Seed::from_entropy(UnwrapErr(SysRng).random());
        let state = save::encode(&Room::new(wanted.kind, wanted.token.map(|token| token.key()), secret));
        loop {
            let code = Code::from_entropy(UnwrapErr(SysRng).next_u64());
            match self.store.add(code, state.clone(), most).await? {
                Added::Yes => return Ok(Some(code)),
                Added::TooMany => return Ok(None),
                Added::CodeTaken => {}
            }
        }
    }

    /// A member's, from the room as it is stored. `None` if that can't be read.
    pub async fn results(&self, code: Code, key: &Key) -> Option<Results> {
        match self.store.load(code).await.ok()? {
            Found::Room(stored) => {
                Some(save::decode::<Room>(&stored.state).ok()?.results(key).unwrap_or_default())
            }
            Found::Erased | Found::Nothing => Some(Results::default()),
        }
    }

    /// Whoever sends it a hello must end with [`Mail::Gone`].
    pub fn mailbox(self: &Arc<Self>, code: Code) -> mpsc::Sender<Mail> {
        let mut open = self.open();
        let running = open.get(&code).and_then(|task| task.mailbox.upgrade());
        running.filter(|mailbox| !mailbox.is_closed()).unwrap_or_else(|| {
            let ((mailbox, mail), version, this) =
                (mpsc::channel(MAILBOX), Arc::<AtomicU64>::default(), self.clone());
            open.insert(code, Task { mailbox: mailbox.downgrade(), version: version.clone() });
            tokio::spawn(async move {
                OpenRoom::run(code, this.clone(), version, mail).await;
                let mut open = this.open();
                // A new task may have the room by now.
                if open.get(&code).is_some_and(|task| task.mailbox.strong_count() == 0) {
                    open.remove(&code);
                }
            });
            mailbox
        })
    }

    pub async fn erase_idle_rooms(self: Arc<Self>, lifetime: Duration, stop: CancellationToken) {
        let mut sweeps = tokio::time::interval(LONGEST_BETWEEN_SWEEPS.min(lifetime / 2));
        while stop.run_until_cancelled(sweeps.tick()).await.is_some() {
            match self.store.erase_idle(now() - lifetime.as_secs() as Seconds).await {
                Ok(erased) => erased.into_iter().for_each(|code| self.post(code, Mail::LookAgain)),
                Err(fault) => tracing::warn!(%fault, "can't erase idle rooms"),
            }
        }
    }

    /// Returns once every room has stored its last departure.
    pub async fn closed(&self) {
        while self.count_open() > 0 {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }

    /// To the room's task, if it has one. It doesn't wait for a full mailbox.
    fn post(&self, code: Code, mail: Mail) {
        let Some(mailbox) = self.open().get(&code).and_then(|task| task.mailbox.upgrade()) else { return };
        if let Err(mpsc::error::TrySendError::Full(mail)) = mailbox.try_send(mail) {
            tokio::spawn(async move { _ = mailbox.send(mail).await });
        }
    }

    fn versions(&self) -> Vec<(Code, u64)> {
        self.open().iter().map(|(&code, task)| (code, task.version.load(Ordering::Relaxed))).collect()
    }

    fn open(&self) -> MutexGuard<'_, HashMap<Code, Task>> {
        crate::sync::lock(&self.open)
    }
}
