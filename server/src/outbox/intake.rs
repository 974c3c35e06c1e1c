//! Taking a message in.

use app::feedback::{Accepted, Feedback, mailable};
use rusqlite::{Connection, OptionalExtension, Result, TransactionBehavior, params};

use super::{DAY, Database, Kind, Seconds};
use crate::config::Limits;

/// For this long, the same words from the same person are a retry and not a new message.
const RETRY_WINDOW: Seconds = 7 * DAY;

#[derive(Debug, PartialEq)]
pub enum Intake {
    Stored(Accepted),
    AlreadyStored(Accepted),
    /// New, from a client who may send no more.
    OverAllowance,
    Full,
}

impl Database {
    pub fn accept(
        &mut self,
        feedback: &Feedback,
        limits: &Limits,
        within_allowance: bool,
        now: Seconds,
    ) -> Result<Intake> {
        let Feedback { name, email, message, .. } = feedback;
        let inbox = inbox(email);
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;

        let earlier = transaction.query_row(
            "SELECT reference, EXISTS (SELECT 1 FROM mail WHERE feedback_id = feedback.id AND kind = 'receipt' AND state != 'failed')
             FROM feedback WHERE inbox = ? AND received_at > ? AND name = ? AND email = ? AND message = ?",
            params![inbox, now - RETRY_WINDOW, name, email, message],
            |row| Ok(Accepted { reference: row.get(0)?, receipt: row.get(1)? }),
        );
        if let Some(accepted) = earlier.optional()? {
            return Ok(Intake::AlreadyStored(accepted));
        }

        if !within_allowance {
            return Ok(Intake::OverAllowance);
        }

        let undelivered = "SELECT count(*) FROM mail WHERE kind = 'owner' AND state IN ('pending', 'failed')";
        if transaction.query_row(undelivered, [], |row| row.get::<_, u32>(0))? >= limits.outbox_limit {
            return Ok(Intake::Full);
        }

        let (to_everyone, to_this_inbox): (u32, u32) = transaction.query_row(
            "SELECT count(*), count(*) FILTER (WHERE inbox = ?)
             FROM feedback JOIN mail ON feedback_id = feedback.id AND kind = 'receipt' WHERE received_at > ?",
            params![inbox, now - DAY],
            |row| Ok((row.get(0)?, row.get(1)?)),
        )?;
        let receipt = !limits.no_receipts
            && to_everyone < limits.receipts_per_day
            && to_this_inbox < limits.receipts_per_address;

        let reference = unused_reference(&transaction)?;
        transaction.execute(
            "INSERT INTO feedback (reference, received_at, name, email, message, inbox) VALUES (?, ?, ?, ?, ?, ?)",
            params![reference, now, name, email, message, inbox],
        )?;
        let id = transaction.last_insert_rowid();
        for kind in [Kind::Owner].into_iter().chain(receipt.then_some(Kind::Receipt)) {
            transaction.execute(
                "INSERT INTO mail (feedback_id, kind, due_at) VALUES (?, ?, ?)",
                params![id, kind.name(), now],
            )?;
        }
        transaction.commit()?;
        Ok(Intake::Stored(Accepted { reference, receipt }))
    }
}

fn inbox(email: &str) -> String {
    let address = mailable(email).unwrap_or_else(|| email.into()).to_lowercase();
    let (user, domain) = address.split_once('@').unwrap_or((&address, ""));
    format!("{}@{domain}", user.split('+').next().unwrap_or(user))
}

/// Like `7K2M-9QXD`, without the letters that pass for digits.
fn unused_reference(connection: &Connection) -> Result<String> {
    const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    loop {
        let bytes: [u8; 8] = connection.query_row("SELECT randomblob(8)", [], |row| row.get(0))?;
        let mut reference: String =
            bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect();
        reference.insert(4, '-');
        if !connection.prepare("SELECT 1 FROM feedback WHERE reference = ?")?.exists([&reference])? {
            return Ok(reference);
        }
    }
}
