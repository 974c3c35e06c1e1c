//! The data folder, which servers and commands may use at the same time.

use std::fs::{DirBuilder, File, TryLockError};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use super::Database;
use crate::fault::Fault;

const DATABASE: &str = "feedback.sqlite3";
const DELIVERY_LOCK: &str = "delivery.lock";

#[derive(Clone)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn new(path: &Path) -> io::Result<Self> {
        std::path::absolute(path).map(Self)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn database(&self) -> PathBuf {
        self.0.join(DATABASE)
    }

    pub fn has_database(&self) -> anyhow::Result<bool> {
        self.database().try_exists().map_err(|error| self.explain(error.into()))
    }

    pub fn explain(&self, fault: Fault) -> anyhow::Error {
        anyhow::anyhow!("can't use the database {}: {fault}", self.database().display())
    }

    /// Opens the database for this work alone. A connection that was kept would go on writing to a file
    /// that someone had removed or replaced.
    pub fn with_database<T>(&self, work: impl FnOnce(&mut Database) -> Result<T, Fault>) -> Result<T, Fault> {
        let folder = self.open()?;
        folder.lock_shared()?;
        work(&mut Database::open(&self.database())?)
    }

    /// Keeps everyone else out of the database until it is dropped.
    pub(super) fn lock(&self) -> io::Result<File> {
        let folder = self.open()?;
        folder.lock()?;
        Ok(folder)
    }

    fn open(&self) -> io::Result<File> {
        DirBuilder::new().mode(0o700).recursive(true).create(&self.0)?;
        File::open(&self.0)
    }

    /// The right to send this folder's mail, which one server has at a time. `held` is kept if it is
    /// still good.
    pub(super) fn delivery_lock(&self, held: Option<File>) -> io::Result<Option<File>> {
        self.open()?;
        let file = File::options().append(true).create(true).mode(0o600).open(self.0.join(DELIVERY_LOCK))?;
        let identity = |file: &File| file.metadata().map(|about| (about.dev(), about.ino()));
        if held.as_ref().map(identity).transpose()? == Some(identity(&file)?) {
            return Ok(held);
        }
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}
