//! Rooms in PostgreSQL. Every write is one statement, so a server that freezes holds no lock.

use std::time::{Duration, Instant};

use rooms::{Code, ServerId};
use tokio::sync::{mpsc, oneshot};
use tokio_postgres::Row;

use super::pacing::Pacing;
use super::store::{Added, Answer, Commit, Found, MOST_REMEMBERED, Notice, Store, Stored};
use crate::fault::Fault;
use crate::postgres::Postgres;
use crate::time::{Seconds, now};

const MOST_COMMITS_TOGETHER: usize = 256;

type Waiting = (Commit, oneshot::Sender<Result<Option<Commit>, Fault>>);

pub struct PostgresRooms {
    database: Postgres,
    plain_steps: mpsc::UnboundedSender<Waiting>,
}

impl PostgresRooms {
    pub fn start(database: Postgres) -> Self {
        let (plain_steps, queue) = mpsc::unbounded_channel();
        tokio::spawn(commit_together(database.clone(), queue));
        Self { database, plain_steps }
    }
}

/// A statement costs far more than a row, so one takes all the steps that came while the last was under way. It
/// waits for no lock, or one room could hold up the rest. What it doesn't store goes back, to be tried alone.
async fn commit_together(database: Postgres, mut queue: mpsc::UnboundedReceiver<Waiting>) {
    const COMMIT: &str = "
        WITH wanted AS (
                SELECT * FROM unnest($1::text[], $2::bigint[], $3::text[], $4::integer[], $5::text[], $6::bigint[])
                WITH ORDINALITY AS wanted (code, version, step, by, servers, used_at, place)),
            free AS (SELECT code FROM room WHERE code = ANY ($1) FOR NO KEY UPDATE SKIP LOCKED),
            moved AS (
                UPDATE room SET version = room.version + 1, tail = tail + 1, servers = wanted.servers::integer[],
                                used_at = coalesce(wanted.used_at, room.used_at), changed_at = now()
                FROM wanted JOIN free USING (code)
                WHERE room.code = wanted.code AND room.version = wanted.version AND by IN (SELECT id FROM running_server)
                RETURNING room.code, room.version, step, place),
            added AS (INSERT INTO step SELECT code, version, step FROM moved)
        SELECT place FROM moved";
    let (mut batch, mut pacing) = (Vec::new(), Pacing::new(Instant::now()));
    while queue.recv_many(&mut batch, MOST_COMMITS_TOGETHER).await > 0 {
        pacing.note_commit(batch.len(), Instant::now());
        let commits = || batch.iter().map(|(commit, _): &Waiting| commit);
        let (codes, versions, steps, by, servers, used_at): (Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>) =
            commits()
                .map(|one| {
                    (
                        one.code.to_string(),
                        one.version as i64,
                        &one.step,
                        one.by,
                        as_array(&one.servers),
                        one.used_at,
                    )
                })
                .collect();
        let rows = database.query(COMMIT, &[&codes, &versions, &steps, &by, &servers, &used_at]).await;
        let stored = rows.map(|rows| rows.iter().map(|row| row.get(0)).collect::<Vec<i64>>());
        for (place, (commit, reply)) in (1..).zip(batch.drain(..)) {
            _ = reply.send(match &stored {
                Ok(stored) => Ok((!stored.contains(&place)).then_some(commit)),
                Err(fault) => Err(fault.clone()),
            });
        }
        // Even a sleep of nothing lasts until the timer's next tick.
        if let Some(wait) = Some(pacing.wait(Instant::now())).filter(|wait| !wait.is_zero()) {
            tokio::time::sleep(wait).await;
        }
    }
}

/// As text, since an array can't hold arrays of different lengths.
fn as_array(servers: &[ServerId]) -> String {
    format!("{{{}}}", servers.iter().map(ToString::to_string).collect::<Vec<_>>().join(","))
}

async fn commit_alone(database: &Postgres, commit: Commit) -> Result<bool, Fault> {
    const COMMIT: &str = "
        WITH moved AS (
                UPDATE room SET version = version + 1, state = coalesce($4, state), servers = $6, changed_at = now(),
                                tail = CASE WHEN $4 IS NULL THEN tail + 1 ELSE 0 END, used_at = coalesce($5, used_at)
                WHERE code = $1 AND version = $2 AND $7 IN (SELECT id FROM running_server) RETURNING version, tail),
            added AS (INSERT INTO step SELECT $1, version, $3::text FROM moved WHERE $3 IS NOT NULL),
            dropped AS (DELETE FROM step USING moved WHERE tail = 0 AND code = $1 AND step.version <= moved.version - $8)
        SELECT FROM moved";
    let kept = commit.steps_kept();
    let Commit { code, version, step, snapshot, used_at, by, servers } = commit;
    let (code, version) = (code.to_string(), version as i64);
    let rows =
        database.query(COMMIT, &[&code, &version, &step, &snapshot, &used_at, &servers, &by, &kept]).await?;
    Ok(!rows.is_empty())
}

