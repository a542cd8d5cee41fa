//! The results store: one SQLite file that holds every battle played.
//!
//! It keeps SQLite's rollback journal, so that it is one file at rest and works on a cluster's
//! shared file system, where a write-ahead log does not.

mod battles;
mod error;
mod key;
mod merge;
mod scores;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};
use tankard_arena::Error;

pub(crate) use error::Fault;
pub use error::StoreError;
use error::explain;
pub use key::Conditions;
pub(crate) use key::{BattleKey, KeyHash};
pub(crate) use scores::index_troubled_results;
pub use scores::{Place, StoredBattle};

/// What marks a database as ours: "Tank" in ASCII.
const APPLICATION_ID: i32 = 0x5461_6e6b;
/// The steps that build the schema. A store's version is the number of them that it has been
/// through, so only ever add one.
const MIGRATIONS: [&str; 1] = [include_str!("schema.sql")];
/// How long to wait for another run, which may be merging or reading a whole season.
const LOCK_TIMEOUT: Duration = Duration::from_secs(600);

/// A results store: one SQLite file that holds every battle played, so that none is played twice.
pub struct Store {
    db: Connection,
    path: PathBuf,
}

impl Store {
    /// Opens a store, and makes the file if there is none.
    pub fn open(path: impl AsRef<Path>) -> Result<Store, Error> {
        let path = path.as_ref();
        // An absolute path is never taken for a URI or for `:memory:`.
        let file = std::path::absolute(path).unwrap_or_else(|_| PathBuf::from("."));
        Store::prepare(Connection::open_with_flags(file, OpenFlags::default()), path)
    }

    /// Opens a store, or fails if there is no such file.
    pub fn open_existing(path: impl AsRef<Path>) -> Result<Store, Error> {
        let path = path.as_ref();
        if !path.is_file() {
            return Err(StoreError::Missing(path.to_owned()).into());
        }
        Store::open(path)
    }

    /// A store that is gone when it is dropped.
    pub fn in_memory() -> Result<Store, Error> {
        Store::prepare(Connection::open_in_memory(), Path::new("memory"))
    }

    /// The path that it was opened by.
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
        let patient = opened.and_then(|db| db.busy_timeout(LOCK_TIMEOUT).map(|()| db));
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

    /// The schema's version, or 0 in an empty database.
    fn version(&self, db: &Connection) -> Result<usize, Fault> {
        let (application, version, is_empty): (i32, i64, bool) = db.query_one(
            "SELECT application_id, user_version, NOT EXISTS (SELECT 1 FROM sqlite_schema)
             FROM pragma_application_id, pragma_user_version",
            [],
            |row| row.try_into(),
        )?;
        match usize::try_from(version) {
            _ if is_empty => Ok(0),
            _ if application != APPLICATION_ID => {
                Err(StoreError::Foreign(self.path.clone()).into())
            }
            Ok(version) if version <= MIGRATIONS.len() => Ok(version),
            _ => Err(StoreError::Newer(self.path.clone()).into()),
        }
    }

    pub(crate) fn read<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, Error> {
        self.transact(TransactionBehavior::Deferred, work)
    }

    pub(crate) fn write<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, Error> {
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
