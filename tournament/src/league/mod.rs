//! A rumble: a league in which every robot of a folder meets every other.
//!
//! A run goes through `admission` and `probation` to a [`LoadedLeague`], which `schedule` plays and
//! `ranking` scores. `division` has each kind of league's rules, and who may enter it.
//! [`LoadedLeague::play`] decides who meets whom, through `lineups::round_robin`.

mod admission;
mod battles;
mod certainty;
mod division;
mod error;
mod lineups;
mod loaded;
mod probation;
mod ranking;
mod schedule;
mod storage;
#[cfg(test)]
mod tests;
mod verify;

use std::path::PathBuf;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use tankard_arena::Error;
use tankard_engine::Rules;

pub use division::Division;
pub use error::LeagueError;
pub use loaded::LoadedLeague;
pub use ranking::{Pairing, Ranking, Row};
pub use schedule::{Plan, Shard};
pub use verify::{Verification, verify};

use crate::Conditions;
pub use crate::store::{Place, StoredBattle};

/// A league's settings and entrants. Its battles are in the store beside it.
///
/// Stores keep it as JSON, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct League {
    /// What kind of battles it has, and who may enter.
    pub division: Division,
    /// The seed that all its battles' seeds follow from.
    pub seed: i64,
    /// The conditions of all its battles.
    pub conditions: Conditions,
    /// Where its robots were last read from.
    pub folder: PathBuf,
    /// That folder as it was typed, which is fit to publish.
    pub typed_folder: PathBuf,
    /// The words that a front adds to a command, to run robots as this league did.
    pub host_flags: Vec<String>,
    /// The Java of its last run. A battle that is tied to another does not count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub java: Option<String>,
    /// Every version that was ever admitted: first the ranked, and each kind by name.
    #[serde(rename = "entries")]
    pub entrants: Vec<LeagueEntrant>,
    /// The files in the folder that could not enter.
    pub refused: Vec<Refusal>,
    /// When it last changed, in milliseconds since 1970. A merge keeps the later one's entrants.
    pub revision: u64,
}

/// One version of a robot or a team that has entered a league.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LeagueEntrant {
    /// Its class name and version.
    pub name: String,
    /// The hash of all that it fights with.
    pub content: String,
    /// The name of its file in the league's folder.
    pub file: String,
    /// Its author, as its jar says.
    pub author: Option<String>,
    /// Its description, as its jar says.
    pub description: Option<String>,
    /// Its codesize, if one jar holds all its code.
    pub codesize: Option<u64>,
    /// Whether it is ranked, and if not, why.
    pub status: Status,
    /// How it failed its probation, if it did.
    pub fault: Option<String>,
    /// The Java that its probation was tied to, if any. Under another, it gets a new one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub probation_java: Option<String>,
}

/// Whether an entrant is ranked, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// It plays, and has a place in the ranking.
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
#[non_exhaustive]
pub struct Refusal {
    /// Its name in the league's folder.
    pub file: String,
    /// The cause, and the remedy.
    pub reason: String,
}

impl League {
    /// Goes on with a stored league, which must have the same seed and conditions, or begins one.
    /// Under a new `rules_version`, its robots and their pairings start afresh, and the store keeps
    /// both.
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
            entrants: Vec::new(),
            refused: Vec::new(),
            revision: 0,
        };
        let Some(stored) = stored else { return Ok(fresh) };
        if stored.conditions.rules_version > fresh.conditions.rules_version {
            return Err(LeagueError::Newer(division).into());
        }
        match stored.difference_from(&fresh) {
            Some((value, setting)) => Err(LeagueError::Differs { division, value, setting }.into()),
            None => Ok(if stored.conditions == fresh.conditions { stored } else { fresh }),
        }
    }

    /// What this league was begun with that keeps its battles from counting in the other, and the
    /// words for that setting.
    fn difference_from(&self, other: &League) -> Option<(String, &'static str)> {
        let (own, others) = (&self.conditions, &other.conditions);
        let Rules { rounds, width, height, .. } = own.rules;
        let (heap, libraries) = (own.heap_megabytes, own.libraries.len());
        Some(if self.seed != other.seed {
            (format!("seed {}", self.seed), "the league seed")
        } else if own.rules != others.rules {
            (format!("other rules ({rounds} rounds on {width}x{height})"), "the rules")
        } else if own.libraries != others.libraries {
            (format!("other libraries ({libraries} in all)"), "the library jars")
        } else if heap != others.heap_megabytes {
            (format!("a heap of {heap} MB"), "the heap size")
        } else if own.sandbox != others.sandbox {
            let state = if own.sandbox { "on" } else { "off" };
            (format!("the sandbox {state}"), "the choice of the sandbox turned off")
        } else if own.turn_timeout != others.turn_timeout {
            ("another limit on a turn".to_owned(), "the turn timeout")
        } else {
            return None;
        })
    }

    /// The same league from two stores as one, or else what stands in the way.
    pub(crate) fn merged(self, other: League) -> Result<League, String> {
        if let Some((difference, _)) = other.difference_from(&self) {
            return Err(format!("its {} league differs, having {difference}", self.division));
        }
        let (mut later, earlier) =
            if other.revision > self.revision { (other, self) } else { (self, other) };
        for entrant in earlier.entrants {
            match later.entrants.iter().find(|known| known.name == entrant.name) {
                Some(known) if known.content == entrant.content => {}
                Some(_) => {
                    return Err(format!("it has other content under the name {}", entrant.name));
                }
                None => later.entrants.push(LeagueEntrant { status: Status::Withdrawn, ..entrant }),
            }
        }
        later.sort_entrants();
        Ok(later)
    }

    fn sort_entrants(&mut self) {
        self.entrants.sort_by(|a, b| (a.status, &a.name).cmp(&(b.status, &b.name)));
    }

    fn mark_changed(&mut self) {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        self.revision = u64::try_from(now).unwrap_or(0).max(self.revision + 1);
    }

    /// The entrants that passed probation and are ranked. They come first among all.
    pub fn ranked(&self) -> &[LeagueEntrant] {
        &self.entrants[..self.entrants.partition_point(|entrant| entrant.status == Status::Ranked)]
    }

    /// Each robot or file that is not in the ranking, what became of it, and why.
    pub fn unranked(&self) -> impl Iterator<Item = [&str; 3]> {
        let entrants = self.entrants.iter().filter_map(|entrant| {
            let (fate, reason) = match entrant.status {
                Status::Ranked => return None,
                Status::Deactivated => {
                    ("deactivated", entrant.fault.as_deref().unwrap_or_default())
                }
                Status::Retired => {
                    ("retired", "the newest version in the folder has taken its place")
                }
                Status::Withdrawn => ("withdrawn", "its file has left the folder"),
            };
            Some([&entrant.name, fate, reason])
        });
        entrants.chain(self.refused.iter().map(|it| [&it.file[..], "refused", &it.reason]))
    }
}
