//! Battles in and out of the store.

use std::collections::HashSet;

use rusqlite::{Connection, OptionalExtension, Params, params};
use tankard_arena::{BattleResult, Error};

use super::key::under_java;
use super::{BattleKey, Fault, KeyHash, Store};

impl Store {
    /// The places of the keys that have no battle which serves this Java, each key once.
    pub(crate) fn lacking(
        &self,
        keys: impl IntoIterator<Item = KeyHash>,
        java: Option<&str>,
    ) -> Result<Vec<usize>, Error> {
        self.read(|db| {
            let mut find = db.prepare_cached("SELECT 1 FROM battles WHERE key = ?1 OR key = ?2")?;
            let (mut seen, mut lacking) = (HashSet::new(), Vec::new());
            for (place, key) in keys.into_iter().enumerate() {
                if seen.insert(key) && !find.exists([key, under_java(key, java)])? {
                    lacking.push(place);
                }
            }
            Ok(lacking)
        })
    }

    /// The stored result for each key. A battle that serves every Java is preferred to one that is
    /// tied to this one.
    pub(crate) fn results(
        &self,
        keys: impl IntoIterator<Item = KeyHash>,
        java: Option<&str>,
    ) -> Result<Vec<BattleResult>, Error> {
        self.read(|db| {
            let mut find = db.prepare_cached(
                "SELECT json FROM battles JOIN results ON battle = id WHERE key = ?1 OR key = ?2 ORDER BY key != ?1 LIMIT 1",
            )?;
            let result = |key| {
                let json: String = find.query_one([key, under_java(key, java)], |row| row.get(0))?;
                Ok(serde_json::from_str(&json)?)
            };
            keys.into_iter().map(result).collect()
        })
    }

    /// Adds battles in one transaction, and counts them. Where another run got there first, its
    /// result stands.
    pub(crate) fn save<'a>(
        &self,
        battles: impl IntoIterator<Item = (BattleKey<'a>, BattleResult)>,
    ) -> Result<usize, Error> {
        self.write(|db| {
            battles
                .into_iter()
                .map(|(battle_key, result)| insert(db, &battle_key, result).map(|()| 1))
                .sum()
        })
    }
}

fn insert(db: &Connection, battle_key: &BattleKey, mut result: BattleResult) -> Result<(), Fault> {
    let conditions = intern(
        db,
        ["SELECT id FROM conditions WHERE json = ?", "INSERT INTO conditions VALUES (NULL, ?)"],
        [&battle_key.conditions.json()],
    )?;
    let key = under_java(battle_key.hash(), result.java.as_deref());
    let added = db
        .prepare_cached("INSERT OR IGNORE INTO battles VALUES (NULL, ?, ?, ?, ?, ?)")?
        .execute(params![key, conditions, battle_key.seed, result.digest, result.repeatable])?;
    if added == 0 {
        return Ok(());
    }
    let battle = db.last_insert_rowid();
    for (place, (&robot, standing)) in (0..).zip(battle_key.robots.iter().zip(&result.results)) {
        let robot = intern(
            db,
            [
                "SELECT id FROM robots WHERE name = ? AND content = ?",
                "INSERT INTO robots VALUES (NULL, ?, ?)",
            ],
            robot,
        )?;
        db.prepare_cached("INSERT INTO places VALUES (?, ?, ?, ?, ?)")?.execute(params![
            battle,
            place,
            robot,
            standing.score.total,
            standing.score.firsts
        ])?;
    }
    if battle_key.conditions.league.is_some() {
        // No ranking needs them, and they would be most of a season's gigabytes.
        result.rounds.clear();
    }
    db.prepare_cached("INSERT INTO results VALUES (?, ?)")?
        .execute(params![battle, serde_json::to_string(&result)?])?;
    Ok(())
}

/// The id of the row with these values, which is added if need be.
fn intern(
    db: &Connection,
    [find, add]: [&str; 2],
    values: impl Params + Copy,
) -> rusqlite::Result<i64> {
    match db.prepare_cached(find)?.query_one(values, |row| row.get(0)).optional()? {
        Some(id) => Ok(id),
        None => db.prepare_cached(add)?.insert(values),
    }
}
