//! `parlour serve`

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use crate::config::{Connections, Limits, RoomLimits, Serve, Shared};
use crate::home_network::HomeNetwork;
use crate::http::{self, Bundle, LimitedOutbox, Monitor, Pages, RoomEndpoints, Vitals};
use crate::mail::{Courier, worker::Worker};
use crate::metrics::Metrics;
use crate::online::{self, PostgresRooms, Rooms, Sqlite};
use crate::outbox::{FeedbackStore, Folder, SharedDatabase};
use crate::postgres::Postgres;
use crate::{log, terminal, volume};

/// For requests and mail under way. Mail that is cut off stays in the outbox.
const SHUTDOWN_DEADLINE: Duration = Duration::from_secs(5);
const MOST_SCRAPERS: u32 = 16;

struct Storage {
    database: FeedbackStore,
    rooms: Option<Arc<Rooms>>,
    /// By which a command finds it.
    flag: String,
    /// It is in a container, and will go with it.
    is_fleeting: bool,
}

impl Storage {
    async fn open(shared: &Shared, limits: RoomLimits, metrics: &Arc<Metrics>) -> Result<Self> {
        let (has_rooms, lifetime) = (!limits.no_rooms, limits.room_lifetime);
        if let Some(settings) = shared.database()? {
            let database = Postgres::start(&settings).await?;
            let rooms = has_rooms
                .then(|| Rooms::new(PostgresRooms::start(database.clone()), None, lifetime, metrics.clone()));
            if let Some(rooms) = &rooms {
                online::attend(rooms, database.clone()).await?;
            }
            return Ok(Self {
                database: FeedbackStore::Postgres(database),
                rooms,
                flag: "--database-url URL".into(),
                is_fleeting: false,
            });
        }
        let folder = Folder::new(&shared.data_dir()?)?;
        Ok(Self {
            database: FeedbackStore::Sqlite(SharedDatabase::start(folder.clone()).await?),
            rooms: has_rooms.then(|| {
                Rooms::new(Sqlite::for_server(folder.path()), Some(Sqlite::SERVER), lifetime, metrics.clone())
            }),
            flag: format!("--data-dir '{}'", folder.path().display()),
            is_fleeting: shared.in_container && !volume::outlasts_container(folder.path()),
        })
    }
}

pub async fn run(shared: &Shared, options: &Serve) -> Result<()> {
    let mut site = options.site()?;
    let courier = shared.mail()?.map(Courier::new).transpose()?.map(Arc::new);
    let bundle = Bundle::find(options.site_dir.as_deref())?;
    let listener = http::listen(options.listening.address()?, "--listen")?;
    let address = listener.local_addr()?;
    let home = options.listening.home_network.then(|| HomeNetwork::find(address)).transpose()?;
    site.public_url = site.public_url.or(home.as_ref().map(|home| home.url.clone()));
    // At home every phone has a private address, and none of them is a proxy.
    let proxies = options.trusted_proxies.or(home.as_ref().map(|_| 0));
    let metrics_listener =
        options.metrics_listen.map(|address| http::listen(address, "--metrics-listen")).transpose()?;
    let _log = log::start(options.log_format);
    let metrics = Arc::new(Metrics::new());
    let Storage { database, rooms, flag, is_fleeting } =
        Storage::open(shared, options.rooms, &metrics).await?;
    site.takes_no_feedback = is_fleeting && courier.is_none();

    let (new_mail, stop) = (Arc::new(Notify::new()), CancellationToken::new());
    let limits = Limits { no_receipts: options.limits.no_receipts || courier.is_none(), ..options.limits };
    let outbox = LimitedOutbox::new(database.clone(), limits, new_mail.clone(), site.takes_no_feedback);
    let monitor = Monitor::new(database.clone(), rooms.clone(), limits.outbox_limit, courier.is_some());
    let pages = Pages::render(&bundle, site.clone(), !options.rooms.no_rooms).await;
    let clients = http::ClientPolicy::new(site.public_url, proxies, limits);
    let endpoints = rooms.clone().map(|rooms| {
        tokio::spawn(rooms.clone().erase_idle_rooms(stop.clone()));
        RoomEndpoints::new(rooms, clients.clone(), options.rooms, stop.clone())
    });
    let sockets = endpoints.as_ref().map(|endpoints| endpoints.sockets.clone()).unwrap_or_default();
    let vitals = Vitals::new(database.clone(), endpoints.clone(), metrics);
    let (health, timeout) =
        (http::health_routes(monitor, vitals.clone()), options.connections.request_timeout);
    let router = http::router(&bundle, pages, outbox, health, clients, endpoints, timeout);

    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    if shared.ignores_a_database() {
        tracing::info!(
            "DATABASE_URL is ignored, since it may be another program's; to use it, set PARLOUR_DATABASE_URL"
        );
    }
    if is_fleeting {
        tracing::warn!(
            "the data folder is on no volume, so rooms and feedback go with this container; mount one, or set DATABASE_URL"
        );
    }
    if site.takes_no_feedback {
        terminal::say(
            "Feedback is refused until there is a volume, a database or an SMTP server (--smtp-url) to keep it.",
        );
    } else if courier.is_none() {
        terminal::say(&format!(
            "No SMTP server is set (--smtp-url), so feedback is stored and not mailed. \
             Read it with: parlour feedback list {flag}"
        ));
    }
    if let Some(listener) = metrics_listener {
        terminal::say(&format!("Metrics are at http://{}/metrics", listener.local_addr()?));
        let connections = Connections { max_connections: MOST_SCRAPERS, ..options.connections };
        tokio::spawn(http::serve(listener, vitals.metrics_routes(), connections, stop.clone()));
    }
    home.iter().for_each(HomeNetwork::tell);
    terminal::say(&format!("Parlour is serving at http://{address}"));

    let web = tokio::spawn(http::serve(listener, router, options.connections, stop.clone()));
    let mail =
        courier.map(|courier| tokio::spawn(Worker { database, courier, new_mail, stop: stop.clone() }.run()));
    tokio::select! {
        _ = interrupt.recv() => {}
        _ = terminate.recv() => {}
    }

    tracing::info!("shutting down");
    stop.cancel();
    sockets.close();
    let finished = async {
        futures::future::join_all([web].into_iter().chain(mail)).await;
        sockets.wait().await;
        // So that each room has a snapshot, and other servers know at once who has left this one.
        if let Some(rooms) = rooms.filter(|rooms| rooms.server().is_some()) {
            rooms.closed().await;
        }
    };
    if tokio::time::timeout(SHUTDOWN_DEADLINE, finished).await.is_err() {
        tracing::warn!("stopped at the deadline, with work unfinished");
    }
    Ok(())
}
