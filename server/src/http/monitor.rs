//! `/healthz/feedback`: whether feedback is flowing and rooms are stored. Anyone can ask, so it names causes and nothing else.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;

use crate::fault::Fault;
use crate::online::Rooms;
use crate::outbox::{Backlog, FeedbackStore};
use crate::sync::Recent;
use crate::time;

/// A look writes to the disk, so callers share one for this long.
const FRESH_FOR: Duration = Duration::from_secs(1);

type Troubles = Vec<&'static str>;

pub struct Monitor {
    database: FeedbackStore,
    rooms: Option<Arc<Rooms>>,
    outbox_limit: u32,
    sends_mail: bool,
    last_look: Recent<Troubles>,
}

impl Monitor {
    pub fn new(
        database: FeedbackStore,
        rooms: Option<Arc<Rooms>>,
        outbox_limit: u32,
        sends_mail: bool,
    ) -> Self {
        Self { database, rooms, outbox_limit, sends_mail, last_look: Recent::default() }
    }

    async fn troubles(&self) -> Troubles {
        self.last_look.get(FRESH_FOR, self.look()).await
    }

    async fn look(&self) -> Troubles {
        let backlog = async {
            self.database.check_room().await?;
            self.database.backlog(time::now()).await
        };
        let mut troubles = match backlog.await {
            Ok(Backlog { undelivered, late, failed }) => [
                (undelivered >= self.outbox_limit).then_some("the outbox is full"),
                (late > 0 && self.sends_mail).then_some("the owner's mail is late"),
                (failed > 0).then_some("the owner's mail has failed"),
            ]
            .into_iter()
            .flatten()
            .collect(),
            Err(Fault::DiskFull | Fault::Disk) => vec!["the disk is full or failing"],
            Err(Fault::Away(_)) => vec!["the database is away"],
            Err(_) => vec!["the database can't be written"],
        };
        if self.database.has_met_damage().await {
            troubles.push("the database was damaged");
        }
        troubles.extend(self.rooms.iter().flat_map(|rooms| rooms.troubles()));
        troubles
    }
}

pub async fn report(State(monitor): State<Arc<Monitor>>) -> impl IntoResponse {
    // A task of its own, so that a caller who hangs up still leaves the look for the next one.
    let troubles = tokio::spawn(async move { monitor.troubles().await }).await.expect("a look doesn't panic");
    let (status, text) = match troubles.is_empty() {
        true => (StatusCode::OK, "ok".into()),
        false => (StatusCode::SERVICE_UNAVAILABLE, troubles.join("\n")),
    };
    (status, [(header::CACHE_CONTROL, "no-store")], text + "\n")
}
