//! The one thread that has the connection. It commits together all writes that came while the last commit was
//! being synced.

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use super::file::{Harm, OpenFile, empty_the_log};
use super::repair::repair;
use crate::fault::Fault;
use crate::online::pacing::Pacing;
use crate::online::store::Answer;

const BETWEEN_LOOKS_AT_THE_FILES: Duration = Duration::from_secs(1);
/// Between repairs that fail. Each reads the whole file.
const REPAIR_PAUSE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Write,
    /// It runs by itself, so that it still can on a full disk.
    Read,
}

trait Job: Send {
    /// Again, if the database had to be repaired.
    fn run(&mut self, database: &Connection) -> Result<(), Fault>;

    /// Once it is known whether the last run stands.
    fn report(self: Box<Self>, verdict: Result<(), Fault>);
}

struct Question<Work, T> {
    work: Work,
    result: Option<T>,
    reply: oneshot::Sender<Result<T, Fault>>,
}

impl<Work: Fn(&Connection) -> rusqlite::Result<T> + Send, T: Send> Job for Question<Work, T> {
    fn run(&mut self, database: &Connection) -> Result<(), Fault> {
        self.result = Some((self.work)(database)?);
        Ok(())
    }

    fn report(self: Box<Self>, verdict: Result<(), Fault>) {
        let Self { result, reply, .. } = *self;
        _ = reply.send(verdict.map(|()| result.expect("it has run")));
    }
}

#[derive(Clone)]
pub struct Worker(mpsc::Sender<(Access, Box<dyn Job>)>);

impl Worker {
    pub fn start(path: PathBuf, repairs: bool) -> Self {
        let (jobs, queue) = mpsc::channel();
        let keeper = Keeper { path, file: None, next_repair: repairs.then(Instant::now) };
        std::thread::spawn(move || keeper.serve(&queue));
        Self(jobs)
    }

    pub fn ask<T: Send + 'static>(
        &self,
        access: Access,
        work: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Answer<T> {
        let (reply, answer) = oneshot::channel();
        _ = self.0.send((access, Box::new(Question { work, result: None, reply })));
        Box::pin(async { answer.await.map_err(|_| Fault::Other("its thread has ended".into()))? })
    }
}

struct Keeper {
    path: PathBuf,
    file: Option<OpenFile>,
    /// `None` for never.
    next_repair: Option<Instant>,
}

impl Keeper {
    fn serve(mut self, queue: &mpsc::Receiver<(Access, Box<dyn Job>)>) {
        let mut pacing = Pacing::new(Instant::now());
        loop {
            let first = match queue.recv_timeout(BETWEEN_LOOKS_AT_THE_FILES) {
                Ok(first) => first,
                Err(RecvTimeoutError::Timeout) => {
                    if self.keep_what_is_written() == Err(Fault::Damaged) {
                        self.repair();
                    }
                    continue;
                }
                Err(RecvTimeoutError::Disconnected) => return,
            };
            if first.0 == Access::Write {
                std::thread::sleep(pacing.wait(Instant::now()));
            }
            let (mut writes, reads): (Vec<_>, _) =
                [first].into_iter().chain(queue.try_iter()).partition(|job| job.0 == Access::Write);
            if !writes.is_empty() {
                pacing.note_commit(writes.len(), Instant::now());
                let verdict = self.run(|database| {
                    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
                    writes.iter_mut().try_for_each(|(_, job)| job.run(&transaction))?;
                    Ok(transaction.commit()?)
                });
                let verdict = verdict.and_then(|()| self.keep_what_is_written());
                writes.into_iter().for_each(|(_, job)| job.report(verdict.clone()));
            }
            for (_, mut job) in reads {
                let verdict = self.run(|database| job.run(database));
                job.report(verdict);
            }
        }
    }

    fn run(&mut self, mut work: impl FnMut(&mut Connection) -> Result<(), Fault>) -> Result<(), Fault> {
        match self.database().and_then(&mut work) {
            Err(Fault::Damaged) if self.repair() => self.database().and_then(work),
            verdict => verdict,
        }
    }

    fn database(&mut self) -> Result<&mut Connection, Fault> {
        self.keep_what_is_written().or_else(|fault| if self.file.is_none() { Ok(()) } else { Err(fault) })?;
        let file = self.file.take().map_or_else(|| OpenFile::open(&self.path), Ok)?;
        Ok(&mut self.file.insert(file).database)
    }

    /// Looks at the files, and fails if anything written may be lost by what has been done to them.
    fn keep_what_is_written(&mut self) -> Result<(), Fault> {
        let Some(file) = &mut self.file else { return Ok(()) };
        match file.harm() {
            None => {}
            Some(Harm::DatabaseRemoved) => {
                tracing::error!("the rooms' database has been removed or replaced, and its rooms are gone");
                self.file = None;
                return Err(Fault::Other("it has been removed".into()));
            }
            Some(Harm::DatabaseCut) => return Err(Fault::Damaged),
            // This connection can still read it.
            Some(Harm::LogRemoved) => {
                empty_the_log(&file.database)?.then_some(()).ok_or(Fault::Busy)?;
                tracing::error!(
                    "the rooms' -wal or -shm file was removed, so its moves were put in the database"
                );
                self.file = None;
            }
            // Only the attempt to read it tells whether anything is missing.
            Some(Harm::LogCut) => {
                empty_the_log(&file.database).map_err(|_| Fault::Damaged)?;
                file.accept_as_they_are();
            }
        }
        Ok(())
    }

    fn repair(&mut self) -> bool {
        if self.next_repair.is_none_or(|due| due > Instant::now()) {
            return false;
        }
        self.file = None;
        let repaired = repair(&self.path);
        match &repaired {
            Ok(rooms_saved) => tracing::error!(
                rooms_saved,
                "the rooms' database was damaged, so it was set aside, and what could be read is in a new one"
            ),
            Err(error) => {
                tracing::error!(%error, "the rooms' database is damaged, and can't be repaired yet");
                self.next_repair = Some(Instant::now() + REPAIR_PAUSE);
            }
        }
        repaired.is_ok()
    }
}
