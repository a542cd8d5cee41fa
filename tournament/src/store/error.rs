//! What can go wrong with a results store.

use std::path::{Path, PathBuf};

use rusqlite::{ErrorCode, ffi};
use tankard_arena::Error;

/// Why a results store cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// There is no file at this path.
    #[error("there is no results store at {0}; check the path")]
    Missing(PathBuf),
    /// The file is a database that tankard did not make.
    #[error("{0} is another program's database; name another file")]
    Foreign(PathBuf),
    /// The file has a later schema than this release reads.
    #[error("{0} was written by a later release of tankard; upgrade, or name another file")]
    Newer(PathBuf),
    /// A store that was to be merged disagrees with this one.
    #[error(
        "{other} conflicts with {path}, and is left out: {conflict}; merge only stores of the same league and robots"
    )]
    Conflict {
        /// The store that was to be added to.
        path: PathBuf,
        /// The store that was to be added.
        other: PathBuf,
        /// The first thing on which they disagree.
        conflict: String,
    },
    /// The file could not be read or written.
    #[error("cannot use the results store {path}: {cause}; {remedy}")]
    Unusable {
        /// The store's file.
        path: PathBuf,
        /// What SQLite said.
        cause: String,
        /// What the user can do about it.
        remedy: &'static str,
        /// False if the machine is at fault, as with a full disk.
        is_bad_input: bool,
    },
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Error {
        let is_bad_input = !matches!(error, StoreError::Unusable { is_bad_input: false, .. });
        Error::Other { cause: error.into(), is_bad_input }
    }
}

/// What goes wrong within a transaction.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Refused(#[from] StoreError),
}

/// The error to show for a fault in the store at this path.
pub(super) fn explain(fault: Fault, path: &Path) -> Error {
    let (error, cause) = match fault {
        Fault::Refused(error) => return error.into(),
        Fault::Sqlite(cause) => (cause.sqlite_error().copied(), cause.to_string()),
        Fault::Json(cause) => (None, cause.to_string()),
    };
    let (remedy, is_bad_input) = match error.map(|error| error.code) {
        // As on Lustre without its `flock` option.
        _ if error.is_some_and(|error| error.extended_code.get() == ffi::SQLITE_IOERR_LOCK) => {
            ("name a file on a file system with working locks", true)
        }
        Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => {
            ("make room on its disk and try again, which keeps the battles so far", false)
        }
        // SQLite also takes NFS without its lock service to be busy.
        Some(ErrorCode::DatabaseBusy) => {
            ("close the program that is holding it, or use a file system with working locks", false)
        }
        Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly) => {
            ("name a file in a folder that you can write to", true)
        }
        _ => ("it is damaged or is no results store, so name another file", true),
    };
    StoreError::Unusable { path: path.to_owned(), cause, remedy, is_bad_input }.into()
}
