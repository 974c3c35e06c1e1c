//! Why the database can't be used, in terms of what the owner can do about it.

use std::io::ErrorKind;

use rusqlite::ErrorCode;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the disk is full")]
    DiskFull,
    /// SQLite gives a quota, and some writes to a full disk, no code of their own.
    #[error("the disk is full or failing")]
    Disk,
    #[error("another program has locked it")]
    Busy,
    #[error("it is damaged")]
    Damaged,
    #[error("it comes from a newer release of Parlour, so upgrade")]
    Newer,
    #[error("{0}; check --data-dir, and that the data folder and its files belong to this user")]
    Unreachable(String),
    /// PostgreSQL can't be reached. Whatever was asked of it may have been done, or not.
    #[error("the database is away: {0}")]
    Away(String),
    #[error("{0}")]
    Other(String),
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => Self::DiskFull,
            _ => Self::Unreachable(error.to_string()),
        }
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{FromSqlConversionFailure, InvalidColumnType, Utf8Error};
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::SystemIoFailure) => Self::Disk,
            Some(ErrorCode::DatabaseBusy) => Self::Busy,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::ReadOnly) => Self::Unreachable(error.to_string()),
            // The schema lets no such value in.
            None if matches!(error, FromSqlConversionFailure(..) | InvalidColumnType(..) | Utf8Error(..)) => {
                Self::Damaged
            }
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<rusqlite_migration::Error> for Fault {
    fn from(error: rusqlite_migration::Error) -> Self {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            error => Self::Other(error.to_string()),
        }
    }
}

/// Passes over damage, but not over trouble that could end and leave the row readable.
pub fn readable<T>(result: Result<T, impl Into<Fault>>) -> Result<Option<T>, Fault> {
    match result.map_err(Into::into) {
        Err(Fault::Damaged | Fault::Other(_)) => Ok(None),
        result => result.map(Some),
    }
}
