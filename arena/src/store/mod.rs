//! The results store: one SQLite file that holds every battle played.
//!
//! It keeps SQLite's rollback journal, so that it is one file at rest and works on a cluster's
//! shared file system, where a write-ahead log does not.

mod battles;
mod key;
mod leagues;
mod merge;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior, ffi};

pub use key::Conditions;
pub(crate) use key::{Key, Meeting};

use crate::Error;

/// "Tank" in ASCII.
const APPLICATION_ID: i32 = 0x5461_6e6b;
/// A store's schema version is the number of these that it has been through. Only ever add one.
const MIGRATIONS: [&str; 1] = [include_str!("schema.sql")];
/// Another run may be merging or reading a whole season.
const LOCK_PATIENCE: Duration = Duration::from_secs(600);

pub struct Store {
    db: Connection,
    path: PathBuf,
}

/// What goes wrong within a transaction.
#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Refused(#[from] Error),
}

impl Store {
    /// Makes the file if there is none.
    pub fn open(path: impl AsRef<Path>) -> Result<Store, Error> {
        let path = path.as_ref();
        // An absolute path is never taken for a URI or for `:memory:`.
        let file = std::path::absolute(path).unwrap_or_else(|_| PathBuf::from("."));
        Store::prepare(Connection::open_with_flags(file, OpenFlags::default()), path)
    }

    pub fn open_existing(path: impl AsRef<Path>) -> Result<Store, Error> {
        let path = path.as_ref();
        if !path.is_file() {
            return Err(Error::BadInput(format!(
                "there is no results store at {}; check the path",
                path.display()
            )));
        }
        Store::open(path)
    }

    /// A store that is gone when it is dropped.
    pub fn in_memory() -> Result<Store, Error> {
        Store::prepare(Connection::open_in_memory(), Path::new("memory"))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The seed for series that are given none. The first one offered is kept, so that they resume.
    pub fn usual_seed(&self, offered: i64) -> Result<i64, Error> {
        self.write(|db| {
            db.execute("INSERT OR IGNORE INTO settings VALUES ('seed', ?)", [offered])?;
            Ok(db.query_one("SELECT value FROM settings WHERE name = 'seed'", [], |row| {
                row.get(0)
            })?)
        })
    }

    fn prepare(opened: rusqlite::Result<Connection>, path: &Path) -> Result<Store, Error> {
        let patient = opened.and_then(|db| db.busy_timeout(LOCK_PATIENCE).map(|()| db));
        let store = Store {
            db: patient.map_err(|fault| explain(fault.into(), path))?,
            path: path.to_owned(),
        };
        if store.read(|db| store.version(db))? < MIGRATIONS.len() {
            store.write(|db| {
                // Another run may have got here first.
                MIGRATIONS[store.version(db)?..]
                    .iter()
                    .try_for_each(|step| db.execute_batch(step))?;
                let version = MIGRATIONS.len();
                Ok(db.execute_batch(&format!(
                    "PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version}"
                ))?)
            })?;
        }
        Ok(store)
    }

    fn version(&self, db: &Connection) -> Result<usize, Fault> {
        let (application, version, is_empty): (i32, i64, bool) = db.query_one(
            "SELECT application_id, user_version, NOT EXISTS (SELECT 1 FROM sqlite_schema)
             FROM pragma_application_id, pragma_user_version",
            [],
            |row| row.try_into(),
        )?;
        let problem = match usize::try_from(version) {
            _ if is_empty => return Ok(0),
            _ if application != APPLICATION_ID => {
                "is another program's database; name another file"
            }
            Ok(version) if version <= MIGRATIONS.len() => return Ok(version),
            _ => "was written by a later release of tankard; upgrade, or name another file",
        };
        Err(Error::BadInput(format!("{} {problem}", self.path.display())).into())
    }

    fn read<T>(&self, work: impl FnOnce(&Connection) -> Result<T, Fault>) -> Result<T, Error> {
        self.transact(TransactionBehavior::Deferred, work)
    }

    fn write<T>(&self, work: impl FnOnce(&Connection) -> Result<T, Fault>) -> Result<T, Error> {
        self.transact(TransactionBehavior::Immediate, work)
    }

    fn transact<T>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, Error> {
        let attempt = || {
            let transaction = Transaction::new_unchecked(&self.db, behavior)?;
            let done = work(&transaction)?;
            transaction.commit()?;
            Ok(done)
        };
        attempt().map_err(|fault| explain(fault, &self.path))
    }
}

fn explain(fault: Fault, path: &Path) -> Error {
    let (error, cause) = match fault {
        Fault::Refused(error) => return error,
        Fault::Sqlite(cause) => (cause.sqlite_error().copied(), cause.to_string()),
        Fault::Json(cause) => (None, cause.to_string()),
    };
    let (remedy, is_bad_input) = match error.map(|error| error.code) {
        // As on Lustre without its `flock` option.
        _ if error.is_some_and(|error| error.extended_code.get() == ffi::SQLITE_IOERR_LOCK) => {
            ("name a file on a file system with working locks", true)
        }
        Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => (
            "make room on its disk and run the command again, which keeps the battles so far",
            false,
        ),
        // SQLite also takes NFS without its lock service to be busy.
        Some(ErrorCode::DatabaseBusy) => {
            ("close the program that is holding it, or use a file system with working locks", false)
        }
        Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly) => {
            ("name a file in a folder that you can write to", true)
        }
        _ => ("it is damaged or is no results store, so name another file", true),
    };
    Error::Store { path: path.to_owned(), cause, remedy, is_bad_input }
}
