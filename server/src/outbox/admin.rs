//! What the owner does with stored feedback.

use rusqlite::{OptionalExtension, Result, Row};
use serde::Serialize;

use super::Database;
use crate::time::{Seconds, system_time};

/// A message as `parlour feedback list --json` prints it.
#[derive(Debug, Serialize)]
pub struct Entry {
    pub id: i64,
    pub reference: String,
    /// RFC 3339, in UTC.
    pub received_at: String,
    pub name: String,
    pub email: String,
    pub message: String,
    /// The code of the language that the form was in.
    pub language: String,
    pub owner_mail: Delivery,
    pub receipt_mail: Delivery,
}

#[derive(Debug, Serialize)]
pub struct Delivery {
    /// `pending`, `sent`, `failed`, or `none` for a receipt that was never queued.
    pub state: String,
    pub attempts: u32,
    pub last_error: Option<String>,
}

pub(super) const LIST: &str = "
    SELECT feedback.id, reference, received_at, name, email, message,
           owner.state, owner.attempts, owner.last_error, receipt.state, receipt.attempts, receipt.last_error,
           language
    FROM feedback
    LEFT JOIN mail owner ON owner.feedback_id = feedback.id AND owner.kind = 'owner'
    LEFT JOIN mail receipt ON receipt.feedback_id = feedback.id AND receipt.kind = 'receipt'
    ORDER BY feedback.id";
pub(super) const REQUEUE_FAILED: &str =
    "UPDATE mail SET state = 'pending', attempts = 0, first_tried = NULL, due_at = $1 WHERE state = 'failed'";
pub(super) const DELETE: &str =
    "DELETE FROM feedback WHERE CAST(id AS TEXT) = $1 OR replace(reference, '-', '') = $1";

impl Delivery {
    pub(super) fn new(state: Option<String>, attempts: u32, last_error: Option<String>) -> Self {
        Self { state: state.unwrap_or_else(|| "none".into()), attempts, last_error }
    }

    fn read(row: &Row, first: usize) -> Result<Self> {
        Ok(Self::new(row.get(first)?, row.get::<_, Option<_>>(first + 1)?.unwrap_or(0), row.get(first + 2)?))
    }
}

pub(super) fn date(time: Seconds) -> String {
    humantime::format_rfc3339_seconds(system_time(time)).to_string()
}

/// A number or a reference, however it was typed.
pub(super) fn bare(id: &str) -> String {
    id.trim().trim_start_matches('#').to_ascii_uppercase().replace(['-', ' '], "")
}

impl Database {
    pub fn list(&self) -> Result<Vec<Entry>> {
        let mut query = self.0.prepare(LIST)?;
        let entry = |row: &Row| {
            Ok(Entry {
                id: row.get(0)?,
                reference: row.get(1)?,
                received_at: date(row.get(2)?),
                name: row.get(3)?,
                email: row.get(4)?,
                message: row.get(5)?,
                language: row.get(12)?,
                owner_mail: Delivery::read(row, 6)?,
                receipt_mail: Delivery::read(row, 9)?,
            })
        };
        query.query_map([], entry)?.collect()
    }

    /// Gives each failed mail a new three days. Returns how many there were.
    pub fn requeue_failed(&mut self, now: Seconds) -> Result<usize> {
        self.0.execute(REQUEUE_FAILED, [now])
    }

    /// Of the message with this number or reference.
    pub fn reference(&self, id: &str) -> Result<Option<String>> {
        let find =
            "SELECT reference FROM feedback WHERE CAST(id AS TEXT) = $1 OR replace(reference, '-', '') = $1";
        self.0.query_row(find, [bare(id)], |row| row.get(0)).optional()
    }

    /// Erases the message with this number or reference. Returns whether there was one.
    pub fn delete(&mut self, id: &str) -> Result<bool> {
        let deleted = self.0.execute(DELETE, [bare(id)])?;
        // Otherwise the text might live on in a page's unused part, or in a write-ahead log.
        if deleted > 0 {
            self.0.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")?;
        }
        Ok(deleted > 0)
    }
}
