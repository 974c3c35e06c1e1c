//! The outbox as the server function sees it: limits first, then the database.

use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use app::feedback::{Accepted, Feedback, Outbox, Refusal};
use futures::future::BoxFuture;
use tokio::sync::Notify;

use crate::config::Limits;
use crate::fault::Fault;
use crate::outbox::{FeedbackStore, Intake};
use crate::rate_limit::{BEHIND_A_PROXY, MOST_CLIENTS, RateLimit};
use crate::sync::lock;
use crate::time;

pub struct LimitedOutbox {
    database: FeedbackStore,
    limits: Limits,
    rate_limit: Mutex<RateLimit>,
    new_mail: Arc<Notify>,
    /// Nothing would keep a message, or mail it.
    is_closed: bool,
}

impl LimitedOutbox {
    pub fn new(database: FeedbackStore, limits: Limits, new_mail: Arc<Notify>, is_closed: bool) -> Self {
        let rate_limit = Mutex::new(RateLimit::new(limits.messages_per_hour as usize, MOST_CLIENTS));
        Self { database, limits, rate_limit, new_mail, is_closed }
    }

    async fn submit(&self, feedback: Feedback, client: IpAddr) -> Result<Accepted, Refusal> {
        if self.is_closed {
            return Err(Refusal::NoMailbox);
        }
        let admitted = lock(&self.rate_limit).admit(client, Instant::now());
        let limits = self.limits;
        let intake = self.database.accept(feedback, limits, admitted.is_ok(), time::now()).await;
        // Neither a retry nor our own failure uses up the visitor's allowance.
        if admitted.is_ok() && !matches!(intake, Ok(Intake::Stored(_))) {
            lock(&self.rate_limit).refund(client);
        }
        match intake {
            Ok(Intake::Stored(accepted)) => {
                tracing::info!(reference = accepted.reference, receipt = accepted.receipt, "feedback stored");
                self.new_mail.notify_waiters();
                Ok(accepted)
            }
            Ok(Intake::AlreadyStored(accepted)) => Ok(accepted),
            Ok(Intake::OverAllowance) => {
                tracing::warn!("feedback refused: a client is over --messages-per-hour; {BEHIND_A_PROXY}");
                Err(Refusal::TooMany { retry_after: admitted.err().unwrap_or_default() })
            }
            Ok(Intake::Full) => {
                tracing::warn!(limit = limits.outbox_limit, "feedback refused: the outbox is full");
                Err(Refusal::OutboxFull)
            }
            Err(error) => {
                tracing::error!(%error, "feedback refused: the database can't store it");
                // The page keeps a message that found no server, and tries it again.
                Err(if matches!(error, Fault::Away(_)) { Refusal::Unreachable } else { Refusal::NotStored })
            }
        }
    }
}

/// The outbox, with the client whose allowance a message uses.
pub struct ClientOutbox {
    pub outbox: Arc<LimitedOutbox>,
    pub client: IpAddr,
}

impl Outbox for ClientOutbox {
    fn submit(&self, feedback: Feedback) -> BoxFuture<'static, Result<Accepted, Refusal>> {
        let (outbox, client) = (self.outbox.clone(), self.client);
        Box::pin(async move { outbox.submit(feedback, client).await })
    }
}
