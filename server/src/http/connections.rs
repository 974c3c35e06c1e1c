//! Accepts connections, and bounds what each can hold. `axum::serve` would wait for ever on a client
//! that never ends its headers or never reads.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use axum::Router;
use axum::extract::{ConnectInfo, Request};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket};
use tokio_io_timeout::TimeoutWriter;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower::ServiceExt;

use super::crowd::{Crowd, Place};
use crate::config::Connections;

/// For the database and the relay, so that no crowd of visitors can keep feedback from either.
const SPARE_FILES: u64 = 100;
/// With the usual 128, some of a burst of connections would have to try again a second later.
const BACKLOG: u32 = 4096;
const LARGEST_HEAD: usize = 32 * 1024;
/// A connection that isn't a player's can hold far more memory. So they have this many places, or a third of all.
const VISITORS: usize = 4096;
/// Players leave one place in this many free, so that pages are still served.
const ONE_FREE_IN: usize = 32;

pub fn listen(address: SocketAddr, flag: &str) -> Result<TcpListener> {
    let listen = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(true)?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    listen().map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            anyhow!("{address} is already in use, so stop what holds that port or choose another with {flag}")
        }
        _ => anyhow!("can't listen on {address} (see {flag}): {error}"),
    })
}

/// Serves until stopped, and then finishes the requests that are under way.
pub async fn serve(listener: TcpListener, router: Router, limits: Connections, stop: CancellationToken) {
    let connections = TaskTracker::new();
    let places = most_connections(limits.max_connections);
    let crowd = Crowd::sharing(places, places - places.div_ceil(ONE_FREE_IN), VISITORS.max(places / 3));
    let mut http = http1::Builder::new();
    // hyper counts the wait between two requests as reading headers.
    http.timer(TokioTimer::new()).header_read_timeout(limits.idle_timeout).max_buf_size(LARGEST_HEAD);

    while let Some(accepted) = stop.run_until_cancelled(listener.accept()).await {
        let (stream, peer) = match accepted {
            Ok(accepted) => accepted,
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => continue,
            Err(error) => {
                // Usually out of file descriptors.
                tracing::warn!(%error, "can't accept a connection");
                crowd.dismiss_quietest();
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        let _ = stream.set_nodelay(true);
        // Or the kernel would hold megabytes for each client that has stopped reading.
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&stream).set_tcp_notsent_lowat(32 * 1024);
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(limits.request_timeout));

        let place = Arc::new(crowd.enter().await);
        let service = router.clone().map_request({
            let place = place.clone();
            move |mut request: Request<Incoming>| {
                place.hear();
                request.extensions_mut().insert(ConnectInfo(peer));
                // A WebSocket keeps its connection's place.
                request.extensions_mut().insert(place.clone());
                request
            }
        });
        let connection =
            http.serve_connection(TokioIo::new(Box::pin(stream)), TowerToHyperService::new(service));
        let (connection, stop) = (connection.with_upgrades(), stop.clone());
        let served = async move {
            let mut connection = std::pin::pin!(connection);
            if stop.run_until_cancelled(connection.as_mut()).await.is_none() {
                connection.as_mut().graceful_shutdown();
                _ = connection.await;
            }
        };
        connections.spawn(async move {
            tokio::select! {
                _ = served => {}
                _ = place.until_dismissed(stays_silent(&place, limits.request_timeout)) => {}
            }
        });
    }
    drop(listener);
    connections.close();
    connections.wait().await;
}

/// Ends only if no request comes in time.
async fn stays_silent(place: &Place, timeout: Duration) {
    tokio::time::sleep(timeout).await;
    if place.was_heard() {
        std::future::pending().await
    }
}

/// Raises the limit on open files as far as the system allows, and stays within it.
fn most_connections(wanted: u32) -> usize {
    let files = rlimit::increase_nofile_limit(u64::MAX).or_else(|_| rlimit::Resource::NOFILE.get_soft());
    let possible = files.map_or(u64::MAX, |files| files - SPARE_FILES.min(files / 2));
    if possible < wanted.into() {
        tracing::warn!(connections = possible, "the limit on open files allows fewer than --max-connections");
    }
    possible.min(wanted.into()) as usize
}
