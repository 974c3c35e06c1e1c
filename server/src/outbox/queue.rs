//! Which mail is due, and what became of it.

use rusqlite::{OptionalExtension, Result, TransactionBehavior, params};

use super::{DAY, Database, Seconds};

const KEEP_TRYING_FOR: Seconds = 3 * DAY;
const FIRST_RETRY: Seconds = 3;
const LONGEST_RETRY: Seconds = 60 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Owner,
    Receipt,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Owner => "owner",
            Self::Receipt => "receipt",
        }
    }
}

/// One mail to send, with the message that it is about.
#[derive(Clone, Debug)]
pub struct Job {
    pub id: i64,
    pub kind: Kind,
    /// This one included.
    pub attempts: u32,
    pub first_tried: Seconds,
    pub reference: String,
    pub received_at: Seconds,
    pub name: String,
    pub email: String,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    Sent,
    /// Worth trying again.
    Deferred(String),
    Refused(String),
}

impl Database {
    /// Takes the mail that has been due longest. Nobody else gets it for `lease` seconds, after
    /// which it counts as never sent.
    pub fn claim(&mut self, kind: Kind, now: Seconds, lease: Seconds) -> Result<Option<Job>> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let due = transaction.query_row(
            "SELECT mail.id, attempts + 1, coalesce(first_tried, ?2), reference, received_at, name, email, message
             FROM mail JOIN feedback ON feedback.id = feedback_id
             WHERE kind = ?1 AND state = 'pending' AND due_at <= ?2 ORDER BY due_at, mail.id LIMIT 1",
            params![kind.name(), now],
            |row| {
                Ok(Job {
                    id: row.get(0)?,
                    kind,
                    attempts: row.get(1)?,
                    first_tried: row.get(2)?,
                    reference: row.get(3)?,
                    received_at: row.get(4)?,
                    name: row.get(5)?,
                    email: row.get(6)?,
                    message: row.get(7)?,
                })
            },
        );
        let Some(job) = due.optional()? else { return Ok(None) };
        transaction.execute(
            "UPDATE mail SET attempts = ?, first_tried = ?, due_at = ? WHERE id = ?",
            params![job.attempts, job.first_tried, now + lease, job.id],
        )?;
        transaction.commit()?;
        Ok(Some(job))
    }

    pub fn settle(&mut self, job: &Job, attempt: &Attempt, now: Seconds) -> Result<()> {
        let (state, error) = match attempt {
            Attempt::Sent => ("sent", None),
            Attempt::Deferred(error) if now - job.first_tried < KEEP_TRYING_FOR => ("pending", Some(error)),
            Attempt::Deferred(error) | Attempt::Refused(error) => ("failed", Some(error)),
        };
        let wait = FIRST_RETRY.saturating_mul(2i64.saturating_pow(job.attempts - 1)).min(LONGEST_RETRY);
        let update = "UPDATE mail SET state = ?, last_error = ?, due_at = ? WHERE id = ?";
        self.0.execute(update, params![state, error, now + wait, job.id]).map(drop)
    }

    /// For start-up: the settings may have been mended, and no earlier claim is still held.
    pub fn make_pending_due(&mut self, now: Seconds) -> Result<()> {
        self.0.execute("UPDATE mail SET due_at = ?1 WHERE state = 'pending' AND due_at > ?1", [now]).map(drop)
    }
}
