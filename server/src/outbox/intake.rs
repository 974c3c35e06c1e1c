//! Taking a message in.

use app::feedback::{Accepted, Feedback, mailable};
use rand::RngExt;
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use rusqlite::{OptionalExtension, Result, TransactionBehavior, params};

use super::{DAY, Database, Kind};
use crate::config::Limits;
use crate::time::Seconds;

/// For this long, the same words from the same person are a retry and not a new message.
pub(super) const RETRY_WINDOW: Seconds = 7 * DAY;

pub(super) const EARLIER: &str = "
    SELECT reference,
           EXISTS (SELECT 1 FROM mail WHERE feedback_id = feedback.id AND kind = 'receipt' AND state != 'failed')
    FROM feedback WHERE inbox = $1 AND received_at > $2 AND name = $3 AND email = $4 AND message = $5";
/// The owner's undelivered copies, and the receipts since a time: to everyone, and to one inbox.
pub(super) const LOAD: &str = "
    SELECT (SELECT count(*) FROM mail WHERE kind = 'owner' AND state IN ('pending', 'failed')),
           count(*), count(*) FILTER (WHERE inbox = $1)
    FROM feedback JOIN mail ON feedback_id = feedback.id AND kind = 'receipt' WHERE received_at > $2";
pub(super) const ADD_MESSAGE: &str = "
    INSERT INTO feedback (reference, received_at, name, email, message, inbox, language)
    VALUES ($1, $2, $3, $4, $5, $6, $7)
    ON CONFLICT (reference) DO NOTHING RETURNING id";
pub(super) const ADD_MAIL: &str = "INSERT INTO mail (feedback_id, kind, due_at) VALUES ($1, $2, $3)";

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
        let Feedback { name, email, message, language, .. } = feedback;
        let inbox = inbox(email);
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;

        let earlier =
            transaction.query_row(EARLIER, params![inbox, now - RETRY_WINDOW, name, email, message], |row| {
                Ok(Accepted { reference: row.get(0)?, receipt: row.get(1)? })
            });
        if let Some(accepted) = earlier.optional()? {
            return Ok(Intake::AlreadyStored(accepted));
        }

        let load =
            transaction.query_row(LOAD, params![inbox, now - DAY], |row| <(_, _, _)>::try_from(row))?;
        let receipt = match admit(load.into(), limits, within_allowance) {
            Ok(receipt) => receipt,
            Err(refusal) => return Ok(refusal),
        };
        let (reference, id) = loop {
            let reference = new_reference();
            let values = params![reference, now, name, email, message, inbox, language.code()];
            if let Some(id) =
                transaction.query_row(ADD_MESSAGE, values, |row| row.get::<_, i64>(0)).optional()?
            {
                break (reference, id);
            }
        };
        for kind in kinds(receipt) {
            transaction.execute(ADD_MAIL, params![id, kind.name(), now])?;
        }
        transaction.commit()?;
        Ok(Intake::Stored(Accepted { reference, receipt }))
    }
}

/// Whether a new message gets a receipt, under the [`LOAD`].
pub(super) fn admit(
    [undelivered, to_everyone, to_this_inbox]: [u32; 3],
    limits: &Limits,
    within_allowance: bool,
) -> Result<bool, Intake> {
    if !within_allowance {
        return Err(Intake::OverAllowance);
    }
    if undelivered >= limits.outbox_limit {
        return Err(Intake::Full);
    }
    Ok(!limits.no_receipts
        && to_everyone < limits.receipts_per_day
        && to_this_inbox < limits.receipts_per_address)
}

pub(super) fn kinds(has_receipt: bool) -> &'static [Kind] {
    if has_receipt { &[Kind::Owner, Kind::Receipt] } else { &[Kind::Owner] }
}

pub(super) fn inbox(email: &str) -> String {
    let address = mailable(email).unwrap_or_else(|| email.into()).to_lowercase();
    let (user, domain) = address.split_once('@').unwrap_or((&address, ""));
    format!("{}@{domain}", user.split('+').next().unwrap_or(user))
}

/// Like `7K2M-9QXD`, without the letters that pass for digits.
pub(super) fn new_reference() -> String {
    const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    let bytes: [u8; 8] = UnwrapErr(SysRng).random();
    let mut reference: String =
        bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect();
    reference.insert(4, '-');
    reference
}