/// The server's own, so that it hears only of its own rooms.
pub(super) fn channel(server: ServerId) -> String {
    format!("parlour_{server}")
}

pub(super) fn read_codes(rows: &[Row]) -> Vec<Code> {
    rows.iter().filter_map(|row| row.get::<_, &str>(0).parse().ok()).collect()
}

impl Store for PostgresRooms {
    fn add(&self, code: Code, snapshot: String, most: u32) -> Answer<Added> {
        const ADD: &str = "
            WITH space AS (SELECT count(*) < $4 AS is_left FROM room),
                 added AS (INSERT INTO room (code, used_at, state) SELECT $1, $2, $3 FROM space WHERE is_left
                           ON CONFLICT DO NOTHING RETURNING code)
            SELECT is_left, EXISTS (SELECT FROM added) FROM space";
        let database = self.database.clone();
        Box::pin(async move {
            let rows = database.query(ADD, &[&code.to_string(), &now(), &snapshot, &i64::from(most)]).await?;
            Ok(match (rows[0].get(0), rows[0].get(1)) {
                (false, _) => Added::TooMany,
                (true, false) => Added::CodeTaken,
                (true, true) => Added::Yes,
            })
        })
    }

    fn load(&self, code: Code, known: Option<u64>) -> Answer<Found> {
        const LOAD: &str = "
            SELECT version, CASE WHEN leads_on IS NOT TRUE THEN state END,
                   ARRAY(SELECT step FROM step WHERE code = $1
                         AND step.version > CASE WHEN leads_on THEN $2 ELSE room.version - tail END ORDER BY step.version),
                   used_at, extract(epoch FROM changed_at)::bigint, ARRAY(SELECT id FROM running_server),
                   extract(epoch FROM greatest(
                       (SELECT max(beat_at) FROM server WHERE id = ANY (servers)) - changed_at, '0'))::float8
            FROM room, LATERAL (
                SELECT count(*) = room.version - $2::bigint AS leads_on FROM step WHERE code = $1 AND step.version > $2
            ) AS known WHERE code = $1";
        let (database, code, known) =
            (self.database.clone(), code.to_string(), known.map(|known| known as i64));
        Box::pin(async move {
            if let Some(row) = database.query(LOAD, &[&code, &known]).await?.first() {
                return Ok(Found::Room(Stored {
                    version: row.get::<_, i64>(0) as u64,
                    snapshot: row.get(1),
                    steps: row.get(2),
                    used_at: row.get(3),
                    changed_at: row.get(4),
                    running_servers: row.get(5),
                    age: Duration::from_secs_f64(row.get(6)),
                }));
            }
            let erased = database.query("SELECT FROM erased_room WHERE code = $1", &[&code]).await?;
            Ok(if erased.is_empty() { Found::Nothing } else { Found::Erased })
        })
    }

    fn commit(&self, commit: Commit) -> Answer<bool> {
        let (database, plain_steps) = (self.database.clone(), self.plain_steps.clone());
        Box::pin(async move {
            if commit.snapshot.is_some() {
                return commit_alone(&database, commit).await;
            }
            let (reply, answer) = oneshot::channel();
            _ = plain_steps.send((commit, reply));
            match answer.await.map_err(|_| Fault::Away("its task has ended".into()))?? {
                Some(left_over) => commit_alone(&database, left_over).await,
                None => Ok(true),
            }
        })
    }

    fn erase_idle(&self, idle_since: Seconds) -> Answer<Vec<Code>> {
        const FORGET: &str = "
            DELETE FROM erased_room WHERE code IN (
                SELECT code FROM erased_room ORDER BY used_at DESC, code OFFSET $1)";
        // Rooms that another server's sweep holds are left to it.
        const ERASE: &str = "
            WITH idle AS (DELETE FROM room WHERE code IN (SELECT code FROM room WHERE used_at < $1 FOR UPDATE SKIP LOCKED)
                          RETURNING code, used_at)
            INSERT INTO erased_room SELECT * FROM idle
            ON CONFLICT (code) DO UPDATE SET used_at = excluded.used_at RETURNING code";
        let database = self.database.clone();
        Box::pin(async move {
            database.query(FORGET, &[&MOST_REMEMBERED]).await?;
            Ok(read_codes(&database.query(ERASE, &[&idle_since]).await?))
        })
    }

    fn codes(&self) -> Answer<Vec<Code>> {
        let database = self.database.clone();
        Box::pin(async move { Ok(read_codes(&database.query("SELECT code FROM room", &[]).await?)) })
    }

    /// Apart from the commit: inside it, NOTIFY's global lock would be held while the disk syncs.
    fn notify(&self, servers: Vec<ServerId>, code: Code, notice: Notice) {
        const NOTIFY: &str = "SELECT pg_notify(channel, $2) FROM unnest($1::text[]) AS channel";
        let channels: Vec<_> = servers.into_iter().map(channel).collect();
        let (database, payload) =
            (self.database.clone(), serde_json::to_string(&(code, notice)).expect("plain data"));
        tokio::spawn(async move { _ = database.query(NOTIFY, &[&channels, &payload]).await });
    }
}
