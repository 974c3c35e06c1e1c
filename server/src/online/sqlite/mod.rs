//! Rooms in `rooms.sqlite3`.

mod file;
mod repair;
#[cfg(test)]
mod tests;
mod worker;

use std::path::{Path, PathBuf};
use std::time::Duration;

use rooms::{Code, ServerId};
use rusqlite::{Connection, OptionalExtension, Params, Result, params};

use self::worker::{Access, Worker};
use super::store::{Added, Answer, Commit, Found, MOST_REMEMBERED, Store, Stored};
use crate::set_aside::{self, DAMAGED};
use crate::time::{Seconds, now};

const FILE: &str = "rooms.sqlite3";

#[derive(Clone)]
pub struct Sqlite {
    path: PathBuf,
    worker: Worker,
}

impl Sqlite {
    /// The only one.
    pub const SERVER: ServerId = 0;

    /// The file is made along with the first room, and replaced if it turns out to be damaged.
    pub fn for_server(folder: &Path) -> Self {
        Self { path: folder.join(FILE), worker: Worker::start(folder.join(FILE), true) }
    }

    /// It repairs nothing, since a server may have the file open.
    pub fn for_command(folder: &Path) -> Self {
        Self { path: folder.join(FILE), worker: Worker::start(folder.join(FILE), false) }
    }
}

fn read_codes(database: &Connection, sql: &str, values: impl Params) -> Result<Vec<Code>> {
    let mut query = database.prepare(sql)?;
    let codes = query.query_map(values, |row| Ok(row.get::<_, String>(0)?.parse().ok()))?;
    codes.filter_map(Result::transpose).collect()
}

/// `None` unless the room is there, and not erased.
fn latest_version(database: &Connection, code: &str) -> Result<Option<i64>> {
    let mut query = database.prepare_cached(
        "SELECT max(version, coalesce((SELECT max(version) FROM step WHERE code = ?1), 0))
         FROM room WHERE code = ?1 AND state IS NOT NULL",
    )?;
    query.query_row([code], |row| row.get(0)).optional()
}

fn load(database: &Connection, code: &str, known: Option<i64>) -> Result<Found> {
    let Some(version) = latest_version(database, code)? else {
        let is_erased = database.prepare_cached("SELECT 1 FROM room WHERE code = ?")?.exists([code])?;
        return Ok(if is_erased { Found::Erased } else { Found::Nothing });
    };
    let steps_after = |version: i64| -> Result<Vec<String>> {
        let mut query = database
            .prepare_cached("SELECT step FROM step WHERE code = ? AND version > ? ORDER BY version")?;
        query.query_map((code, version), |row| row.get(0))?.collect()
    };
    let (snapshot, steps) = match known.map(|known| (version - known, steps_after(known))) {
        Some((behind, Ok(steps))) if steps.len() as i64 == behind => (None, steps),
        _ => {
            let mut query = database.prepare_cached("SELECT version, state FROM room WHERE code = ?")?;
            let (taken_at, snapshot) = query.query_row([code], |row| Ok((row.get(0)?, row.get(1)?)))?;
            (Some(snapshot), steps_after(taken_at)?)
        }
    };
    let mut times = database.prepare_cached(
        "SELECT used_at, coalesce((SELECT taken_at FROM step WHERE code = ?1 ORDER BY version DESC), used_at)
         FROM room WHERE code = ?1",
    )?;
    let (used_at, changed_at) = times.query_row([code], |row| Ok((row.get(0)?, row.get(1)?)))?;
    let (version, age, running_servers) = (version as u64, Duration::ZERO, vec![Sqlite::SERVER]);
    Ok(Found::Room(Stored { version, snapshot, steps, used_at, changed_at, age, running_servers }))
}

