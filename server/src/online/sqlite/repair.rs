//! Going on from a damaged database, with the rooms that can still be read whole.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use rusqlite::{Connection, OpenFlags, params};
use rusqlite_migration::Migrations;
use tempfile::NamedTempFile;

use super::file::SCHEMA;
use crate::fault::{Fault, readable};
use crate::set_aside::{self, COMPANIONS, DAMAGED, with_ending};
use crate::time::{Seconds, system_time};

/// Returns how many rooms it saved.
pub fn repair(path: &Path) -> Result<usize, Fault> {
    let new = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    let saved = salvage(path, Connection::open(new.path())?)?;
    set_aside::replace(path, new, DAMAGED)?;
    Ok(saved)
}

fn salvage(damaged: &Path, mut empty: Connection) -> Result<usize, Fault> {
    Migrations::from_slice(SCHEMA).to_latest(&mut empty)?;
    let source = Connection::open_with_flags(damaged, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    // The first lets SQLite read a file that has been cut short.
    readable(source.execute_batch("PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON"))?;
    let has_steps = readable(source.table_exists(None, "step"))? != Some(false);
    let (mut transaction, mut saved) = (empty.transaction()?, 0);
    for row in row_numbers(&source)? {
        let attempt = transaction.savepoint()?;
        if readable(copy_room(&source, &attempt, row, has_steps))? == Some(true) {
            attempt.commit()?;
            saved += 1;
        }
    }
    transaction.commit()?;
    Ok(saved)
}

/// A scan ends at the first damaged page, so it tries the table from both ends, and an index too.
fn row_numbers(source: &Connection) -> Result<Vec<i64>, Fault> {
    let mut numbers = Vec::new();
    for way in ["ORDER BY rowid", "ORDER BY rowid DESC", "INDEXED BY live_rooms WHERE state IS NOT NULL"] {
        let Some(mut scan) = readable(source.prepare(&format!("SELECT rowid FROM room {way}")))? else {
            continue;
        };
        numbers.extend(scan.query_map([], |row| row.get::<_, i64>(0))?.map_while(Result::ok));
    }
    numbers.sort_unstable();
    numbers.dedup();
    Ok(numbers)
}

/// Returns whether it is a room that opens. One without its steps would take back moves that were acknowledged.
fn copy_room(from: &Connection, to: &Connection, row: i64, has_steps: bool) -> rusqlite::Result<bool> {
    let (code, version, used_at, snapshot): (String, i64, Seconds, Option<String>) =
        from.query_row("SELECT * FROM room WHERE rowid = ?", [row], |row| row.try_into())?;
    let Some(snapshot) = snapshot else { return Ok(false) };
    to.execute("INSERT INTO room VALUES (?, ?, ?, ?)", params![code, version, used_at, snapshot])?;
    let mut steps = Vec::new();
    if has_steps {
        let mut query =
            from.prepare_cached("SELECT * FROM step WHERE code = ? AND version > ? ORDER BY version")?;
        for step in query.query_map(params![code, version], |row| row.try_into())? {
            let step: (String, i64, Seconds, String) = step?;
            steps.push(step.3.clone());
            to.execute("INSERT INTO step VALUES (?, ?, ?, ?)", step)?;
        }
    }
    Ok(rooms::Room::restore(&snapshot, &steps).is_ok())
}

/// Their names are erased when their rooms would have been. An empty file is left, so that the monitor is still told.
pub fn empty_damaged_files(path: &Path, idle_since: Seconds) -> io::Result<()> {
    for file in set_aside::kept(path, DAMAGED) {
        let about = fs::metadata(&file)?;
        if about.len() > 0 && about.modified()? < system_time(idle_since) {
            COMPANIONS.into_iter().for_each(|ending| _ = fs::remove_file(with_ending(&file, ending)));
            File::create(&file)?;
        }
    }
    Ok(())
}
