//! Rooms in `rooms.sqlite3`. One thread has the connection, and commits together all writes that came while the
//! last commit was being synced.

use std::fs::{DirBuilder, File};
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use rooms::{Code, ServerId};
use rusqlite::{Connection, OptionalExtension, Params, TransactionBehavior, params};
use rusqlite_migration::{M, Migrations};
use tokio::sync::oneshot;

use super::store::{Added, Answer, Commit, Found, MOST_REMEMBERED, Store, Stored};
use crate::fault::Fault;
use crate::time::{Seconds, now};

const FILE: &str = "rooms.sqlite3";
/// A released step is never edited: a change to the schema is a new step.
const SCHEMA: &[M] = &[M::up(include_str!("schema-1.sql"))];

/// A sync costs far more than a row. So on a busy server writes wait up to this long for company.
const BETWEEN_COMMITS: Duration = Duration::from_millis(4);

/// Gives the work's result, once it is known whether that was committed.
type Report = Box<dyn FnOnce(Result<(), Fault>)>;
type Work = Box<dyn FnOnce(Result<&Connection, Fault>) -> (Result<(), Fault>, Report) + Send>;

struct Job {
    /// Other work runs by itself, so that it still can on a full disk.
    is_in_transaction: bool,
    work: Work,
}

#[derive(Clone)]
pub struct Sqlite {
    path: PathBuf,
    jobs: mpsc::Sender<Job>,
}

impl Sqlite {
    /// The only one.
    pub const SERVER: ServerId = 0;

    /// The file is made along with the first room.
    pub fn start(folder: &Path) -> Self {
        let (path, (jobs, queue)) = (folder.join(FILE), mpsc::channel());
        let file = path.clone();
        std::thread::spawn(move || serve(&file, &queue));
        Self { path, jobs }
    }

    fn ask<T: Send + 'static>(
        &self,
        is_in_transaction: bool,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Answer<T> {
        let (reply, answer) = oneshot::channel();
        let work: Work = Box::new(move |database| {
            let result = database.and_then(|database| Ok(work(database)?));
            let verdict = result.as_ref().map(drop).map_err(Fault::clone);
            (verdict, Box::new(move |committed| _ = reply.send(committed.and(result))))
        });
        _ = self.jobs.send(Job { is_in_transaction, work });
        Box::pin(async { answer.await.map_err(|_| Fault::Other("its thread has ended".into()))? })
    }
}

fn open(path: &Path) -> Result<Connection, Fault> {
    path.parent().map(|folder| DirBuilder::new().mode(0o700).recursive(true).create(folder)).transpose()?;
    // Private, because it holds names and hands.
    File::options().append(true).create(true).mode(0o600).open(path)?;
    let mut database = Connection::open(path)?;
    if database.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize > SCHEMA.len()
    {
        return Err(Fault::Newer);
    }
    // Most rooms then fit in a page or two.
    database.pragma_update(None, "page_size", 8192)?;
    database.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;",
    )?;
    Migrations::from_slice(SCHEMA).to_latest(&mut database)?;
    Ok(database)
}

fn serve(path: &Path, queue: &mpsc::Receiver<Job>) {
    let (mut kept, mut next_commit) = (None, Instant::now());
    while let Ok(first) = queue.recv() {
        if first.is_in_transaction {
            std::thread::sleep(next_commit.saturating_duration_since(Instant::now()));
            next_commit = Instant::now() + BETWEEN_COMMITS;
        }
        let mut database = kept.take().filter(|_| path.exists()).map_or_else(|| open(path), Ok);
        let (together, alone): (Vec<_>, _) =
            [first].into_iter().chain(queue.try_iter()).partition(|job| job.is_in_transaction);
        if !together.is_empty() {
            commit_together(database.as_mut().map_err(|fault| fault.clone()), together);
        }
        for job in alone {
            let (verdict, report) = (job.work)(database.as_ref().map_err(Fault::clone));
            report(verdict);
        }
        kept = database.ok();
    }
}

