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
    /// The database, its log and the log's index.
    paths: [PathBuf; 3],
    last_seen: [Option<Sighting>; 3],
}

#[derive(Clone, Copy)]
struct Sighting {
    identity: (u64, u64),
    length: u64,
}

/// What has been done to the files from outside. SQLite itself would go on writing to them.
pub enum Harm {
    DatabaseRemoved,
    DatabaseCut,
    LogRemoved,
    /// As a checkpoint does too.
    LogCut,
}

fn look(path: &Path) -> Option<Sighting> {
    fs::metadata(path)
        .ok()
        .map(|about| Sighting { identity: (about.dev(), about.ino()), length: about.len() })
}

fn connect(path: &Path) -> Result<Connection, Fault> {
    // Private, because it holds names and hands.
    File::options().append(true).create(true).mode(0o600).open(path)?;
    let mut database = Connection::open(path)?;
    if database.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize > SCHEMA.len()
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
    Ok(database)
}

impl OpenFile {
    pub fn open(path: &Path) -> Result<Self, Fault> {
        path.parent()
            .map(|folder| DirBuilder::new().mode(0o700).recursive(true).create(folder))
            .transpose()?;
        // SQLite would take a file that was cut to nothing for a new one. So none is ever left empty.
        let is_empty = || look(path).is_some_and(|file| file.length == 0);
        if is_empty() {
            return Err(Fault::Damaged);
        }
        let database = connect(path).inspect_err(|_| _ = is_empty().then(|| fs::remove_file(path)))?;
        let paths = ["", "-wal", "-shm"].map(|ending| with_ending(path, ending));
        Ok(Self { database, last_seen: paths.each_ref().map(|path| look(path)), paths })
    }

    /// It is reported until [`Self::accept_as_they_are`].
    pub fn harm(&mut self) -> Option<Harm> {
        let (before, now) = (self.last_seen, self.paths.each_ref().map(|path| look(path)));
        let is_removed =
            |file: usize| now[file].map(|seen| seen.identity) != before[file].map(|seen| seen.identity);
        let is_cut = |file: usize| now[file].map(|seen| seen.length) < before[file].map(|seen| seen.length);
        match () {
            _ if is_removed(0) => Some(Harm::DatabaseRemoved),
            _ if is_cut(0) => Some(Harm::DatabaseCut),
            _ if is_removed(1) || is_removed(2) => Some(Harm::LogRemoved),
            _ if is_cut(1) => Some(Harm::LogCut),
            _ => {
                self.last_seen = now;
                None
            }
        }
    }

    pub fn accept_as_they_are(&mut self) {
        self.last_seen = self.paths.each_ref().map(|path| look(path));
    }
}

/// Moves all that is in the write-ahead log into the database. Returns whether it could: it waits for no reader.
pub fn empty_the_log(database: &Connection) -> rusqlite::Result<bool> {
    database.busy_timeout(Duration::ZERO)?;
    let is_busy = database.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
    database.busy_timeout(PATIENCE)?;
    Ok(!is_busy?)
}
