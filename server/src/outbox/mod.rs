//! Feedback and the state of its mail, in SQLite or PostgreSQL.
//!
//! Both run the same statements. SQLite numbers `$1`, `$2`… as it first meets them, so they must come in order.

mod admin;
mod backup;
mod copy;
mod damage;
mod folder;
mod health;
mod intake;
mod kept;
mod postgres;
mod queue;
mod shared;
mod store;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};

pub use admin::{Delivery, Entry};
pub use folder::Folder;
pub use health::Backlog;
pub use intake::Intake;
pub use queue::{Attempt, Job, Kind};
pub use shared::SharedDatabase;
pub use store::FeedbackStore;

use crate::fault::Fault;
use crate::time::Seconds;

const DAY: Seconds = 24 * 60 * 60;

/// A released step is never edited: a change to the schema is a new step.
const SCHEMA: &[M] = &[M::up(include_str!("schema-1.sql")), M::up(include_str!("schema-2.sql"))];

/// The SQLite file.
pub struct Database(Connection);

impl Database {
    /// Creates the file if need be, and brings the schema up to date. Otherwise it writes nothing,
    /// so that a full disk can still be read.
    fn open(path: &Path) -> Result<Self, Fault> {
        // Private, because it holds people's names and addresses. And SQLite would open a read-only
        // file without complaint.
        File::options().append(true).create(true).mode(0o600).open(path)?;
        let mut database = Self::as_it_is(path)?;
        if database.version() == Err(Fault::Disk) {
            // With a write-ahead log and no room for its index, only a sole reader gets in.
            database = Self::as_it_is(path)?;
            database.0.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        }
        let version = database.version()?;
        // EXTRA syncs the folder too, so that what was acknowledged survives a power cut.
        database
            .0
            .execute_batch("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;")?;
        if version < SCHEMA.len() {
            Migrations::from_slice(SCHEMA).to_latest(&mut database.0)?;
        }
        Ok(database)
    }

    fn as_it_is(path: &Path) -> Result<Self, Fault> {
        let database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        // For copies too, or a row that moves as a table grows would leave its text behind.
        database.execute_batch("PRAGMA secure_delete = ON")?;
        Ok(Self(database))
    }

    fn version(&self) -> Result<usize, Fault> {
        let version: u32 = self.0.pragma_query_value(None, "user_version", |row| row.get(0))?;
        Some(version as usize).filter(|version| *version <= SCHEMA.len()).ok_or(Fault::Newer)
    }

    fn messages(&self) -> Result<u32, Fault> {
        Ok(self.0.query_row("SELECT count(*) FROM feedback", [], |row| row.get(0))?)
    }

    /// A database may come with a write-ahead log, which would be applied to any other file that took
    /// this one's name.
    fn use_rollback_journal(&self) -> rusqlite::Result<()> {
        self.0.pragma_update(None, "journal_mode", "DELETE")
    }
}
