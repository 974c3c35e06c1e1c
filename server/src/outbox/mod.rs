//! The SQLite database that holds feedback and the state of its mail.

mod admin;
mod intake;
mod queue;
#[cfg(test)]
mod tests;

use std::fs::{DirBuilder, File};
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

pub use admin::{Delivery, Entry};
pub use intake::Intake;
pub use queue::{Attempt, Job, Kind};

pub const FILE_NAME: &str = "feedback.sqlite3";
const DAY: Seconds = 24 * 60 * 60;

/// A released step is never edited: a change to the schema is a new step.
const SCHEMA: &[M] = &[M::up(include_str!("schema-1.sql"))];

/// Since 1970, UTC.
pub type Seconds = i64;

pub fn now() -> Seconds {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs() as Seconds)
}

pub fn system_time(time: Seconds) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(time.max(0) as u64)
}

pub struct Database(Connection);

impl Database {
    /// Creates the folder and the database if need be, and brings the schema up to date.
    pub fn open(folder: &Path) -> Result<Self> {
        // Private, because it holds people's names and addresses.
        (DirBuilder::new().mode(0o700).recursive(true).create(folder))
            .with_context(|| format!("can't create the data folder {} (see --data-dir)", folder.display()))?;

        let path = folder.join(FILE_NAME);
        // Only the first cause: SQLite's second repeats it as a code.
        let unusable = |error: &dyn std::fmt::Display| {
            anyhow::anyhow!(
                "can't write the database {} in the data folder (see --data-dir): {error}",
                path.display()
            )
        };
        File::options()
            .append(true)
            .create(true)
            .mode(0o600)
            .open(&path)
            .map_err(|error| unusable(&error))?;
        let mut connection = Connection::open(&path).map_err(|error| unusable(&error))?;
        let version: u32 = (connection.pragma_query_value(None, "user_version", |row| row.get(0)))
            .map_err(|error| unusable(&error))?;
        ensure!(
            version as usize <= SCHEMA.len(),
            "the database {} comes from a newer release of Parlour, so upgrade or use another --data-dir",
            path.display()
        );
        // FULL syncs the log at every commit, so that what was acknowledged survives a power cut.
        let settings = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
                        PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;";
        connection.execute_batch(settings).map_err(|error| unusable(&error))?;
        Migrations::from_slice(SCHEMA).to_latest(&mut connection).map_err(|error| unusable(&error))?;
        // A read-only file opens without complaint, and would fail at the first visitor's message.
        connection
            .pragma_update(None, "user_version", SCHEMA.len() as u32)
            .map_err(|error| unusable(&error))?;
        Ok(Self(connection))
    }
}

/// The database for async code, whose threads must never wait for the disk.
#[derive(Clone)]
pub struct SharedDatabase(Arc<Mutex<Database>>);

impl SharedDatabase {
    pub fn new(database: Database) -> Self {
        Self(Arc::new(Mutex::new(database)))
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Database) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let database = self.0.clone();
        // A panic rolls its transaction back, so the connection is still sound.
        let task = move || work(&mut database.lock().unwrap_or_else(PoisonError::into_inner));
        Ok(tokio::task::spawn_blocking(task).await??)
    }
}
