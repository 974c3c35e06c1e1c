//! The outbox in PostgreSQL, by the same statements as in SQLite.

use app::feedback::{Accepted, Feedback};
use tokio_postgres::Row;

use super::admin::{self, Delivery, Entry};
use super::intake::{self, RETRY_WINDOW};
use super::queue::{self, Fate};
use super::{Backlog, DAY, Intake, Job, Kind, health};
use crate::config::Limits;
use crate::fault::Fault;
use crate::postgres::{NO_TIME_LIMIT, Postgres};
use crate::time::Seconds;

/// PostgreSQL's text can hold every character but this one.
pub(super) fn without_nul(text: &str) -> String {
    text.replace('\0', "\u{fffd}")
}

fn count(row: &Row, column: usize) -> u32 {
    row.get::<_, Option<i64>>(column).unwrap_or(0) as u32
}

impl Postgres {
    pub(super) async fn accept(
        &self,
        feedback: &Feedback,
        limits: &Limits,
        within_allowance: bool,
        now: Seconds,
    ) -> Result<Intake, Fault> {
        let [name, email, message] =
            [&feedback.name, &feedback.email, &feedback.message].map(|text| without_nul(text));
        let inbox = intake::inbox(&email);
        self.with_client(async |client| {
            let transaction = client.transaction().await?;
            // One at a time, so that limits are exact and a retry at another server is known.
            let take_turn = "SET LOCAL idle_in_transaction_session_timeout = '3s';
                             SELECT pg_advisory_xact_lock(hashtext('parlour intake'))";
            transaction.batch_execute(take_turn).await?;
            let since = now - RETRY_WINDOW;
            if let Some(row) =
                transaction.query(intake::EARLIER, &[&inbox, &since, &name, &email, &message]).await?.first()
            {
                return Ok(Intake::AlreadyStored(Accepted { reference: row.get(0), receipt: row.get(1) }));
            }
            let load = transaction.query_one(intake::LOAD, &[&inbox, &(now - DAY)]).await?;
            let receipt =
                match intake::admit([0, 1, 2].map(|column| count(&load, column)), limits, within_allowance) {
                    Ok(receipt) => receipt,
                    Err(refusal) => return Ok(refusal),
                };
            let (reference, id) = loop {
                let reference = intake::new_reference();
                let values: [&(dyn tokio_postgres::types::ToSql + Sync); 7] =
                    [&reference, &now, &name, &email, &message, &inbox, &feedback.language.code()];
                if let Some(row) = transaction.query_opt(intake::ADD_MESSAGE, &values).await? {
                    break (reference, row.get::<_, i64>(0));
                }
            };
            for kind in intake::kinds(receipt) {
                transaction.execute(intake::ADD_MAIL, &[&id, &kind.name(), &now]).await?;
            }
            transaction.commit().await?;
            Ok(Intake::Stored(Accepted { reference, receipt }))
        })
        .await
    }

    pub(super) async fn due(&self, kind: Kind, now: Seconds, most: i64) -> Result<Vec<Job>, Fault> {
        let job = |row: &Row| Job {
            kind,
            attempts: count(row, 0),
            first_tried: row.get(1),
            last_error: row.get(2),
            reference: row.get(3),
            received_at: row.get(4),
            name: row.get(5),
            email: row.get(6),
            message: row.get(7),
            language: row.get(8),
        };
        Ok(self.query(queue::DUE, &[&now, &kind.name(), &most]).await?.iter().map(job).collect())
    }

    pub(super) async fn settle(&self, job: &Job, Fate { state, error, due_at }: &Fate) -> Result<(), Fault> {
        let (error, attempts, kind) =
            (error.as_deref().map(without_nul), i64::from(job.attempts), job.kind.name());
        self.query(
            queue::SETTLE,
            &[state, &error, due_at, &attempts, &job.first_tried, &kind, &job.reference],
        )
        .await?;
        Ok(())
    }

    pub(super) async fn make_pending_due(&self, now: Seconds) -> Result<(), Fault> {
        self.query(queue::MAKE_PENDING_DUE, &[&now]).await.map(drop)
    }

    /// A standby, or a database that has been made read-only, refuses even this.
    pub(super) async fn check_room(&self) -> Result<(), Fault> {
        self.query("UPDATE deliverer SET until = until", &[]).await.map(drop)
    }

    pub(super) async fn backlog(&self, now: Seconds) -> Result<Backlog, Fault> {
        let rows = self.query(health::BACKLOG, &[&(now - health::LATE_AFTER)]).await?;
        let [undelivered, late, failed] = [0, 1, 2].map(|column| count(&rows[0], column));
        Ok(Backlog { undelivered, late, failed })
    }

    /// By a lease, which each look for mail renews. A lock would stay with a server that has frozen.
    pub(super) async fn is_deliverer(&self) -> Result<bool, Fault> {
        let renew = "UPDATE deliverer SET process = $1, until = now() + interval '8 seconds'
                     WHERE process = $1 OR until < now() RETURNING 1";
        Ok(!self.query(renew, &[&self.process]).await?.is_empty())
    }

    pub async fn list(&self) -> Result<Vec<Entry>, Fault> {
        let delivery =
            |row: &Row, first| Delivery::new(row.get(first), count(row, first + 1), row.get(first + 2));
        let entry = |row: &Row| Entry {
            id: row.get(0),
            reference: row.get(1),
            received_at: admin::date(row.get(2)),
            name: row.get(3),
            email: row.get(4),
            message: row.get(5),
            language: row.get(12),
            owner_mail: delivery(row, 6),
            receipt_mail: delivery(row, 9),
        };
        let client = self.client().await?;
        client.batch_execute(NO_TIME_LIMIT).await?;
        Ok(client.query(admin::LIST, &[]).await?.iter().map(entry).collect())
    }

    pub async fn requeue_failed(&self, now: Seconds) -> Result<usize, Fault> {
        Ok(self.with_client(async |client| client.execute(admin::REQUEUE_FAILED, &[&now]).await).await?
            as usize)
    }

    pub async fn delete(&self, id: &str) -> Result<bool, Fault> {
        Ok(self.with_client(async |client| client.execute(admin::DELETE, &[&admin::bare(id)]).await).await?
            > 0)
    }
}
