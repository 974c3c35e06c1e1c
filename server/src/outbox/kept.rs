//! Erasing a message from the databases that a repair or a restore has kept.

use std::path::Path;

use anyhow::{Result, ensure};

use super::admin::bare;
use super::damage::list_readable;
use super::{Database, Folder};
use crate::fault::Fault;
use crate::set_aside::{self, DAMAGED, REPLACED};

impl Folder {
    /// By reference, since a number may be another message's there. Returns whether any of them had it.
    pub fn delete_from_kept(&self, reference: &str) -> Result<bool> {
        let (mut was_found, mut failures) = (false, Vec::new());
        for file in [DAMAGED, REPLACED].into_iter().flat_map(|why| set_aside::kept(&self.database(), why)) {
            match delete(&file, &bare(reference)) {
                Ok(found) => was_found |= found,
                Err(fault) => failures.push(format!("{} ({fault})", file.display())),
            }
        }
        ensure!(
            failures.is_empty(),
            "the message is still in {}; remove that to be rid of it",
            failures.join(" and ")
        );
        Ok(was_found)
    }
}

fn delete(file: &Path, reference: &str) -> Result<bool, Fault> {
    let Some(entry) = list_readable(file)?.into_iter().find(|entry| bare(&entry.reference) == reference)
    else {
        return if shows(file, reference)? { Err(Fault::Damaged) } else { Ok(false) };
    };
    let mut copy = Database::as_it_is(file)?;
    if copy.check().is_ok() {
        copy.0.execute_batch("PRAGMA foreign_keys = ON")?;
        return Ok(copy.delete(reference)?);
    }
    let Database(database) = copy;
    database.execute_batch("PRAGMA writable_schema = ON")?;
    _ = database.execute("DELETE FROM mail WHERE feedback_id = ?", [entry.id]);
    if database.execute("DELETE FROM feedback WHERE id = ?", [entry.id]).is_err() {
        // Removing a row reads its neighbours, which may be the damaged ones. Text of the same size reads nothing.
        for column in ["message", "name", "email", "inbox"] {
            let blank = format!(
                "UPDATE feedback SET {column} = printf('%*s', octet_length({column}), '') WHERE id = ?"
            );
            database.execute(&blank, [entry.id])?;
        }
    }
    database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?;
    Ok(true)
}

/// Whether the reference is among the file's bytes, perhaps in a row that SQLite can't reach.
fn shows(file: &Path, reference: &str) -> Result<bool, Fault> {
    let Some((first, second)) = reference.split_at_checked(4).filter(|_| reference.len() == 8) else {
        return Ok(false);
    };
    let written = format!("{first}-{second}");
    Ok(std::fs::read(file)?.windows(written.len()).any(|bytes| bytes == written.as_bytes()))
}