fn commit_together(database: Result<&mut Connection, Fault>, jobs: Vec<Job>) {
    let mut transaction =
        database.and_then(|database| Ok(database.transaction_with_behavior(TransactionBehavior::Immediate)?));
    let mut reports = Vec::new();
    for job in jobs {
        let (verdict, report) = (job.work)(transaction.as_deref().map_err(Fault::clone));
        transaction = verdict.and(transaction);
        reports.push(report);
    }
    let committed = transaction.and_then(|transaction| Ok(transaction.commit()?));
    reports.into_iter().for_each(|report| report(committed.clone()));
}

fn read_codes(database: &Connection, sql: &str, values: impl Params) -> rusqlite::Result<Vec<Code>> {
    let mut query = database.prepare(sql)?;
    let codes = query.query_map(values, |row| Ok(row.get::<_, String>(0)?.parse().ok()))?;
    codes.filter_map(Result::transpose).collect()
}

impl Store for Sqlite {
    fn add(&self, code: Code, state: String, most: u32) -> Answer<Added> {
        self.ask(true, move |database| {
            if database.query_row(
                "SELECT count(*) >= ?1 FROM room WHERE state IS NOT NULL",
                [most],
                |row| row.get(0),
            )? {
                return Ok(Added::TooMany);
            }
            let added = database.execute(
                "INSERT OR IGNORE INTO room VALUES (?1, 0, ?2, ?3)",
                params![code.to_string(), now(), state],
            )?;
            Ok(if added == 1 { Added::Yes } else { Added::CodeTaken })
        })
    }

    fn load(&self, code: Code) -> Answer<Found> {
        if !self.path.exists() {
            return Box::pin(async { Ok(Found::Nothing) });
        }
        self.ask(false, move |database| {
            let found = database.query_row(
                "SELECT version, state FROM room WHERE code = ?1",
                [code.to_string()],
                |row| {
                    let (version, state): (i64, Option<String>) = (row.get(0)?, row.get(1)?);
                    let (version, running_servers) = (version as u64, vec![Self::SERVER]);
                    let room =
                        |state| Found::Room(Stored { version, state, age: Duration::ZERO, running_servers });
                    Ok(state.map_or(Found::Erased, room))
                },
            );
            Ok(found.optional()?.unwrap_or(Found::Nothing))
        })
    }

    fn commit(&self, Commit { code, version, state, used_at, .. }: Commit) -> Answer<bool> {
        self.ask(true, move |database| {
            let mut update = database.prepare_cached(
                "UPDATE room SET version = version + 1, state = ?3, used_at = coalesce(?4, used_at)
                 WHERE code = ?1 AND version = ?2 AND state IS NOT NULL",
            )?;
            Ok(update.execute(params![code.to_string(), version as i64, state, used_at])? == 1)
        })
    }

    fn codes(&self) -> Answer<Vec<Code>> {
        if !self.path.exists() {
            return Box::pin(async { Ok(Vec::new()) });
        }
        self.ask(false, |database| read_codes(database, "SELECT code FROM room WHERE state IS NOT NULL", []))
    }

    fn erase_idle(&self, idle_since: Seconds) -> Answer<Vec<Code>> {
        let this = self.clone();
        Box::pin(async move {
            if !this.path.exists() {
                return Ok(Vec::new());
            }
            let erase = move |database: &Connection| {
                database.execute(
                    "DELETE FROM room WHERE code IN (
                         SELECT code FROM room WHERE state IS NULL ORDER BY used_at DESC, code LIMIT -1 OFFSET ?1)",
                    [MOST_REMEMBERED],
                )?;
                // As new rows, since an update would leave each alone in a page.
                let erase = "REPLACE INTO room SELECT code, version, used_at, NULL FROM room
                             WHERE state IS NOT NULL AND used_at < ?1 RETURNING code";
                read_codes(database, erase, [idle_since])
            };
            let codes = this.ask(true, erase).await?;
            // Or their names would stay in the write-ahead log.
            this.ask(false, |database| database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")).await?;
            Ok(codes)
        })
    }
}
