//! `/readyz` for a load balancer, and `/metrics` on an address of its own.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;

use super::RoomEndpoints;
use crate::metrics::Metrics;
use crate::outbox::FeedbackStore;
use crate::sync::Recent;
use crate::time;

/// Anyone can ask, so callers share one look at the database for this long.
const FRESH_FOR: Duration = Duration::from_millis(500);

pub struct Vitals {
    store: FeedbackStore,
    rooms: Option<Arc<RoomEndpoints>>,
    metrics: Arc<Metrics>,
    last_look: Recent<bool>,
}

impl Vitals {
    pub fn new(store: FeedbackStore, rooms: Option<Arc<RoomEndpoints>>, metrics: Arc<Metrics>) -> Arc<Self> {
        Arc::new(Self { store, rooms, metrics, last_look: Recent::default() })
    }

    pub fn metrics_routes(self: Arc<Self>) -> Router {
        Router::new().route("/metrics", get(metrics)).with_state(self)
    }

    async fn reaches_database(&self) -> bool {
        let FeedbackStore::Postgres(database) = &self.store else { return true };
        self.last_look.get(FRESH_FOR, database.takes_writes()).await
    }
}

pub async fn readiness(State(vitals): State<Arc<Vitals>>) -> impl IntoResponse {
    let has_rooms = vitals.rooms.as_ref().is_none_or(|endpoints| endpoints.rooms.server().is_some());
    let (status, text) = match has_rooms && vitals.reaches_database().await {
        true => (StatusCode::OK, "ok\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "the database is away\n"),
    };
    (status, [(header::CACHE_CONTROL, "no-store")], text)
}

async fn metrics(State(vitals): State<Arc<Vitals>>) -> impl IntoResponse {
    let metrics = &vitals.metrics;
    if let Some(endpoints) = &vitals.rooms {
        metrics.rooms.set(endpoints.rooms.count_open() as i64);
        metrics.sockets.set(endpoints.sockets.len() as i64);
    }
    // While the database is away, the last figure stands.
    if let Ok(backlog) = vitals.store.backlog(time::now()).await {
        metrics.mail_waiting.set(backlog.undelivered.into());
    }
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], metrics.text())
}
