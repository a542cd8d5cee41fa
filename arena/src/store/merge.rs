//! Joining stores that were filled apart.

use std::path::Path;

use rusqlite::{Connection, OptionalExtension};

use super::leagues::{leagues_in, save_league};
use super::{Fault, Store, explain};
use crate::Error;
use crate::league::League;

const FIRST_CONFLICT: &str = "
    SELECT theirs.seed, (SELECT group_concat(name, ' v ' ORDER BY place)
                         FROM other.places JOIN other.robots ON id = robot WHERE battle = theirs.id)
    FROM other.battles AS theirs JOIN main.battles AS ours USING (key)
    WHERE theirs.digest != ours.digest AND theirs.repeatable AND ours.repeatable LIMIT 1";

/// Ids differ from store to store, so rows are matched by what they hold.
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
    /// Adds another store's battles and leagues, and counts the battles that were new. After a
    /// conflict nothing of it is added. Of a battle that may not repeat, this store's result stands.
    pub fn merge(&self, source: &Path) -> Result<usize, Error> {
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
            copy(db, |conflict| {
                let (source, own) = (source.display(), self.path.display());
                Error::BadInput(format!("{source} conflicts with {own}, and is left out: {conflict}; merge only stores of the same league and robots"))
            })
        });
        self.db.execute_batch("DETACH other").map_err(|fault| explain(fault.into(), source))?;
        added
    }
}

fn copy(db: &Connection, refusal: impl Fn(String) -> Error) -> Result<usize, Fault> {
    let conflict: Option<(i64, String)> =
        db.query_one(FIRST_CONFLICT, [], |row| row.try_into()).optional()?;
    if let Some((seed, robots)) = conflict {
        return Err(refusal(format!("{robots} with seed {seed} has another digest")).into());
    }
    let ours = leagues_in(db, "main")?;
    for theirs in leagues_in(db, "other")? {
        let kind = |league: &League| (league.division, league.conditions.rules_version);
        let merged = match ours.iter().find(|league| kind(league) == kind(&theirs)) {
            Some(league) => league.clone().merged(theirs).map_err(&refusal)?,
            None => theirs,
        };
        save_league(db, &merged)?;
    }
    db.execute_batch(COPY)?;
    let added: u32 = db.query_one("SELECT count(*) FROM arrivals", [], |row| row.get(0))?;
    db.execute_batch("DROP TABLE arrivals")?;
    Ok(added as usize)
}
