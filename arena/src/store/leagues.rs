//! Leagues in and out of the store.

use std::collections::HashMap;

use rusqlite::{Connection, params};

use super::{Conditions, Fault, Store};
use crate::Error;
use crate::league::{Division, Fought, League, Place};

impl Store {
    pub fn leagues(&self) -> Result<Vec<League>, Error> {
        self.read(|db| leagues_in(db, "main"))
    }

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
                    _ => battles.push(Fought { id, seed, repeatable, places: vec![place] }),
                }
            }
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

pub(super) fn leagues_in(db: &Connection, schema: &'static str) -> Result<Vec<League>, Fault> {
    let mut query = db.prepare(&format!("SELECT json FROM {schema}.leagues ORDER BY division"))?;
    let texts = query.query_map([], |row| row.get::<_, String>(0))?;
    texts.map(|json| Ok(serde_json::from_str(&json?)?)).collect()
}

pub(super) fn save_league(db: &Connection, league: &League) -> Result<(), Fault> {
    let row = params![league.division.name(), serde_json::to_string(league)?];
    Ok(db.execute("INSERT OR REPLACE INTO main.leagues VALUES (?, ?)", row).map(drop)?)
}
