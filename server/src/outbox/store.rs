//! The outbox as a server uses it, in either database.

use app::feedback::Feedback;

use super::{Attempt, Backlog, Intake, Job, Kind, SharedDatabase};
use crate::config::Limits;
use crate::fault::Fault;
use crate::postgres::Postgres;
use crate::time::Seconds;

#[derive(Clone)]
pub enum FeedbackStore {
    Sqlite(SharedDatabase),
    Postgres(Postgres),
}

impl FeedbackStore {
    pub async fn accept(
        &self,
        feedback: Feedback,
        limits: Limits,
        within_allowance: bool,
        now: Seconds,
    ) -> Result<Intake, Fault> {
        match self {
            Self::Sqlite(file) => {
                file.run(move |file| Ok(file.accept(&feedback, &limits, within_allowance, now)?)).await
            }
            Self::Postgres(database) => database.accept(&feedback, &limits, within_allowance, now).await,
        }
    }

    /// Up to `most` of the mails that have been due longest, but for the references `under_way`.
    pub async fn due(
        &self,
        kind: Kind,
        now: Seconds,
        under_way: &[String],
        most: usize,
    ) -> Result<Vec<Job>, Fault> {
        let enough = (most + under_way.len()) as i64;
        let jobs = match self {
            Self::Sqlite(file) => file.run(move |file| Ok(file.due(kind, now, enough)?)).await?,
            Self::Postgres(database) => database.due(kind, now, enough).await?,
        };
        Ok(jobs.into_iter().filter(|job| !under_way.contains(&job.reference)).take(most).collect())
    }

    pub async fn settle(&self, job: &Job, attempt: &Attempt, now: Seconds) -> Result<(), Fault> {
        let (job, fate) = (job.clone(), job.fate(attempt, now));
        match self {
            Self::Sqlite(file) => file.run(move |file| Ok(file.settle(&job, &fate)?)).await,
            Self::Postgres(database) => database.settle(&job, &fate).await,
        }
    }

    /// For start-up, since the settings may have been mended.
    pub async fn make_pending_due(&self, now: Seconds) -> Result<(), Fault> {
        match self {
            Self::Sqlite(file) => file.run(move |file| Ok(file.make_pending_due(now)?)).await,
            Self::Postgres(database) => database.make_pending_due(now).await,
        }
    }

    /// Whether a message could be stored.
    pub async fn check_room(&self) -> Result<(), Fault> {
        match self {
            Self::Sqlite(file) => file.run(|file| Ok(file.check_room()?)).await,
            Self::Postgres(database) => database.check_room().await,
        }
    }

    pub async fn backlog(&self, now: Seconds) -> Result<Backlog, Fault> {
        match self {
            Self::Sqlite(file) => file.run(move |file| Ok(file.backlog(now)?)).await,
            Self::Postgres(database) => database.backlog(now).await,
        }
    }

    /// Whether this server is the one that sends the mail. It becomes so when no other is.
    pub async fn is_deliverer(&self) -> Result<bool, Fault> {
        match self {
            Self::Sqlite(file) => file.is_deliverer().await,
            Self::Postgres(database) => database.is_deliverer().await,
        }
    }

    pub async fn has_met_damage(&self) -> bool {
        match self {
            Self::Sqlite(file) => file.has_met_damage().await == Ok(true),
            Self::Postgres(_) => false,
        }
    }
}
