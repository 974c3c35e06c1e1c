//! Delivers what the outbox holds, apart from any request.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio::sync::{Notify, Semaphore};
use tokio_util::sync::CancellationToken;

use super::{Courier, compose};
use crate::outbox::{self, Attempt, Job, Kind, Seconds, SharedDatabase};

/// For each kind of mail. Few enough for relays that limit connections.
const SENDS_AT_ONCE: u32 = 3;
/// Finds retries that have come due, and mail that `parlour feedback retry` has queued.
const LOOK_EVERY: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Worker {
    pub database: SharedDatabase,
    pub courier: Arc<Courier>,
    pub new_mail: Arc<Notify>,
    pub stop: CancellationToken,
}

impl Worker {
    /// Runs until stopped, and then finishes the sends that are under way. Each kind of mail has its
    /// own lane, so that stuck receipts never hold up the owner's copies.
    pub async fn run(self) {
        if let Err(error) = self.database.run(|database| database.make_pending_due(outbox::now())).await {
            tracing::error!(%error, "can't requeue pending mail");
        }
        tokio::join!(self.lane(Kind::Owner), self.lane(Kind::Receipt));
    }

    async fn lane(&self, kind: Kind) {
        let slots = Arc::new(Semaphore::new(SENDS_AT_ONCE as usize));
        let dispatch = async {
            while let Ok(slot) = slots.clone().acquire_owned().await {
                let (job, worker) = (self.next_job(kind).await, self.clone());
                tokio::spawn(async move {
                    worker.deliver(job).await;
                    drop(slot);
                });
            }
        };
        self.stop.run_until_cancelled(dispatch).await;
        let _ = slots.acquire_many(SENDS_AT_ONCE).await;
    }

    async fn next_job(&self, kind: Kind) -> Job {
        let lease = 2 * self.courier.settings.deadline.as_secs() as Seconds + 10;
        loop {
            let new_mail = self.new_mail.notified();
            match self.database.run(move |database| database.claim(kind, outbox::now(), lease)).await {
                Ok(Some(job)) => return job,
                Ok(None) => {}
                Err(error) => tracing::error!(%error, "can't take mail from the outbox"),
            }
            let _ = tokio::time::timeout(LOOK_EVERY, new_mail).await;
        }
    }

    async fn deliver(&self, job: Job) {
        let attempt = match compose::for_job(&job, &self.courier.settings) {
            Ok(message) => self.courier.send(message).await,
            Err(error) => Attempt::Refused(error.to_string()),
        };
        let (reference, kind, attempts) = (job.reference.clone(), job.kind.name(), job.attempts);
        // A relay's reason can quote the visitor, so it goes to the database and not to the log.
        match attempt {
            Attempt::Sent => tracing::info!(reference, kind, attempts, "mail sent"),
            Attempt::Deferred(_) => {
                tracing::warn!(reference, kind, attempts, "mail deferred; `parlour feedback list` says why")
            }
            Attempt::Refused(_) => {
                tracing::error!(reference, kind, attempts, "mail refused; `parlour feedback list` says why")
            }
        }
        let settled: Result<()> =
            self.database.run(move |database| database.settle(&job, &attempt, outbox::now())).await;
        if let Err(error) = settled {
            tracing::error!(reference, kind, %error, "can't record what became of the mail, so it will be sent again");
        }
    }
}
