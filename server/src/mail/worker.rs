//! Delivers what the outbox holds, apart from any request.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::Notify;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::{Courier, compose};
use crate::fault::Fault;
use crate::outbox::{Attempt, FeedbackStore, Job, Kind};
use crate::time;

/// For each kind of mail. Few enough for relays that limit connections.
const SENDS_AT_ONCE: usize = 3;
/// A send that has taken this long no longer counts among those, so that it holds up no other mail.
const SLOW_AFTER: Duration = Duration::from_secs(2);
/// For each kind of mail, slow ones included.
const MOST_SENDS: usize = 20;
/// Finds retries that have come due, and mail that another process has queued.
const LOOK_EVERY: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Worker {
    pub database: FeedbackStore,
    pub courier: Arc<Courier>,
    pub new_mail: Arc<Notify>,
    pub stop: CancellationToken,
}

#[derive(Clone, PartialEq)]
enum Duty {
    Delivering,
    /// Another server delivers the mail.
    StandingBy,
    Hindered(Fault),
}

impl Worker {
    /// Runs until stopped, and then finishes the sends that are under way. Each kind of mail has its
    /// own lane, so that stuck receipts never hold up the owner's copies.
    pub async fn run(self) {
        if self.stop.run_until_cancelled(self.await_duty()).await.is_some() {
            tokio::join!(self.lane(Kind::Owner), self.lane(Kind::Receipt));
        }
    }

    /// Waits until this server is the one to deliver, and can record what it has sent.
    async fn await_duty(&self) {
        let mut last = Duty::Delivering;
        loop {
            let begin = self.when_on_duty(&mut last, async {
                self.database.check_room().await?;
                self.database.make_pending_due(time::now()).await
            });
            if begin.await.is_some() {
                return;
            }
            tokio::time::sleep(LOOK_EVERY).await;
        }
    }

    /// Logs only a change from the `last` time, since trouble is met again every second.
    async fn when_on_duty<T>(
        &self,
        last: &mut Duty,
        work: impl Future<Output = Result<T, Fault>>,
    ) -> Option<T> {
        let done = match self.database.is_deliverer().await {
            Ok(true) => work.await.map_err(Duty::Hindered),
            Ok(false) => Err(Duty::StandingBy),
            Err(fault) => Err(Duty::Hindered(fault)),
        };
        let duty = done.as_ref().err().cloned().unwrap_or(Duty::Delivering);
        match &duty {
            _ if duty == *last => {}
            Duty::Delivering => tracing::info!("delivering mail"),
            Duty::StandingBy => tracing::info!("another server delivers the mail, until it stops"),
            Duty::Hindered(error) => tracing::error!(%error, "can't take mail from the database"),
        }
        *last = duty;
        done.ok()
    }

    async fn lane(&self, kind: Kind) {
        // When each began, by its reference.
        let mut under_way = HashMap::<String, Instant>::new();
        let mut sends = JoinSet::new();
        let mut last = Duty::Delivering;
        loop {
            let new_mail = self.new_mail.notified();
            let prompt = under_way.values().filter(|began| began.elapsed() < SLOW_AFTER).count();
            let room = (SENDS_AT_ONCE - prompt).min(MOST_SENDS - under_way.len());
            let taken: Vec<_> = under_way.keys().cloned().collect();
            let due = self.database.due(kind, time::now(), &taken, room);
            if room > 0 {
                for job in self.when_on_duty(&mut last, due).await.unwrap_or_default() {
                    under_way.insert(job.reference.clone(), Instant::now());
                    sends.spawn(self.clone().deliver(job));
                }
            }
            tokio::select! {
                biased;
                () = self.stop.cancelled() => break,
                // One that panicked stays under way, or it might be sent without end.
                Some(Ok(reference)) = sends.join_next() => drop(under_way.remove(&reference)),
                _ = tokio::time::timeout(LOOK_EVERY, new_mail) => {}
            }
        }
        while sends.join_next().await.is_some() {}
    }

    /// Returns the job's reference.
    async fn deliver(self, job: Job) -> String {
        let mut session = self.courier.session();
        let attempt = match compose::for_job(&job, &self.courier.settings) {
            Ok(message) => session.send(&message).await,
            Err(error) => Attempt::Refused(error.to_string()),
        };
        let (reference, kind, attempts) = (&job.reference, job.kind.name(), job.attempts);
        // A relay's reason can quote the visitor, so it goes to the database and not to the log.
        match attempt {
            Attempt::Sent => tracing::info!(reference, kind, attempts, "mail sent"),
            Attempt::Deferred(_) => {
                tracing::warn!(reference, kind, attempts, "mail deferred; `parlour feedback list` says why")
            }
            Attempt::Unconfirmed(_) => {
                tracing::warn!(
                    reference,
                    kind,
                    attempts,
                    "mail unconfirmed; `parlour feedback list` says why"
                )
            }
            Attempt::Refused(_) => {
                tracing::error!(reference, kind, attempts, "mail refused; `parlour feedback list` says why")
            }
        }
        tokio::join!(self.record(&job, &attempt), session.close());
        job.reference
    }

    /// Keeps at it, because mail that isn't recorded would be sent again.
    async fn record(&self, job: &Job, attempt: &Attempt) {
        let settle = || self.database.settle(job, attempt, time::now());
        let Err(error) = settle().await else { return };
        let (reference, kind) = (&job.reference, job.kind.name());
        tracing::error!(reference, kind, %error, "can't record what became of the mail yet");
        while settle().await.is_err() {
            tokio::time::sleep(LOOK_EVERY).await;
        }
    }
}
