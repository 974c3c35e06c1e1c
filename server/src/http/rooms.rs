//! The rooms' endpoints, and each client's share of them.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{ConnectInfo, Path, Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use qrcode::QrCode;
use qrcode::render::svg;
use rooms::{Code, Made, NewRoom, Whose};
use serde::Deserialize;
use serde_json::json;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use url::Url;

use super::ClientPolicy;
use super::rate_limit::{MOST_CLIENTS, RateLimit};
use crate::config::RoomLimits;
use crate::online::Rooms;
use crate::sync::lock;

/// A host name's longest, with a scheme and a port.
const LONGEST_ORIGIN: usize = 270;

pub struct RoomEndpoints {
    pub(super) rooms: Arc<Rooms>,
    pub(super) clients: ClientPolicy,
    pub(super) stop: CancellationToken,
    /// They outlive their connections, so a shutdown waits for them here.
    pub sockets: TaskTracker,
    limits: RoomLimits,
    made: Mutex<RateLimit>,
    pub(super) guesses: Mutex<RateLimit>,
    open_sockets: Mutex<HashMap<IpAddr, u32>>,
}

impl RoomEndpoints {
    pub fn new(
        rooms: Arc<Rooms>,
        clients: ClientPolicy,
        limits: RoomLimits,
        stop: CancellationToken,
    ) -> Arc<Self> {
        let hourly = |count: u32| Mutex::new(RateLimit::new(count as usize, MOST_CLIENTS));
        Arc::new(Self {
            rooms,
            clients,
            stop,
            sockets: TaskTracker::new(),
            limits,
            made: hourly(limits.rooms_per_hour),
            guesses: hourly(limits.wrong_codes_per_hour),
            open_sockets: Mutex::default(),
        })
    }

    pub(super) fn count_socket(&self, client: IpAddr) -> Option<CountedSocket<'_>> {
        let mut open = lock(&self.open_sockets);
        let count =
            Some(open.entry(client).or_default()).filter(|count| **count < self.limits.sockets_per_client)?;
        *count += 1;
        Some(CountedSocket { open: &self.open_sockets, client })
    }
}

pub(super) struct CountedSocket<'a> {
    open: &'a Mutex<HashMap<IpAddr, u32>>,
    client: IpAddr,
}

impl Drop for CountedSocket<'_> {
    fn drop(&mut self) {
        let mut open = lock(self.open);
        if let Some(count @ 2..) = open.remove(&self.client) {
            open.insert(self.client, count - 1);
        }
    }
}

pub(super) fn refused(status: StatusCode, reason: &str) -> Response {
    (status, Json(json!({ "refused": reason }))).into_response()
}

pub(super) async fn make(
    State(endpoints): State<Arc<RoomEndpoints>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    if !endpoints.clients.is_own_origin(&headers) {
        return refused(StatusCode::FORBIDDEN, "origin");
    }
    let Ok(wanted) = (if body.is_empty() { Ok(NewRoom::default()) } else { serde_json::from_slice(&body) })
    else {
        return refused(StatusCode::BAD_REQUEST, "malformed");
    };
    let client = endpoints.clients.client(peer.ip(), &headers);
    if let Err(wait) = lock(&endpoints.made).admit(client, Instant::now()) {
        let retry_after = [(header::RETRY_AFTER, wait)];
        return (retry_after, refused(StatusCode::TOO_MANY_REQUESTS, "too_many_rooms")).into_response();
    }
    let reason = match endpoints.rooms.make(wanted, endpoints.limits.max_rooms).await {
        Ok(Some(code)) => {
            return (StatusCode::CREATED, [(header::LOCATION, code.path())], Json(Made { code }))
                .into_response();
        }
        Ok(None) => "server_full",
        Err(fault) => {
            tracing::error!(%fault, "can't store a new room");
            "not_saved"
        }
    };
    lock(&endpoints.made).refund(client);
    refused(StatusCode::SERVICE_UNAVAILABLE, reason)
}

/// For a page that isn't in the room. A stranger can't tell a room from none, and so this is no way to try codes.
pub(super) async fn results(
    State(endpoints): State<Arc<RoomEndpoints>>,
    Path(code): Path<String>,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    if !endpoints.clients.is_own_origin(&headers) {
        return refused(StatusCode::FORBIDDEN, "origin");
    }
    let (Ok(code), Ok(Whose { token })) = (code.parse(), serde_json::from_slice(&body)) else {
        return refused(StatusCode::BAD_REQUEST, "malformed");
    };
    match endpoints.rooms.results(code, &token.key()).await {
        Some(results) => Json(results).into_response(),
        None => refused(StatusCode::SERVICE_UNAVAILABLE, "unavailable"),
    }
}

#[derive(Deserialize)]
pub(super) struct Site {
    /// Behind a proxy, only the page knows it.
    origin: String,
}

/// It doesn't look the room up, and so is no way to try codes.
pub(super) async fn qr_code(Path(code): Path<Code>, Query(Site { origin }): Query<Site>) -> Response {
    let site =
        Url::parse(&origin).ok().filter(|url| url.origin().is_tuple() && origin.len() <= LONGEST_ORIGIN);
    let Some(picture) =
        site.and_then(|site| QrCode::new(site.origin().ascii_serialization() + &code.path()).ok())
    else {
        return refused(StatusCode::BAD_REQUEST, "malformed");
    };
    let headers =
        [(header::CONTENT_TYPE, "image/svg+xml"), (header::CACHE_CONTROL, "private, max-age=86400")];
    (headers, picture.render::<svg::Color>().module_dimensions(1, 1).build()).into_response()
}
