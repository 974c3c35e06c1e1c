//! A connection that knows whether its files are still the ones on the disk.

use std::fs::{self, DirBuilder, File};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;
use rusqlite::config::DbConfig;
use rusqlite_migration::{M, Migrations};

use crate::fault::Fault;
use crate::set_aside::with_ending;

/// A released step is never edited: a change to the schema is a new step.
pub const SCHEMA: &[M] = &[M::up(include_str!("schema-1.sql")), M::up(include_str!("schema-2.sql"))];
/// For another program's write to end.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct OpenFile {
    pub database: Connection,
    /// The database, its log and the log's index, as they were when it was opened.
    files: [(PathBuf, Option<(u64, u64)>); 3],
}

/// Which of them someone has removed or replaced.
#[derive(PartialEq)]
pub enum Missing {
    Database,
    Log,
}

fn identity(path: &Path) -> Option<(u64, u64)> {
    fs::metadata(path).ok().map(|about| (about.dev(), about.ino()))
}

impl OpenFile {
    pub fn open(path: &Path) -> Result<Self, Fault> {
        path.parent()
            .map(|folder| DirBuilder::new().mode(0o700).recursive(true).create(folder))
            .transpose()?;
        // Private, because it holds names and hands.
        File::options().append(true).create(true).mode(0o600).open(path)?;
        let mut database = Connection::open(path)?;
        if database.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize
            > SCHEMA.len()
        {
            return Err(Fault::Newer);
        }
        // Or a statement would be planned anew for each room's code.
        database.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        database.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;",
        )?;
        if database.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
            return Err(Fault::Damaged);
        }
        Migrations::from_slice(SCHEMA).to_latest(&mut database)?;
        let files = ["", "-wal", "-shm"].map(|ending| with_ending(path, ending));
        Ok(Self { database, files: files.map(|file| (file.clone(), identity(&file))) })
    }

    /// SQLite itself would go on writing to a file that nobody can open again.
    pub fn missing(&self) -> Option<Missing> {
        let place = self.files.iter().position(|(file, known)| identity(file) != *known)?;
        Some(if place == 0 { Missing::Database } else { Missing::Log })
    }
}

/// Moves all that is in the write-ahead log into the database. Returns whether it could: it waits for no reader.
pub fn empty_the_log(database: &Connection) -> rusqlite::Result<bool> {
    database.busy_timeout(Duration::ZERO)?;
    let is_busy = database.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
    database.busy_timeout(PATIENCE)?;
    Ok(!is_busy?)
}
