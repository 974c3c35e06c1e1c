//! The data folder, which servers and commands may use at the same time.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, fchown};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::Database;
use crate::fault::Fault;
use crate::time::{now, system_time};

const DATABASE: &str = "feedback.sqlite3";
const DELIVERY_LOCK: &str = "delivery.lock";
/// The files that SQLite keeps beside a database, and would apply to the next one of that name.
const COMPANIONS: [&str; 3] = ["-journal", "-wal", "-shm"];
const ROOT: u32 = 0;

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

    /// Makes `new` the database, under `lock`. Returns where the old one is kept, if there was one.
    pub(super) fn replace_database(&self, new: NamedTempFile, why: &str) -> io::Result<Option<PathBuf>> {
        // What root puts here is for the service to open.
        if new.as_file().metadata()?.uid() == ROOT {
            let mut owners = [self.0.clone(), self.database()].into_iter().flat_map(fs::metadata);
            if let Some(owner) = owners.find(|about| about.uid() != ROOT) {
                fchown(new.as_file(), Some(owner.uid()), Some(owner.gid()))?;
            }
        }
        new.as_file().sync_all()?;

        let time = humantime::format_rfc3339(system_time(now())).to_string();
        let prefix = format!("feedback.{why}-{}-", &time[.."2000-01-01".len()]);
        let kept = tempfile::Builder::new().prefix(&prefix).suffix(".sqlite3").tempfile_in(&self.0)?;
        let kept = self.database().try_exists()?.then(|| kept.keep()).transpose()?.map(|(_, path)| path);
        for ending in [""].into_iter().chain(COMPANIONS) {
            let old = with_ending(&self.database(), ending);
            let moved = match &kept {
                Some(kept) => fs::rename(old, with_ending(kept, ending)),
                None => fs::remove_file(old),
            };
            moved.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })?;
        }
        new.persist(self.database())?;
        File::open(&self.0)?.sync_all()?;
        Ok(kept)
    }

    /// A database that `replace_database` has kept for this reason, until the owner moves it away.
    pub(super) fn kept(&self, why: &str) -> Option<PathBuf> {
        let prefix = format!("feedback.{why}-");
        let is_kept = |name: &str| name.starts_with(&prefix) && name.ends_with(".sqlite3");
        let mut entries = fs::read_dir(&self.0).ok()?.flatten();
        entries.find(|entry| is_kept(&entry.file_name().to_string_lossy())).map(|entry| entry.path())
    }
}

fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}
