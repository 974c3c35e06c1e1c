//! Runs rooms: a task for each that has a socket in it, over a store that has them all.

mod allowance;
mod attendance;
mod feed;
mod guests;
mod open_room;
mod pacing;
mod postgres;
mod replica;
mod sqlite;
mod store;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use games::{Seed, save};
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use rand::{Rng, RngExt};
use rooms::{Code, NewRoom, Room, ServerId};
use tokio::sync::{mpsc, watch};
use tokio_util::sync::CancellationToken;

pub use allowance::{Allowances, COMMAND, Client};
pub use attendance::attend;
pub use feed::{Feed, feed};
pub use guests::SocketId;
use open_room::OpenRoom;
pub use open_room::{Hello, Mail};
pub use postgres::PostgresRooms;
pub use sqlite::Sqlite;
pub use store::{Added, Found, Store};

use crate::fault::Fault;
use crate::metrics::Metrics;
use crate::time::{Seconds, now};

const MAILBOX: usize = 128;
const LONGEST_BETWEEN_SWEEPS: Duration = Duration::from_secs(60);
/// How long the monitor is told of a failed write that no other has followed.
const FAILURE_REMEMBERED: Seconds = 10 * 60;

pub struct Rooms {
    store: Box<dyn Store>,
    /// Of an idle room.
    lifetime: Duration,
    metrics: Arc<Metrics>,
    /// When the last write was, if it failed, and otherwise 0.
    failed_at: AtomicI64,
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
    pub fn new(
        store: impl Store,
        server: Option<ServerId>,
        lifetime: Duration,
        metrics: Arc<Metrics>,
    ) -> Arc<Self> {
        Arc::new(Self {
            store: Box::new(store),
            lifetime,
            metrics,
            failed_at: AtomicI64::new(0),
            server: watch::Sender::new(server),
            open: Mutex::default(),
        })
    }

    pub fn server(&self) -> Option<ServerId> {
        *self.server.borrow()
    }

    /// For the owner's monitor.
    pub fn troubles(&self) -> impl Iterator<Item = &'static str> + use<> {
        let is_failing = now() - self.failed_at.load(Ordering::Relaxed) < FAILURE_REMEMBERED;
        let is_damaged = self.store.has_met_damage();
        is_failing
            .then_some("rooms can't be stored")
            .into_iter()
            .chain(is_damaged.then_some("the rooms' database was damaged"))
    }

    /// A database that is away has a report of its own.
    fn note_write<T>(&self, result: &Result<T, Fault>) {
        let has_failed = result.as_ref().is_err_and(|fault| !matches!(fault, Fault::Away(_)));
        self.failed_at.store(if has_failed { now() } else { 0 }, Ordering::Relaxed);
    }

    /// A room's time of use is set ahead by this much, so that few moves have to write it.
    fn time_between_renewals(&self) -> Seconds {
        (self.lifetime / 1000).as_secs() as Seconds
    }

    pub fn count_open(&self) -> usize {
        self.open().len()
    }

    /// `None` if there are `most` already.
    pub async fn make(&self, wanted: NewRoom, most: u32) -> Result<Option<Code>, Fault> {
        let secret = Seed::from_entropy(UnwrapErr(SysRng).random());
        let founder = wanted.token.map(|token| token.key(wanted.screen));
        let snapshot = save::encode(&Room::new(wanted.kind, founder, secret));
        loop {
            let code = Code::from_entropy(UnwrapErr(SysRng).next_u64());
            let added = self.store.add(code, snapshot.clone(), most).await;
            self.note_write(&added);
            match added? {
                Added::Yes => return Ok(Some(code)),
                Added::TooMany => return Ok(None),
                Added::CodeTaken => {}
            }
        }
    }

    /// Looks at the room as it is stored, or at none if there is no such room. `None` if it can't be read.
    pub async fn look<T>(
        &self,
        code: Code,
        client: &Client,
        look: impl FnOnce(Option<&Room>) -> T,
    ) -> Option<T> {
        match self.store.load(code, None).await.ok()? {
            Found::Room(stored) => {
                client.spend(allowance::work_of_loading(stored.bytes()));
                Some(look(Some(&stored.restore().ok()?)))
            }
            Found::Erased | Found::Nothing => Some(look(None)),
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

    pub async fn erase_idle_rooms(self: Arc<Self>, stop: CancellationToken) {
        let mut sweeps = tokio::time::interval(LONGEST_BETWEEN_SWEEPS.min(self.lifetime / 2));
        while stop.run_until_cancelled(sweeps.tick()).await.is_some() {
            match self.store.erase_idle(now() - self.lifetime.as_secs() as Seconds).await {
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
