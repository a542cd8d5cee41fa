//! Reads the scores of many battles at once, without their whole results.

use std::collections::HashMap;

use rusqlite::Connection;
use serde::Deserialize;
use tankard_arena::{Error, HandlerExceptions, Incident};

use super::{Conditions, Fault, Store};
use crate::Trouble;

/// Picks out the results that have an incident, a handler's exception or a Java.
const IS_TROUBLED: &str = r#"instr(json, '"message":') + instr(json, '"java":') > 0"#;

/// The scores of a battle in a store.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StoredBattle {
    /// Its row in the store.
    pub(crate) id: i64,
    /// The seed that it was played with.
    pub seed: i64,
    /// Whether that seed is sure to give the same battle again.
    pub repeatable: bool,
    /// How each entrant did, in entry order.
    pub places: Vec<Place>,
    /// What went wrong, each after its entrant's place among the league's entrants.
    pub troubles: Vec<(usize, Trouble)>,
    /// The Java that it is tied to, if any.
    pub java: Option<String>,
}

/// How one entrant did in a [`StoredBattle`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Place {
    /// Its place among the league's entrants.
    pub entrant: usize,
    /// Its total score.
    pub score: f64,
    /// How many rounds it won.
    pub firsts: u32,
}

/// What is read of such a result.
#[derive(Deserialize)]
struct Troubled {
    results: Vec<Named>,
    incidents: Vec<Incident>,
    #[serde(default)]
    handler_exceptions: Vec<HandlerExceptions>,
    java: Option<String>,
}

#[derive(Deserialize)]
struct Named {
    name: String,
}

impl Store {
    /// The battles under these conditions whose entrants all have a place, which `place_of` finds
    /// by name and content.
    pub(crate) fn stored_battles(
        &self,
        conditions: &Conditions,
        place_of: impl Fn(&str, &str) -> Option<usize>,
    ) -> Result<Vec<StoredBattle>, Error> {
        self.read(|db| {
            let mut robots = HashMap::new();
            for row in db.prepare("SELECT id, name, content FROM robots")?.query_map([], |row| row.try_into())? {
                let (id, name, content): (i64, String, String) = row?;
                robots.extend(place_of(&name, &content).map(|place| (id, place)));
            }
            let mut query = db.prepare(
                "SELECT id, seed, repeatable, robot, score, firsts FROM battles CROSS JOIN places ON battle = id
                 WHERE conditions = (SELECT id FROM conditions WHERE json = ?) ORDER BY id, place",
            )?;
            let mut battles: Vec<StoredBattle> = Vec::new();
            for row in query.query_map([conditions.json()], |row| row.try_into())? {
                let (id, seed, repeatable, robot, score, firsts): (i64, i64, bool, i64, f64, u32) = row?;
                let place = Place { entrant: robots.get(&robot).copied().unwrap_or(usize::MAX), score, firsts };
                match battles.last_mut() {
                    Some(battle) if battle.id == id => battle.places.push(place),
                    _ => battles.push(StoredBattle { id, seed, repeatable, places: vec![place], troubles: Vec::new(), java: None }),
                }
            }
            add_troubles(db, &mut battles)?;
            battles.retain(|battle| battle.places.iter().all(|place| place.entrant != usize::MAX));
            Ok(battles)
        })
    }

    pub(crate) fn digest(&self, battle: &StoredBattle) -> Result<String, Error> {
        self.read(|db| {
            Ok(db.query_one("SELECT digest FROM battles WHERE id = ?", [battle.id], |row| {
                row.get(0)
            })?)
        })
    }
}

/// Adds troubles and Javas to battles, which must be in the order of their ids.
fn add_troubles(db: &Connection, battles: &mut [StoredBattle]) -> Result<(), Fault> {
    let mut query = db.prepare(&format!("SELECT battle, json FROM results WHERE {IS_TROUBLED}"))?;
    let mut rows = query.query([])?;
    while let Some(row) = rows.next()? {
        let id: i64 = row.get(0)?;
        let Ok(at) = battles.binary_search_by_key(&id, |battle| battle.id) else { continue };
        let (battle, found): (_, Troubled) =
            (&mut battles[at], serde_json::from_str(&row.get::<_, String>(1)?)?);
        for trouble in Trouble::all(battle.seed, found.incidents, found.handler_exceptions) {
            let entrant = trouble.team.as_ref().unwrap_or(&trouble.robot);
            let mut places = battle.places.iter().zip(&found.results);
            let place = places.find(|(_, standing)| standing.name == *entrant);
            battle.troubles.extend(place.map(|(place, _)| (place.entrant, trouble)));
        }
        battle.java = found.java;
    }
    Ok(())
}

/// Makes the index that finds troubled results, without which a ranking would read every result.
pub(crate) fn index_troubled_results(db: &Connection) -> Result<(), Fault> {
    let index =
        format!("CREATE INDEX IF NOT EXISTS main.troubled ON results (battle) WHERE {IS_TROUBLED}");
    Ok(db.execute_batch(&index)?)
}
