//! Which mail is due, and what became of it.

use rusqlite::{Result, Row, params};

use super::{DAY, Database};
use crate::time::Seconds;

const KEEP_TRYING_FOR: Seconds = 3 * DAY;
const FIRST_RETRY: Seconds = 3;
const LONGEST_RETRY: Seconds = 60 * 60;
/// Each unconfirmed attempt may be one more copy in somebody's inbox.
const MOST_UNCONFIRMED: u32 = 3;
const UNCONFIRMED: &str = "handed over, but not confirmed";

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
    pub kind: Kind,
    /// This one included.
    pub attempts: u32,
    pub first_tried: Seconds,
    pub last_error: Option<String>,
    pub reference: String,
    pub received_at: Seconds,
    pub name: String,
    pub email: String,
    pub message: String,
    /// Its code.
    pub language: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    Sent,
    /// Worth trying again.
    Deferred(String),
    /// The relay was given all of it and didn't answer, so it may have been delivered.
    Unconfirmed(String),
    Refused(String),
}

/// What an attempt makes of a mail.
pub struct Fate {
    pub(super) state: &'static str,
    pub(super) error: Option<String>,
    pub(super) due_at: Seconds,
}

pub(super) const DUE: &str = "
    SELECT attempts + 1, coalesce(first_tried, $1), last_error, reference, received_at, name, email, message, language
    FROM mail JOIN feedback ON feedback.id = feedback_id
    WHERE kind = $2 AND state = 'pending' AND due_at <= $1 ORDER BY due_at, mail.id LIMIT $3";
/// By reference: if a backup was restored meanwhile, a number may be another message's.
pub(super) const SETTLE: &str = "
    UPDATE mail SET state = $1, last_error = $2, due_at = $3, attempts = $4, first_tried = $5
    WHERE kind = $6 AND feedback_id = (SELECT id FROM feedback WHERE reference = $7) AND state != 'sent'";
pub(super) const MAKE_PENDING_DUE: &str =
    "UPDATE mail SET due_at = $1 WHERE state = 'pending' AND due_at > $1";

impl Job {
    pub(super) fn fate(&self, attempt: &Attempt, now: Seconds) -> Fate {
        let has_time = now - self.first_tried < KEEP_TRYING_FOR;
        let (state, error) = match attempt {
            Attempt::Sent => ("sent", None),
            Attempt::Deferred(error) if has_time => ("pending", Some(error.clone())),
            Attempt::Deferred(error) | Attempt::Refused(error) => ("failed", Some(error.clone())),
            Attempt::Unconfirmed(error) => {
                let is_again = self.last_error.as_ref().is_some_and(|last| last.starts_with(UNCONFIRMED));
                let gives_up = !has_time || is_again && self.attempts >= MOST_UNCONFIRMED;
                (if gives_up { "failed" } else { "pending" }, Some(format!("{UNCONFIRMED}: {error}")))
            }
        };
        let wait = FIRST_RETRY.saturating_mul(2i64.saturating_pow(self.attempts - 1)).min(LONGEST_RETRY);
        Fate { state, error, due_at: now + wait }
    }
}

impl Database {
    pub(super) fn due(&self, kind: Kind, now: Seconds, most: i64) -> Result<Vec<Job>> {
        let mut query = self.0.prepare(DUE)?;
        let job = |row: &Row| {
            Ok(Job {
                kind,
                attempts: row.get(0)?,
                first_tried: row.get(1)?,
                last_error: row.get(2)?,
                reference: row.get(3)?,
                received_at: row.get(4)?,
                name: row.get(5)?,
                email: row.get(6)?,
                message: row.get(7)?,
                language: row.get(8)?,
            })
        };
        query.query_map(params![now, kind.name(), most], job)?.collect()
    }

    pub(super) fn settle(&mut self, job: &Job, Fate { state, error, due_at }: &Fate) -> Result<()> {
        let values =
            params![state, error, due_at, job.attempts, job.first_tried, job.kind.name(), job.reference];
        self.0.execute(SETTLE, values).map(drop)
    }

    pub(super) fn make_pending_due(&mut self, now: Seconds) -> Result<()> {
        self.0.execute(MAKE_PENDING_DUE, [now]).map(drop)
    }
}
