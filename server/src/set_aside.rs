//! Putting a new SQLite database in the place of one that is kept beside it, as `NAME.WHY-DATE-….sqlite3`.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::time::{now, system_time};

pub const DAMAGED: &str = "damaged";
pub const REPLACED: &str = "replaced";
/// The files that SQLite keeps beside a database, and would apply to the next one of that name.
pub const COMPANIONS: [&str; 3] = ["-journal", "-wal", "-shm"];
const ROOT: u32 = 0;

fn folder_and_prefix<'a>(database: &'a Path, why: &str) -> (&'a Path, String) {
    let name = database.file_stem().unwrap_or_default().to_string_lossy();
    (database.parent().unwrap_or(database), format!("{name}.{why}-"))
}

/// Nobody may have the database open. Returns where the old one is kept, if there was one.
pub fn replace(database: &Path, new: NamedTempFile, why: &str) -> io::Result<Option<PathBuf>> {
    let (folder, prefix) = folder_and_prefix(database, why);
    // What root puts here is for the service to open.
    if new.as_file().metadata()?.uid() == ROOT {
        let mut owners = [folder, database].into_iter().flat_map(fs::metadata);
        if let Some(owner) = owners.find(|about| about.uid() != ROOT) {
            fchown(new.as_file(), Some(owner.uid()), Some(owner.gid()))?;
        }
    }
    new.as_file().sync_all()?;

    let time = humantime::format_rfc3339(system_time(now())).to_string();
    let prefix = format!("{prefix}{}-", &time[.."2000-01-01".len()]);
    let kept = tempfile::Builder::new().prefix(&prefix).suffix(".sqlite3").tempfile_in(folder)?;
    let kept = database.try_exists()?.then(|| kept.keep()).transpose()?.map(|(_, path)| path);
    for ending in [""].into_iter().chain(COMPANIONS) {
        let old = with_ending(database, ending);
        let moved = match &kept {
            Some(kept) => fs::rename(old, with_ending(kept, ending)),
            None => fs::remove_file(old),
        };
        moved.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })?;
    }
    new.persist(database)?;
    File::open(folder)?.sync_all()?;
    Ok(kept)
}

/// Those that [`replace`] has kept for this reason, until the owner moves them away.
pub fn kept(database: &Path, why: &str) -> Vec<PathBuf> {
    let (folder, prefix) = folder_and_prefix(database, why);
    let is_kept = |name: &str| name.starts_with(&prefix) && name.ends_with(".sqlite3");
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| is_kept(&entry.file_name().to_string_lossy())).map(|entry| entry.path()).collect()
}

pub fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}
