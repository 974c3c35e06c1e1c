//! This server among those that share PostgreSQL: its heartbeat, and hearing of the others' changes.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use rooms::ServerId;
use tokio::sync::mpsc;
use tokio::time::{MissedTickBehavior, interval, sleep};
use tokio_postgres::Client;

use super::postgres::{channel, read_codes};
use super::{Mail, Rooms};
use crate::fault::Fault;
use crate::log::warn_seldom;
use crate::postgres::{Postgres, in_time};

/// The schema's `running_server` allows five of these.
const HEARTBEAT: Duration = Duration::from_secs(1);
const BETWEEN_TRIES: Duration = Duration::from_millis(250);

/// Returns once the server is counted as running, and keeps it so from then on.
pub async fn attend(rooms: &Arc<Rooms>, database: Postgres) -> Result<(), Fault> {
    let (mut session, rooms) = (Session::begin(rooms, &database, None).await?, rooms.clone());
    tokio::spawn(async move {
        loop {
            let Err(fault) = session.keep_up(&rooms).await;
            tracing::error!(%fault, "rooms wait for the database");
            rooms.server.send_replace(None);
            database.close_idle_connections();
            rooms.versions().into_iter().for_each(|(code, _)| rooms.post(code, Mail::Lost));
            session = loop {
                match Session::begin(&rooms, &database, Some(session.server)).await {
                    Ok(session) => break session,
                    Err(fault) => {
                        warn_seldom!(%fault, "rooms still wait for the database");
                        sleep(BETWEEN_TRIES).await;
                    }
                }
            };
            tracing::info!("rooms go on");
        }
    });
    Ok(())
}

struct Session {
    server: ServerId,
    client: Client,
    notices: mpsc::UnboundedReceiver<String>,
}

impl Session {
    /// Under a new id, so that everyone takes the `earlier` one's sockets for closed.
    async fn begin(rooms: &Rooms, database: &Postgres, earlier: Option<ServerId>) -> Result<Self, Fault> {
        let (client, notices) = database.listener().await?;
        let enrol = "WITH gone AS (DELETE FROM server WHERE id = $1 OR beat_at < now() - interval '1 day')
                     INSERT INTO server DEFAULT VALUES RETURNING id";
        let server = in_time(client.query_one(enrol, &[&earlier])).await?.get(0);
        in_time(client.batch_execute(&format!("LISTEN {}", channel(server)))).await?;
        rooms.server.send_replace(Some(server));
        Ok(Self { server, client, notices })
    }

    async fn keep_up(&mut self, rooms: &Rooms) -> Result<Infallible, Fault> {
        let listen = async {
            while let Some(payload) = self.notices.recv().await {
                // A later release may have more to say.
                if let Ok((code, notice)) = serde_json::from_str(&payload) {
                    rooms.post(code, Mail::Notice(notice));
                }
            }
            Err(Fault::Away("the connection was closed".into()))
        };
        tokio::select! {
            lost = listen => lost,
            lost = beat(&self.client, self.server, rooms) => lost,
        }
    }
}

/// A notice is only a hint, and a killed server sends none. So each beat also looks for rooms that are out of date.
async fn beat(client: &Client, server: ServerId, rooms: &Rooms) -> Result<Infallible, Fault> {
    const BEAT: &str = "UPDATE running_server SET beat_at = now() WHERE id = $1";
    const OUT_OF_DATE: &str = "
        SELECT code FROM unnest($1::text[], $2::bigint[]) AS own (code, version) LEFT JOIN room USING (code)
        WHERE room.version IS DISTINCT FROM own.version OR NOT servers <@ ARRAY(SELECT id FROM running_server)";
    let mut beats = interval(HEARTBEAT);
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        beats.tick().await;
        if in_time(client.execute(BEAT, &[&server])).await? == 0 {
            return Err(Fault::Away("this server was silent for so long that it counts as stopped".into()));
        }
        let (codes, versions): (Vec<_>, Vec<_>) =
            rooms.versions().into_iter().map(|(code, version)| (code.to_string(), version as i64)).unzip();
        let out_of_date = in_time(client.query(OUT_OF_DATE, &[&codes, &versions])).await?;
        read_codes(&out_of_date).into_iter().for_each(|code| rooms.post(code, Mail::LookAgain));
    }
}
