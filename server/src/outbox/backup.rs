//! Copying the database out, and putting a copy back.

use std::fs::File;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tempfile::NamedTempFile;

use super::damage::salvage;
use super::{Database, Folder};
use crate::fault::Fault;
use crate::set_aside::{self, REPLACED};

impl Database {
    /// Into an empty file. Returns how many messages that is.
    fn copy_to(&self, file: &Path) -> Result<u32, Fault> {
        self.0.execute("VACUUM INTO CAST(? AS TEXT)", [file.as_os_str().as_bytes()])?;
        Database::as_it_is(file)?.messages()
    }
}

impl Folder {
    /// Returns how many messages the backup holds. Of a damaged database it holds what can be read,
    /// and that is an error.
    pub fn back_up(&self, file: &Path) -> Result<u32> {
        let name = file.display();
        let unwritable = |error: &dyn std::fmt::Display| anyhow!("can't write the backup {name}: {error}");
        ensure!(!file.exists(), "{name} exists already, so give the backup another name");
        let file = std::path::absolute(file)?;
        let place = file.parent().context("a backup needs a file's name")?;
        let directory = File::open(place).map_err(|error| unwritable(&error))?;
        // It is private from the start, and gets its name only once it is whole.
        let copy = NamedTempFile::new_in(place).map_err(|error| unwritable(&error.kind()))?;

        let checked = self.with_database(|database| database.check());
        let copied = match &checked {
            Ok(()) => self.with_database(|database| database.copy_to(copy.path())),
            Err(Fault::Damaged) => salvage(&self.database(), &mut Database::as_it_is(copy.path())?),
            Err(fault) => return Err(self.explain(fault.clone())),
        };
        let messages = copied.map_err(|fault| unwritable(&fault))?;
        let named = copy.as_file().sync_all().and_then(|()| Ok(copy.persist_noclobber(&file)?));
        named.and_then(|_| directory.sync_all()).map_err(|error| unwritable(&error))?;
        ensure!(
            checked.is_ok(),
            "the database {} is damaged, so {name} holds only the messages that could be read: {messages}",
            self.database().display()
        );
        Ok(messages)
    }

    /// Returns how many messages the backup held, and where the database that it replaced is kept.
    pub fn restore(&self, file: &Path) -> Result<(u32, Option<PathBuf>)> {
        let name = file.display();
        File::open(file).with_context(|| format!("can't read the backup {name}"))?;
        ensure!(file.is_file(), "{name} isn't a file");
        let checked = Database::as_it_is(&std::path::absolute(file)?).and_then(|backup| {
            backup.version()?;
            backup.check().map(|()| backup)
        });
        let backup = match checked {
            Err(Fault::Damaged | Fault::Other(_)) => {
                bail!("{name} is damaged, or isn't a backup of Parlour's")
            }
            checked => checked.with_context(|| format!("can't use the backup {name}"))?,
        };
        let replace = move || {
            let _alone = self.lock()?;
            let new = NamedTempFile::new_in(self.path())?;
            let messages = backup.copy_to(new.path())?;
            drop(backup);
            Ok((messages, set_aside::replace(&self.database(), new, REPLACED)?))
        };
        replace().map_err(|fault| self.explain(fault))
    }
}
