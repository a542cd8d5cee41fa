//! Leagues in and out of the store.

use std::cmp::Reverse;
use std::collections::HashMap;

use rusqlite::{Connection, params};
use serde::Deserialize;

use super::{Conditions, Fault, Store};
use crate::league::{Division, Fought, League, Place};
use crate::{Error, HandlerExceptions, Incident, Trouble};

/// Picks out the results that have an incident, a handler's exception or a Java.
const IS_TROUBLED: &str = r#"instr(json, '"message":') + instr(json, '"java":') > 0"#;

/// What a league reads of such a result.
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
    /// By division, and then from the latest rules version to the earliest.
    pub fn leagues(&self) -> Result<Vec<League>, Error> {
        self.read(|db| leagues_in(db, "main"))
    }

    /// The one under the latest rules version.
    pub fn league(&self, division: Division) -> Result<Option<League>, Error> {
        Ok(self.leagues()?.into_iter().find(|league| league.division == division))
    }

    pub fn save_league(&self, league: &League) -> Result<(), Error> {
        self.write(|db| save_league(db, league))
    }

    /// The battles under these conditions whose robots can all be placed, by name and content.
    pub(crate) fn fought(
        &self,
        conditions: &Conditions,
        place_of: impl Fn(&str, &str) -> Option<usize>,
    ) -> Result<Vec<Fought>, Error> {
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
            let mut battles: Vec<Fought> = Vec::new();
            for row in query.query_map([conditions.json()], |row| row.try_into())? {
                let (id, seed, repeatable, robot, score, firsts): (i64, i64, bool, i64, f64, u32) = row?;
                let place = Place { robot: robots.get(&robot).copied().unwrap_or(usize::MAX), score, firsts };
                match battles.last_mut() {
                    Some(battle) if battle.id == id => battle.places.push(place),
                    _ => battles.push(Fought { id, seed, repeatable, places: vec![place], troubles: Vec::new(), java: None }),
                }
            }
            add_troubles(db, &mut battles)?;
            battles.retain(|battle| battle.places.iter().all(|place| place.robot != usize::MAX));
            Ok(battles)
        })
    }

    pub(crate) fn digest(&self, battle: &Fought) -> Result<String, Error> {
        self.read(|db| {
            Ok(db.query_one("SELECT digest FROM battles WHERE id = ?", [battle.id], |row| {
                row.get(0)
            })?)
        })
    }
}

/// Takes battles in the order of their ids.
fn add_troubles(db: &Connection, battles: &mut [Fought]) -> Result<(), Fault> {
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
            battle.troubles.extend(place.map(|(place, _)| (place.robot, trouble)));
        }
        battle.java = found.java;
    }
    Ok(())
}

pub(super) fn leagues_in(db: &Connection, schema: &'static str) -> Result<Vec<League>, Fault> {
    let mut query = db.prepare(&format!("SELECT json FROM {schema}.leagues"))?;
    let texts = query.query_map([], |row| row.get::<_, String>(0))?;
    let mut leagues = Vec::<League>::new();
    for json in texts {
        leagues.push(serde_json::from_str(&json?)?);
    }
    leagues.sort_by_key(|it| (it.division.name(), Reverse(it.conditions.rules_version)));
    Ok(leagues)
}

/// A league that was played under earlier rules is kept, with their version after its division.
pub(super) fn save_league(db: &Connection, league: &League) -> Result<(), Fault> {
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
    let index =
        format!("CREATE INDEX IF NOT EXISTS main.troubled ON results (battle) WHERE {IS_TROUBLED}");
    Ok(db.execute_batch(&index)?)
}
