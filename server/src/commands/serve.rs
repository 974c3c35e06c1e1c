//! `parlour serve`

use std::io::{ErrorKind, IsTerminal};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use crate::config::{Limits, LogFormat, Serve, Shared};
use crate::http::{self, Bundle, Desk, Pages};
use crate::mail::{Courier, worker::Worker};
use crate::outbox::{Database, SharedDatabase};

/// For requests and mail under way. Mail that is cut off stays in the outbox.
const SHUTDOWN_DEADLINE: Duration = Duration::from_secs(5);

pub async fn run(shared: &Shared, options: &Serve) -> Result<()> {
    let site = options.site()?;
    let courier = shared.mail()?.map(Courier::new).transpose()?.map(Arc::new);
    let bundle = Bundle::find(options.site_dir.as_deref())?;
    let listener = listen(options.listen).await?;
    let data_dir = std::path::absolute(shared.data_dir()?)?;
    let database = SharedDatabase::new(Database::open(&data_dir)?);
    start_log(options.log_format);

    let (new_mail, stop) = (Arc::new(Notify::new()), CancellationToken::new());
    let limits = Limits { no_receipts: options.limits.no_receipts || courier.is_none(), ..options.limits };
    let desk = Desk::new(database.clone(), limits, new_mail.clone());
    let pages = Pages::render(&bundle, site.clone()).await;
    let timeout = Duration::from_secs(options.request_timeout.into());
    let gate =
        http::Gate { public_url: site.public_url, trusted_proxies: options.trusted_proxies as usize, limits };
    let router = http::router(&bundle, pages, desk, gate, timeout);

    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    if courier.is_none() {
        println!(
            "No SMTP server is set (--smtp-url), so feedback is stored and not mailed. \
             Read it with: parlour feedback list --data-dir '{}'",
            data_dir.display()
        );
    }
    println!("Parlour is serving at http://{}", listener.local_addr()?);

    let web = tokio::spawn(http::serve(listener, router, timeout, stop.clone()));
    let mail =
        courier.map(|courier| tokio::spawn(Worker { database, courier, new_mail, stop: stop.clone() }.run()));
    tokio::select! {
        _ = interrupt.recv() => {}
        _ = terminate.recv() => {}
    }

    tracing::info!("shutting down");
    stop.cancel();
    let finished = futures::future::join_all([web].into_iter().chain(mail));
    if tokio::time::timeout(SHUTDOWN_DEADLINE, finished).await.is_err() {
        tracing::warn!("stopped at the deadline, with work unfinished");
    }
    Ok(())
}

async fn listen(address: SocketAddr) -> Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "{address} is already in use, so stop what holds that port or choose another with --listen"
        ),
        _ => anyhow!("can't listen on {address} (see --listen): {error}"),
    })
}

fn start_log(format: LogFormat) {
    let log = tracing_subscriber::fmt().with_writer(std::io::stderr).with_target(false);
    match format {
        LogFormat::Text => log.with_ansi(std::io::stderr().is_terminal()).init(),
        LogFormat::Json => log.json().flatten_event(true).init(),
    }
}
