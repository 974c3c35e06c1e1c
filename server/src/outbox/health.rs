//! Whether feedback can come in, and whether it is getting out.

use rusqlite::Result;

use super::Database;
use crate::time::Seconds;

/// Longer than the slowest relay may take over one mail.
pub(super) const LATE_AFTER: Seconds = 15 * 60;

pub(super) const BACKLOG: &str = "
    SELECT count(*), count(*) FILTER (WHERE state = 'pending' AND received_at <= $1),
           count(*) FILTER (WHERE state = 'failed')
    FROM mail JOIN feedback ON feedback.id = feedback_id
    WHERE kind = 'owner' AND state IN ('pending', 'failed')";

/// Of the owner's copies. A receipt can fail by a visitor's slip of the finger.
#[derive(Debug, PartialEq, Eq)]
pub struct Backlog {
    pub undelivered: u32,
    pub late: u32,
    pub failed: u32,
}

impl Database {
    /// Writes as much as the longest message would, and takes it back.
    pub fn check_room(&mut self) -> Result<()> {
        let trial = self.0.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)?;
        trial.execute_batch("CREATE TABLE room AS SELECT zeroblob(48 * 1024)")?;
        trial.cache_flush()?;
        trial.rollback()
    }

    pub fn backlog(&self, now: Seconds) -> Result<Backlog> {
        self.0.query_row(BACKLOG, [now - LATE_AFTER], |row| {
            Ok(Backlog { undelivered: row.get(0)?, late: row.get(1)?, failed: row.get(2)? })
        })
    }
}
