//! The database as a server uses it: from async code, whose threads must never wait for the disk,
//! and repaired when it turns out to be damaged.

use std::fs::File;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::Mutex;

use super::{Database, Folder};
use crate::fault::Fault;

/// Between repairs that come to nothing. Each reads the whole file.
const REPAIR_PAUSE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct SharedDatabase(Arc<Mutex<DatabaseState>>);

struct DatabaseState {
    folder: Folder,
    delivery_lock: Option<File>,
    existed: bool,
    is_damaged: bool,
    next_repair: Instant,
}

impl SharedDatabase {
    /// Fails only on a wrong setting. Other trouble may pass, and is no reason to take the games down.
    pub async fn start(folder: Folder) -> anyhow::Result<Self> {
        let state = DatabaseState {
            folder: folder.clone(),
            delivery_lock: None,
            existed: false,
            is_damaged: false,
            next_repair: Instant::now(),
        };
        if let Some(file) = folder.damaged_file() {
            tracing::warn!(file = %file.display(), "a damaged database is still set aside; move it away when you are done with it");
        }
        let shared = Self(Arc::new(Mutex::new(state)));
        let ready = shared.run(|database| {
            database.check()?;
            // Not possible while another program has it open, and not needed for storing feedback.
            let _ = database.use_rollback_journal();
            Ok(database.check_room()?)
        });
        match ready.await {
            Ok(()) => {}
            Err(fault @ (Fault::Unreachable(_) | Fault::Newer)) => return Err(folder.explain(fault)),
            Err(fault) => {
                tracing::error!(error = %folder.explain(fault), "feedback is refused until this is mended")
            }
        }
        Ok(shared)
    }

    /// `work` is done again if it meets damage that can be repaired.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl Fn(&mut Database) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        self.blocking(move |state| state.run(work)).await
    }

    /// Whether this server is the one that sends the folder's mail. It becomes so when no other is.
    pub async fn is_deliverer(&self) -> Result<bool, Fault> {
        self.blocking(|state| {
            state.delivery_lock = state.folder.delivery_lock(state.delivery_lock.take())?;
            Ok(state.delivery_lock.is_some())
        })
        .await
    }

    pub async fn has_met_damage(&self) -> Result<bool, Fault> {
        self.blocking(|state| Ok(state.is_damaged || state.folder.damaged_file().is_some())).await
    }

    async fn blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut DatabaseState) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        let mut state = self.0.clone().lock_owned().await;
        let done = tokio::task::spawn_blocking(move || work(&mut state)).await;
        done.unwrap_or_else(|panic| Err(Fault::Other(panic.to_string())))
    }
}

impl DatabaseState {
    fn run<T>(&mut self, work: impl Fn(&mut Database) -> Result<T, Fault>) -> Result<T, Fault> {
        if self.existed && self.folder.database().try_exists().is_ok_and(|exists| !exists) {
            tracing::error!("the database has been removed, so a new one is begun");
            self.existed = false;
        }
        let mut result = self.folder.with_database(&work);
        self.is_damaged |= matches!(result, Err(Fault::Damaged));
        if self.is_damaged && self.next_repair <= Instant::now() {
            self.repair();
            result = result.or_else(|_| self.folder.with_database(&work));
        }
        self.existed |= result.is_ok();
        result
    }

    fn repair(&mut self) {
        let repaired = self.folder.repair();
        self.is_damaged = repaired.is_err();
        match &repaired {
            Ok(Some(repair)) => tracing::error!(
                messages_saved = repair.messages_saved,
                damaged_file = %repair.damaged_file.display(),
                "the database was damaged, so it was set aside, and what could be read is in a new one"
            ),
            Ok(None) => {}
            Err(error) => tracing::error!(%error, "the database is damaged, and can't be repaired yet"),
        }
        if !matches!(repaired, Ok(Some(_))) {
            self.next_repair = Instant::now() + REPAIR_PAUSE;
        }
    }
}
