//! Joining stores that were filled apart.

use std::path::Path;

use rusqlite::{Connection, OptionalExtension};
use tankard_arena::Error;

use super::{Fault, Store, StoreError, explain};

const FIRST_CONFLICT: &str = "
    SELECT theirs.seed, (SELECT group_concat(name, ' v ' ORDER BY place)
                         FROM other.places JOIN other.robots ON id = robot WHERE battle = theirs.id)
    FROM other.battles AS theirs JOIN main.battles AS ours USING (key)
    WHERE theirs.digest != ours.digest AND theirs.repeatable AND ours.repeatable LIMIT 1";

/// Copies what is new. Ids differ from store to store, so rows are matched by what they hold.
const COPY: &str = "
    INSERT OR IGNORE INTO main.settings SELECT * FROM other.settings;
    INSERT OR IGNORE INTO main.robots (name, content) SELECT name, content FROM other.robots;
    INSERT OR IGNORE INTO main.conditions (json) SELECT json FROM other.conditions;

    CREATE TEMP TABLE arrivals AS
    SELECT id AS theirs, (SELECT coalesce(max(id), 0) FROM main.battles) + row_number() OVER () AS ours
    FROM other.battles WHERE key NOT IN (SELECT key FROM main.battles);

    INSERT INTO main.battles
    SELECT ours, key, our_conditions.id, seed, digest, repeatable
    FROM arrivals JOIN other.battles ON battles.id = theirs
    JOIN other.conditions AS their_conditions ON their_conditions.id = battles.conditions
    JOIN main.conditions AS our_conditions USING (json);

    INSERT INTO main.places
    SELECT ours, place, our_robots.id, score, firsts
    FROM arrivals JOIN other.places ON battle = theirs
    JOIN other.robots AS their_robots ON their_robots.id = robot
    JOIN main.robots AS our_robots USING (name, content);

    INSERT INTO main.results SELECT ours, json FROM arrivals JOIN other.results ON battle = theirs;";

impl Store {
    /// Adds another store's battles, and counts those that were new. `also` runs in the same
    /// transaction, with the other store attached as `other`.
    pub(crate) fn merge_battles(
        &self,
        source: &Path,
        also: impl FnOnce(&Connection) -> Result<(), Fault>,
    ) -> Result<usize, Error> {
        // This refuses what is no store, and brings an old one up to date.
        Store::open_existing(source)?;
        let file = source.canonicalize().unwrap_or_else(|_| source.to_owned());
        if self.path.canonicalize().is_ok_and(|own| own == file) {
            return Ok(0);
        }
        // Given a name that had been made into UTF-8, SQLite would create that file.
        let attached = self.db.execute("ATTACH ? AS other", [file.as_os_str().as_encoded_bytes()]);
        attached.map_err(|fault| explain(fault.into(), source))?;
        let added = self.write(|db| {
            let conflict: Option<(i64, String)> =
                db.query_one(FIRST_CONFLICT, [], |row| row.try_into()).optional()?;
            if let Some((seed, robots)) = conflict {
                let conflict = format!("{robots} with seed {seed} has another digest");
                return Err(self.conflict(source, conflict).into());
            }
            also(db)?;
            copy(db)
        });
        self.db.execute_batch("DETACH other").map_err(|fault| explain(fault.into(), source))?;
        added
    }

    /// The error for a store that cannot be merged into this one.
    pub(crate) fn conflict(&self, other: &Path, conflict: String) -> StoreError {
        StoreError::Conflict { path: self.path.clone(), other: other.to_owned(), conflict }
    }
}

fn copy(db: &Connection) -> Result<usize, Fault> {
    db.execute_batch(COPY)?;
    let added: u32 = db.query_one("SELECT count(*) FROM arrivals", [], |row| row.get(0))?;
    db.execute_batch("DROP TABLE arrivals")?;
    Ok(added as usize)
}
