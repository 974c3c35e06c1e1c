//! The web server: which handler answers what, and what wraps them all.

mod bundle;
mod client;
mod connections;
mod crowd;
mod edition;
mod feedback;
mod limited_outbox;
mod monitor;
mod offline;
mod pages;
mod renderer;
mod resource;
mod room_socket;
mod rooms;
mod security;
mod vitals;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::{StatusCode, header};
use axum::middleware::{map_request_with_state, map_response_with_state};
use axum::response::Redirect;
use axum::routing::{get, post};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::CorsLayer;
use tower_http::timeout::TimeoutLayer;

pub use bundle::Bundle;
pub use client::ClientPolicy;
pub use connections::{listen, serve};
use crowd::Crowd;
pub use limited_outbox::LimitedOutbox;
pub use monitor::Monitor;
pub use pages::Pages;
pub use rooms::RoomEndpoints;
pub use vitals::Vitals;

pub fn health_routes(monitor: Monitor, vitals: Arc<Vitals>) -> Router {
    Router::new()
        .route("/healthz", get(([(header::CACHE_CONTROL, "no-store")], "ok\n")))
        .route("/healthz/feedback", get(monitor::report).with_state(Arc::new(monitor)))
        .route("/readyz", get(vitals::readiness).with_state(vitals))
}

pub fn router(
    bundle: &Bundle,
    pages: Pages,
    outbox: LimitedOutbox,
    health: Router,
    clients: ClientPolicy,
    rooms: Option<Arc<RoomEndpoints>>,
    timeout: Duration,
) -> Router {
    let headers = security::headers(&pages, clients.public_url.as_deref());
    let pages = Arc::new(pages);
    let endpoint = feedback::Endpoint {
        outbox: Arc::new(outbox),
        clients: Arc::new(clients.clone()),
        pages: pages.clone(),
        large_bodies: Crowd::new(feedback::MOST_LARGE_BODIES),
    };
    let routes = health
        .route("/favicon.ico", get(Redirect::to("/pictures/icon-192.png")))
        .route("/api/feedback", post(feedback::receive).get(feedback::back_to_form).with_state(endpoint))
        .merge(rooms.map(room_routes).unwrap_or_default())
        .merge(if bundle::is_developing() { bundle.live_routes() } else { Router::new() })
        .fallback_service(get(pages::show).with_state(pages))
        .layer(map_request_with_state(clients, client::note_page_origin));
    guarded(routes, timeout).layer(map_response_with_state(Arc::new(headers), security::add))
}

fn room_routes(endpoints: Arc<RoomEndpoints>) -> Router {
    let is_open_to_all = endpoints.clients.limits.allow_any_origin;
    let routes = Router::new()
        .route("/api/rooms", post(rooms::make))
        .route("/api/rooms/{code}/results", post(rooms::results))
        .route("/api/rooms/{code}/results.csv", post(rooms::spreadsheet))
        .layer(DefaultBodyLimit::max(::rooms::LARGEST_MESSAGE))
        .route("/api/rooms/{code}/socket", get(room_socket::accept))
        .route("/api/rooms/{code}/qr", get(rooms::qr_code))
        .with_state(endpoints);
    // Or another site's page could make a room, and not read its code.
    if is_open_to_all { routes.layer(CorsLayer::permissive()) } else { routes }
}

fn guarded(routes: Router, timeout: Duration) -> Router {
    routes
        .layer(TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, timeout))
        .layer(CatchPanicLayer::new())
}

#[cfg(test)]
mod tests {
    use axum::body::Body;
    use axum::http::Request;
    use tower::ServiceExt;

    use super::*;

    #[tokio::test]
    async fn a_panic_fails_its_own_request_and_no_other() {
        async fn broken() -> &'static str {
            panic!("a bug")
        }
        let routes = Router::new().route("/broken", get(broken)).route("/fine", get("fine"));
        let router = guarded(routes, Duration::from_secs(60));
        for (path, status) in [("/broken", 500), ("/fine", 200)] {
            let response = router.clone().oneshot(Request::get(path).body(Body::empty()).unwrap()).await;
            assert_eq!(response.unwrap().status(), status);
        }
    }
}
