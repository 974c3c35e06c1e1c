//! The rooms' endpoints.

use std::net::SocketAddr;
use std::sync::Arc;

use app::Language;
use axum::Json;
use axum::body::Bytes;
use axum::extract::{ConnectInfo, FromRequestParts, Path, Query, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use rooms::{Code, Download, Made, NewRoom, Room, Whose};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::OwnedSemaphorePermit;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use url::Url;

use super::ClientPolicy;
use super::client::LONGEST_ORIGIN;
use crate::config::RoomLimits;
use crate::log::warn_seldom;
use crate::online::{Allowances, Client, Rooms};

pub struct RoomEndpoints {
    pub(super) rooms: Arc<Rooms>,
    pub(super) clients: ClientPolicy,
    pub(super) stop: CancellationToken,
    /// They outlive their connections, so a shutdown waits for them here.
    pub sockets: TaskTracker,
    allowances: Arc<Allowances>,
    most_rooms: u32,
}

impl RoomEndpoints {
    pub fn new(
        rooms: Arc<Rooms>,
        clients: ClientPolicy,
        limits: RoomLimits,
        stop: CancellationToken,
    ) -> Arc<Self> {
        let (allowances, most_rooms) = (Allowances::new(limits), limits.max_rooms);
        Arc::new(Self { rooms, clients, stop, sockets: TaskTracker::new(), allowances, most_rooms })
    }
}

fn refused(status: StatusCode, reason: &str) -> Response {
    (status, Json(json!({ "refused": reason }))).into_response()
}

/// Only of a request from a page that is allowed, or from a script.
impl FromRequestParts<Arc<RoomEndpoints>> for Client {
    type Rejection = Response;

    async fn from_request_parts(
        request: &mut Parts,
        endpoints: &Arc<RoomEndpoints>,
    ) -> Result<Self, Response> {
        let ConnectInfo(peer): &ConnectInfo<SocketAddr> =
            request.extensions.get().expect("every connection has one");
        if !endpoints.clients.allows_origin(peer.ip(), &request.headers) {
            warn_seldom!(
                "a player came from another origin; if that is your site, have the proxy pass Host on, or set --public-url"
            );
            return Err(refused(StatusCode::FORBIDDEN, "origin"));
        }
        Ok(endpoints.allowances.of(endpoints.clients.client(peer.ip(), &request.headers)))
    }
}

async fn take_turn(client: &Client) -> Result<OwnedSemaphorePermit, Response> {
    client.begin_errand().await.ok_or_else(|| refused(StatusCode::TOO_MANY_REQUESTS, "too_fast"))
}

pub(super) async fn make(
    State(endpoints): State<Arc<RoomEndpoints>>,
    client: Client,
    body: Bytes,
) -> Result<Response, Response> {
    let wanted = if body.is_empty() { Ok(NewRoom::default()) } else { serde_json::from_slice(&body) };
    let wanted = wanted.map_err(|_| refused(StatusCode::BAD_REQUEST, "malformed"))?;
    let _turn = take_turn(&client).await?;
    client.make_room().map_err(|wait| {
        ([(header::RETRY_AFTER, wait)], refused(StatusCode::TOO_MANY_REQUESTS, "too_many_rooms"))
            .into_response()
    })?;
    let reason = match endpoints.rooms.make(wanted, endpoints.most_rooms).await {
        Ok(Some(code)) => {
            client.was_right(code);
            return Ok(
                (StatusCode::CREATED, [(header::LOCATION, code.path())], Json(Made { code })).into_response()
            );
        }
        Ok(None) => {
            warn_seldom!(rooms = endpoints.most_rooms, "a room was refused: the server is at --max-rooms");
            "server_full"
        }
        Err(fault) => {
            tracing::error!(%fault, "can't store a new room");
            "not_saved"
        }
    };
    client.refund_room();
    Err(refused(StatusCode::SERVICE_UNAVAILABLE, reason))
}

/// For a page that isn't in the room. A stranger can't tell a room from none, and so this is no way to try codes.
pub(super) async fn results(
    State(endpoints): State<Arc<RoomEndpoints>>,
    Path(code): Path<String>,
    client: Client,
    body: Bytes,
) -> Result<Response, Response> {
    let (Ok(code), Ok(Whose { token })) = (code.parse(), serde_json::from_slice(&body)) else {
        return Err(refused(StatusCode::BAD_REQUEST, "malformed"));
    };
    let _turn = take_turn(&client).await?;
    let own = |room: Option<&Room>| room.and_then(|room| room.results(&token.key(false))).unwrap_or_default();
    Ok(Json(endpoints.rooms.look(code, &client, own).await.ok_or_else(unavailable)?).into_response())
}

/// Every game's standings, for the host. This is no way to try codes either.
pub(super) async fn spreadsheet(
    State(endpoints): State<Arc<RoomEndpoints>>,
    Path(code): Path<String>,
    client: Client,
    body: Bytes,
) -> Result<Response, Response> {
    let (Ok(code), Ok(Download { token, language, decimal_comma })) =
        (code.parse(), serde_json::from_slice(&body))
    else {
        return Err(refused(StatusCode::BAD_REQUEST, "malformed"));
    };
    let _turn = take_turn(&client).await?;
    let language = Language::from_code(&language).unwrap_or(Language::ENGLISH);
    let write = |room: Option<&Room>| {
        let games = [false, true].into_iter().find_map(|is_screen| room?.standings(&token.key(is_screen)))?;
        Some(app::spreadsheet(games, language, decimal_comma))
    };
    let text = endpoints.rooms.look(code, &client, write).await.ok_or_else(unavailable)?;
    let text = text.ok_or_else(|| refused(StatusCode::FORBIDDEN, "not_host"))?;
    Ok(([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], text).into_response())
}

fn unavailable() -> Response {
    refused(StatusCode::SERVICE_UNAVAILABLE, "unavailable")
}

#[derive(Deserialize)]
pub(super) struct Site {
    /// Behind a proxy, only the page knows it.
    origin: String,
}

/// It doesn't look the room up, and so is no way to try codes.
pub(super) async fn qr_code(
    Path(code): Path<Code>,
    Query(Site { origin }): Query<Site>,
    client: Client,
) -> Result<Response, Response> {
    let _turn = take_turn(&client).await?;
    let site =
        Url::parse(&origin).ok().filter(|url| url.origin().is_tuple() && origin.len() <= LONGEST_ORIGIN);
    let Some(picture) =
        site.and_then(|site| app::qr::draw(&(site.origin().ascii_serialization() + &code.path())))
    else {
        return Err(refused(StatusCode::BAD_REQUEST, "malformed"));
    };
    let headers =
        [(header::CONTENT_TYPE, "image/svg+xml"), (header::CACHE_CONTROL, "private, max-age=86400")];
    Ok((headers, picture.svg()).into_response())
}
