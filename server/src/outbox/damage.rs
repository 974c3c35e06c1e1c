//! Finding damage, and saving what it has spared. A damaged database can't be trusted with writes,
//! so its readable rows go into a new one.

use std::path::{Path, PathBuf};

use rusqlite::types::Value;
use rusqlite::{Connection, Row, params_from_iter};
use rusqlite_migration::Migrations;
use tempfile::NamedTempFile;

use super::{Database, Entry, Folder, SCHEMA};
use crate::fault::{Fault, readable};
use crate::set_aside::{self, DAMAGED};

/// Parents first. Each numbers its rows from 1, with AUTOINCREMENT.
const TABLES: [&str; 2] = ["feedback", "mail"];
/// How far to look for rows when the records of their numbers are damaged too.
const HIGHEST_NUMBER: i64 = 1_000_000;

pub struct Repair {
    pub messages_saved: u32,
    pub damaged_file: PathBuf,
}

impl Database {
    /// Reads all of it.
    pub fn check(&self) -> Result<(), Fault> {
        if self.0.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
            return Err(Fault::Damaged);
        }
        // SQLite doesn't look inside a text.
        for table in TABLES {
            let mut rows = self.0.prepare(&format!("SELECT * FROM {table}"))?;
            rows.query_map([], values)?.try_for_each(|row| row.map(drop))?;
        }
        Ok(())
    }
}

impl Folder {
    /// Replaces a damaged database with what can be read of it. `None` if it is sound.
    pub(super) fn repair(&self) -> Result<Option<Repair>, Fault> {
        let _alone = self.lock()?;
        match Database::open(&self.database()).and_then(|database| database.check()) {
            Err(Fault::Damaged) => {}
            checked => return checked.map(|()| None),
        }
        let new = NamedTempFile::new_in(self.path())?;
        let messages_saved = salvage(&self.database(), &mut Database::as_it_is(new.path())?)?;
        let damaged_file = set_aside::replace(&self.database(), new, DAMAGED)?;
        Ok(damaged_file.map(|damaged_file| Repair { messages_saved, damaged_file }))
    }

    /// What a repair has set aside, for as long as the owner leaves it there.
    pub fn damaged_file(&self) -> Option<PathBuf> {
        set_aside::kept(&self.database(), DAMAGED).pop()
    }

    /// The messages that can be read in a damaged database, which stays as it is.
    pub fn list_readable(&self) -> Result<Vec<Entry>, Fault> {
        list_readable(&self.database())
    }
}

pub(super) fn list_readable(file: &Path) -> Result<Vec<Entry>, Fault> {
    let mut copy = Database(Connection::open_in_memory()?);
    salvage(file, &mut copy)?;
    Ok(copy.list()?)
}

/// Fills an empty database with what can be read of a damaged one. Returns how many messages that is.
pub(super) fn salvage(damaged: &Path, empty: &mut Database) -> Result<u32, Fault> {
    let source = Database::as_it_is(damaged)?;
    // The first lets SQLite read a file that has been cut short.
    readable(source.0.execute_batch("PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON; BEGIN"))?;
    let migrations = Migrations::from_slice(SCHEMA);
    migrations.to_version(&mut empty.0, readable(source.version())?.unwrap_or(0).max(1))?;

    empty.0.execute_batch("PRAGMA foreign_keys = ON; BEGIN")?;
    for table in TABLES {
        copy_rows(&source.0, &empty.0, table)?;
    }
    // Where it is no longer known whether the owner got a message, a second copy is better than none.
    empty.0.execute_batch(
        "INSERT INTO mail (feedback_id, kind, due_at) SELECT id, 'owner', received_at FROM feedback
         WHERE id NOT IN (SELECT feedback_id FROM mail WHERE kind = 'owner'); COMMIT",
    )?;
    migrations.to_latest(&mut empty.0)?;
    empty.messages()
}

/// One at a time, because a scan ends at the first damaged page.
fn copy_rows(from: &Connection, to: &Connection, table: &str) -> Result<(), Fault> {
    let Some(mut read) = readable(from.prepare(&format!("SELECT * FROM {table} WHERE rowid = ?")))? else {
        return Ok(());
    };
    let places = vec!["?"; read.column_count()].join(", ");
    let mut write = to.prepare(&format!("INSERT INTO {table} VALUES ({places})"))?;
    let mut highest = None;
    for query in [
        format!("SELECT seq FROM sqlite_sequence WHERE name = '{table}'"),
        format!("SELECT max(rowid) FROM {table}"),
    ] {
        let number: Option<i64> = readable(from.query_row(&query, [], |row| row.get(0)))?;
        highest = highest.max(number.filter(|number| *number <= i32::MAX.into()));
    }
    for number in 1..=highest.unwrap_or(HIGHEST_NUMBER) {
        // A row that the schema refuses is damaged too, or belongs to a message that is.
        readable(read.query_row([number], values).and_then(|row| write.execute(params_from_iter(row))))?;
    }
    // No new message gets the number of a lost one.
    if let Some(highest) = highest {
        to.execute("UPDATE sqlite_sequence SET seq = ? WHERE name = ?", (highest, table))?;
    }
    Ok(())
}

fn values(row: &Row) -> rusqlite::Result<Vec<Value>> {
    (0..row.as_ref().column_count()).map(|column| row.get(column)).collect()
}
