//! A rumble: a league in which every robot of a folder meets every other.
//!
//! ```no_run
//! use tankard_arena::Store;
//! use tankard_arena::league::{Division, Field, League, Plan, Ranking};
//! use tankard_arena::series::{Runner, RunnerOptions};
//!
//! let mut runner = Runner::new(Store::open("tankard.db")?, RunnerOptions::default());
//! let (division, seed) = (Division::default(), 1);
//! let stored = runner.store().league(division)?;
//! let league = League::resume(stored, division, seed, runner.conditions(&division.rules()))?;
//! let field = Field::enter(&mut runner, league, "robots".as_ref(), &mut ())?;
//! field.play(&mut runner, &Plan::default(), &mut ())?;
//! let ranking = Ranking::load(runner.store(), field.into_league())?;
//! println!("{} leads", ranking.league.entries[ranking.rows[0].robot].name);
//! # Ok::<(), tankard_arena::Error>(())
//! ```

mod admission;
mod certainty;
mod division;
mod field;
mod ledger;
mod lineups;
mod probation;
mod ranking;
mod schedule;
#[cfg(test)]
mod tests;
mod verify;

use std::path::PathBuf;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

pub use division::Division;
pub use field::Field;
pub use ledger::{Fought, Place};
pub use ranking::{Pairing, Ranking, Row};
pub use schedule::{Plan, Shard};
pub use verify::{Verification, verify};

use crate::{Conditions, Error};

/// Stores keep it as JSON, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct League {
    pub division: Division,
    pub seed: i64,
    pub conditions: Conditions,
    /// Where its robots were last read from.
    pub folder: PathBuf,
    /// The same as it was typed, which is fit to publish.
    pub typed_folder: PathBuf,
    /// What `tankard battle` needs to host robots in the same way.
    pub host_flags: Vec<String>,
    /// The Java of its last run. A battle that is tied to another does not count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub java: Option<String>,
    /// Every version that was ever admitted: first the ranked, and each kind by name.
    pub entries: Vec<Entry>,
    pub refused: Vec<Refusal>,
    /// When it last changed, in milliseconds since 1970. A merge keeps the later entries.
    pub revision: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Its class name and version.
    pub name: String,
    pub content: String,
    pub file: String,
    pub author: Option<String>,
    pub description: Option<String>,
    pub codesize: Option<u64>,
    pub status: Status,
    /// How it failed its probation, if it did.
    pub fault: Option<String>,
    /// The Java that its probation was tied to, if any. Under another, it gets a new one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub probation_java: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Ranked,
    /// It failed its probation.
    Deactivated,
    /// Another version has taken its place.
    Retired,
    /// Its file has left the folder.
    Withdrawn,
}

/// A file that did not pass the checks on entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    pub file: String,
    pub reason: String,
}

impl League {
    /// Goes on with a stored league, which must have the same seed and conditions, or begins one.
    /// Under a new `rules_version`, its robots and their pairings start afresh, and the store keeps both.
    pub fn resume(
        stored: Option<League>,
        division: Division,
        seed: i64,
        conditions: Conditions,
    ) -> Result<League, Error> {
        let league = Some(format!("{} {seed}", division.pool()));
        let fresh = League {
            division,
            seed,
            conditions: Conditions { league, ..conditions },
            folder: PathBuf::new(),
            typed_folder: PathBuf::new(),
            host_flags: Vec::new(),
            java: None,
            entries: Vec::new(),
            refused: Vec::new(),
            revision: 0,
        };
        let Some(stored) = stored else { return Ok(fresh) };
        if stored.conditions.rules_version > fresh.conditions.rules_version {
            return Err(Error::BadInput(format!(
                "the store's {division} league was played by a later release of tankard; upgrade, or name another results store"
            )));
        }
        match stored.difference_from(&fresh) {
            Some(difference) => Err(Error::BadInput(format!(
                "the store's {division} league has {difference}; go on with that, or name another results store"
            ))),
            None => Ok(if stored.conditions == fresh.conditions { stored } else { fresh }),
        }
    }

    /// What it has that keeps its battles from counting in the other.
    fn difference_from(&self, other: &League) -> Option<String> {
        let (own, others) = (&self.conditions, &other.conditions);
        let rules = &own.rules;
        let differences = [
            (self.seed != other.seed, format!("the league seed {}", self.seed)),
            (
                *rules != others.rules,
                format!(
                    "other rules ({} rounds on {}x{})",
                    rules.rounds, rules.width, rules.height
                ),
            ),
            (
                own.libraries != others.libraries,
                format!("other library jars, {} in all", own.libraries.len()),
            ),
            (
                own.heap_megabytes != others.heap_megabytes,
                format!("the heap size {}", own.heap_megabytes),
            ),
            (
                own.sandbox != others.sandbox,
                format!("the sandbox {}", if own.sandbox { "on" } else { "off" }),
            ),
            (own.turn_timeout != others.turn_timeout, "another turn timeout".to_owned()),
        ];
        differences.into_iter().find_map(|(differs, what)| differs.then_some(what))
    }

    /// The same league from two stores as one, or else what stands in the way.
    pub(crate) fn merged(self, other: League) -> Result<League, String> {
        if let Some(difference) = other.difference_from(&self) {
            return Err(format!("its {} league differs, having {difference}", self.division));
        }
        let (mut later, earlier) =
            if other.revision > self.revision { (other, self) } else { (self, other) };
        for entry in earlier.entries {
            match later.entries.iter().find(|known| known.name == entry.name) {
                Some(known) if known.content == entry.content => {}
                Some(_) => {
                    return Err(format!("it has other content under the name {}", entry.name));
                }
                None => later.entries.push(Entry { status: Status::Withdrawn, ..entry }),
            }
        }
        later.sort_entries();
        Ok(later)
    }

    fn sort_entries(&mut self) {
        self.entries.sort_by(|a, b| (a.status, &a.name).cmp(&(b.status, &b.name)));
    }

    fn mark_changed(&mut self) {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        self.revision = u64::try_from(now).unwrap_or(0).max(self.revision + 1);
    }

    /// The first of its entries.
    pub fn ranked(&self) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|entry| entry.status == Status::Ranked)]
    }

    /// Each robot or file that is not in the ranking, what became of it, and why.
    pub fn absentees(&self) -> impl Iterator<Item = [&str; 3]> {
        let entries = self.entries.iter().filter_map(|entry| {
            let (fate, reason) = match entry.status {
                Status::Ranked => return None,
                Status::Deactivated => ("deactivated", entry.fault.as_deref().unwrap_or_default()),
                Status::Retired => {
                    ("retired", "the newest version in the folder has taken its place")
                }
                Status::Withdrawn => ("withdrawn", "its file has left the folder"),
            };
            Some([&entry.name, fate, reason])
        });
        entries.chain(self.refused.iter().map(|it| [&it.file[..], "refused", &it.reason]))
    }
}
