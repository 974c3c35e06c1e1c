//! Rooms in PostgreSQL. Every write is one statement, so a server that freezes holds no lock.

use std::time::Duration;

use rooms::{Code, ServerId};
use tokio_postgres::Row;

use super::store::{Added, Answer, Commit, Found, MOST_REMEMBERED, Notice, Store, Stored};
use crate::postgres::Postgres;
use crate::time::{Seconds, now};

/// The server's own, so that it hears only of its own rooms.
pub(super) fn channel(server: ServerId) -> String {
    format!("parlour_{server}")
}

pub(super) fn read_codes(rows: &[Row]) -> Vec<Code> {
    rows.iter().filter_map(|row| row.get::<_, &str>(0).parse().ok()).collect()
}

impl Store for Postgres {
    fn add(&self, code: Code, state: String, most: u32) -> Answer<Added> {
        const ADD: &str = "
            WITH space AS (SELECT count(*) < $4 AS is_left FROM room),
                 added AS (INSERT INTO room (code, used_at, state) SELECT $1, $2, $3 FROM space WHERE is_left
                           ON CONFLICT DO NOTHING RETURNING code)
            SELECT is_left, EXISTS (SELECT FROM added) FROM space";
        let this = self.clone();
        Box::pin(async move {
            let rows = this.query(ADD, &[&code.to_string(), &now(), &state, &i64::from(most)]).await?;
            Ok(match (rows[0].get(0), rows[0].get(1)) {
                (false, _) => Added::TooMany,
                (true, false) => Added::CodeTaken,
                (true, true) => Added::Yes,
            })
        })
    }

    fn load(&self, code: Code) -> Answer<Found> {
        const LOAD: &str = "
            SELECT version, state, ARRAY(SELECT id FROM running_server), extract(epoch FROM greatest(
                       (SELECT max(beat_at) FROM server WHERE id = ANY (servers)) - changed_at, '0'))::float8
            FROM room WHERE code = $1";
        let (this, code) = (self.clone(), code.to_string());
        Box::pin(async move {
            if let Some(row) = this.query(LOAD, &[&code]).await?.first() {
                let (version, age) = (row.get::<_, i64>(0) as u64, Duration::from_secs_f64(row.get(3)));
                return Ok(Found::Room(Stored {
                    version,
                    state: row.get(1),
                    running_servers: row.get(2),
                    age,
                }));
            }
            let erased = this.query("SELECT FROM erased_room WHERE code = $1", &[&code]).await?;
            Ok(if erased.is_empty() { Found::Nothing } else { Found::Erased })
        })
    }

    fn commit(&self, Commit { code, version, state, used_at, by, servers }: Commit) -> Answer<bool> {
        const COMMIT: &str = "
            UPDATE room SET version = version + 1, state = $3, used_at = coalesce($4, used_at), servers = $5,
                            changed_at = now()
            WHERE code = $1 AND version = $2 AND EXISTS (SELECT FROM running_server WHERE id = $6) RETURNING 1";
        let (this, code, version) = (self.clone(), code.to_string(), version as i64);
        Box::pin(async move {
            Ok(!this.query(COMMIT, &[&code, &version, &state, &used_at, &servers, &by]).await?.is_empty())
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
        let this = self.clone();
        Box::pin(async move {
            this.query(FORGET, &[&MOST_REMEMBERED]).await?;
            Ok(read_codes(&this.query(ERASE, &[&idle_since]).await?))
        })
    }

    fn codes(&self) -> Answer<Vec<Code>> {
        let this = self.clone();
        Box::pin(async move { Ok(read_codes(&this.query("SELECT code FROM room", &[]).await?)) })
    }

    /// Apart from the commit: inside it, NOTIFY's global lock would be held while the disk syncs.
    fn notify(&self, servers: Vec<ServerId>, code: Code, notice: Notice) {
        const NOTIFY: &str = "SELECT pg_notify(channel, $2) FROM unnest($1::text[]) AS channel";
        let channels: Vec<_> = servers.into_iter().map(channel).collect();
        let (this, payload) = (self.clone(), serde_json::to_string(&(code, notice)).expect("plain data"));
        tokio::spawn(async move { _ = this.query(NOTIFY, &[&channels, &payload]).await });
    }
}
