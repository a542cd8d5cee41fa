//! Keeps leagues in a results store, and merges those of two stores.

use std::cmp::Reverse;
use std::path::Path;

use rusqlite::{Connection, params};
use tankard_arena::Error;

use super::{Division, League};
use crate::Store;
use crate::store::{Fault, index_troubled_results};

impl Store {
    /// Its leagues, by division, and then from the latest rules version to the earliest.
    pub fn leagues(&self) -> Result<Vec<League>, Error> {
        self.read(|db| leagues_in(db, "main"))
    }

    /// Its league of this division, under the latest rules version.
    pub fn league(&self, division: Division) -> Result<Option<League>, Error> {
        Ok(self.leagues()?.into_iter().find(|league| league.division == division))
    }

    /// Saves a league, in place of the one with its division and rules version.
    pub fn save_league(&self, league: &League) -> Result<(), Error> {
        self.write(|db| save_league(db, league))
    }

    /// Adds another store's battles and leagues, and counts the battles that were new.
    ///
    /// After a conflict, nothing of the other store is added. Of a battle that may not repeat, this
    /// store's result stands.
    pub fn merge(&self, source: &Path) -> Result<usize, Error> {
        self.merge_battles(source, |db| {
            let ours = leagues_in(db, "main")?;
            for theirs in leagues_in(db, "other")? {
                let kind = |league: &League| (league.division, league.conditions.rules_version);
                let merged = match ours.iter().find(|league| kind(league) == kind(&theirs)) {
                    Some(league) => league.clone().merged(theirs),
                    None => Ok(theirs),
                };
                save_league(db, &merged.map_err(|conflict| self.conflict(source, conflict))?)?;
            }
            Ok(())
        })
    }
}

fn leagues_in(db: &Connection, schema: &'static str) -> Result<Vec<League>, Fault> {
    let mut query = db.prepare(&format!("SELECT json FROM {schema}.leagues"))?;
    let texts = query.query_map([], |row| row.get::<_, String>(0))?;
    let mut leagues = Vec::<League>::new();
    for json in texts {
        leagues.push(serde_json::from_str(&json?)?);
    }
    leagues.sort_by_key(|it| (it.division.name(), Reverse(it.conditions.rules_version)));
    Ok(leagues)
}

/// Saves a league. One that was played under earlier rules is kept, with their version after its
/// division.
fn save_league(db: &Connection, league: &League) -> Result<(), Fault> {
    let version = |league: &League| league.conditions.rules_version;
    let mut leagues = leagues_in(db, "main")?;
    leagues.retain(|it| it.division == league.division && version(it) != version(league));
    leagues.push(league.clone());
    leagues.sort_by_key(|it| Reverse(version(it)));
    for (age, league) in leagues.iter().enumerate() {
        let name = match age {
            0 => league.division.to_string(),
            _ => format!("{} {}", league.division, version(league)),
        };
        let row = params![name, serde_json::to_string(league)?];
        db.execute("INSERT OR REPLACE INTO main.leagues VALUES (?, ?)", row)?;
    }
    index_troubled_results(db)
}