fn commit(database: &Connection, commit: &Commit) -> Result<bool> {
    let Commit { code, version, step, snapshot, used_at, .. } = commit;
    let (code, next) = (code.to_string(), *version as i64 + 1);
    if latest_version(database, &code)? != Some(next - 1) {
        return Ok(false);
    }
    let run = |sql, values: &[&dyn rusqlite::ToSql]| database.prepare_cached(sql)?.execute(values);
    if let Some(step) = step {
        run("INSERT INTO step VALUES (?, ?, ?, ?)", params![code, next, now(), step])?;
    }
    if let Some(snapshot) = snapshot {
        run("UPDATE room SET version = ?, state = ? WHERE code = ?", params![next, snapshot, code])?;
        run("DELETE FROM step WHERE code = ? AND version <= ?", params![code, next - commit.steps_kept()])?;
    }
    if let Some(used_at) = used_at {
        run("UPDATE room SET used_at = ? WHERE code = ?", params![used_at, code])?;
    }
    Ok(true)
}

fn erase_idle(database: &Connection, since: Seconds) -> Result<Vec<Code>> {
    database.execute(
        "DELETE FROM room WHERE code IN (
             SELECT code FROM room WHERE state IS NULL ORDER BY used_at DESC, code LIMIT -1 OFFSET ?1)",
        [MOST_REMEMBERED],
    )?;
    database.execute(
        "DELETE FROM step WHERE code IN (SELECT code FROM room WHERE state IS NOT NULL AND used_at < ?1)",
        [since],
    )?;
    // As new rows, since an update would leave each alone in a page.
    let erase = "REPLACE INTO room SELECT code, version, used_at, NULL FROM room
                 WHERE state IS NOT NULL AND used_at < ?1 RETURNING code";
    read_codes(database, erase, [since])
}

impl Store for Sqlite {
    fn add(&self, code: Code, snapshot: String, most: u32) -> Answer<Added> {
        self.worker.ask(Access::Write, move |database| {
            if database.query_row(
                "SELECT count(*) >= ?1 FROM room WHERE state IS NOT NULL",
                [most],
                |row| row.get(0),
            )? {
                return Ok(Added::TooMany);
            }
            let added = database.execute(
                "INSERT OR IGNORE INTO room VALUES (?1, 0, ?2, ?3)",
                params![code.to_string(), now(), snapshot],
            )?;
            Ok(if added == 1 { Added::Yes } else { Added::CodeTaken })
        })
    }

    fn load(&self, code: Code, known: Option<u64>) -> Answer<Found> {
        if !self.path.exists() {
            return Box::pin(async { Ok(Found::Nothing) });
        }
        self.worker.ask(Access::Read, move |database| {
            // A command reads while a server writes.
            let moment = database.unchecked_transaction()?;
            load(&moment, &code.to_string(), known.map(|known| known as i64))
        })
    }

    fn commit(&self, wanted: Commit) -> Answer<bool> {
        self.worker.ask(Access::Write, move |database| commit(database, &wanted))
    }

    fn codes(&self) -> Answer<Vec<Code>> {
        if !self.path.exists() {
            return Box::pin(async { Ok(Vec::new()) });
        }
        self.worker.ask(Access::Read, |database| {
            read_codes(database, "SELECT code FROM room WHERE state IS NOT NULL", [])
        })
    }

    fn erase_idle(&self, since: Seconds) -> Answer<Vec<Code>> {
        let this = self.clone();
        Box::pin(async move {
            let mut codes = Vec::new();
            if this.path.exists() {
                codes = this.worker.ask(Access::Write, move |database| erase_idle(database, since)).await?;
                // Or their names would stay in the write-ahead log. If a reader is in the way, the next sweep does it.
                this.worker.ask(Access::Read, file::empty_the_log).await?;
            }
            if let Err(error) = repair::empty_damaged_files(&this.path, since) {
                tracing::warn!(%error, "can't erase the names in a damaged database of rooms");
            }
            Ok(codes)
        })
    }

    fn has_met_damage(&self) -> bool {
        !set_aside::kept(&self.path, DAMAGED).is_empty()
    }
}
