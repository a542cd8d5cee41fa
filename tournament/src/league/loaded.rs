//! A robot's life in a league: entrant, probation, ranking and retirement.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use tankard_arena::Error;
use tankard_robot_jar::compare_versions;

use super::admission::{self, CheckedEntrant};
use super::probation::{self, Outcome};
use super::{League, LeagueEntrant, Refusal, Status};
use crate::series::{Contender, Observer, Runner};

/// A league, with its robots loaded.
pub struct LoadedLeague {
    pub(super) league: League,
    /// The ranked robots that can play here, each with its place among the entrants.
    pub(super) playable: BTreeMap<usize, Contender>,
}

/// The entrants that the folder has a file for, by name, each loaded if it can play here.
type Present = BTreeMap<String, Option<Contender>>;

impl LoadedLeague {
    /// Brings the league's entrants in line with the folder, and saves it. Newcomers are checked
    /// and play their probation.
    pub fn enter(
        runner: &mut Runner,
        league: League,
        folder: &Path,
        observer: &mut dyn Observer,
    ) -> Result<LoadedLeague, Error> {
        let checked = admission::read(folder, league.division, &runner.host().libraries)?;
        let changed = League {
            folder: std::path::absolute(folder).unwrap_or_default(),
            typed_folder: folder.to_owned(),
            ..league.clone()
        };
        let mut loaded = LoadedLeague::of(runner, changed, checked, observer)?;
        if loaded.league != league {
            loaded.league.mark_changed();
        }
        runner.store().save_league(&loaded.league)?;
        Ok(loaded)
    }

    pub(super) fn of(
        runner: &mut Runner,
        mut league: League,
        checked: Vec<Result<CheckedEntrant, Refusal>>,
        observer: &mut dyn Observer,
    ) -> Result<LoadedLeague, Error> {
        let known = league.entrants.len();
        league.java = runner.java_identity().map(String::from);
        league.refused = checked.iter().filter_map(|it| it.as_ref().err().cloned()).collect();
        let mut present = admit(runner, &mut league, checked.into_iter().flatten().collect())?;
        league.refused.sort_by(|a, b| a.file.cmp(&b.file));
        announce(
            league.refused.iter().map(|it| format!("Refused {}: {}", it.file, it.reason)),
            observer,
        );

        let is_untried = |&(at, entrant): &(usize, &LeagueEntrant)| {
            at >= known || entrant.probation_java.is_some() && entrant.probation_java != league.java
        };
        let untried = league.entrants.iter().enumerate().filter(is_untried);
        let (places, robots): (Vec<usize>, Vec<&Contender>) = untried
            .filter_map(|(at, entrant)| Some((at, present.get(&entrant.name)?.as_ref()?)))
            .unzip();
        let outcomes = probation::play(runner, &league, &robots, observer)?;
        for (at, Outcome { fault, java }) in places.into_iter().zip(outcomes) {
            (league.entrants[at].fault, league.entrants[at].probation_java) = (fault, java);
        }
        settle(&mut league.entrants, &present);
        league.sort_entrants();
        let deactivated =
            league.entrants.iter().filter(|entrant| entrant.status == Status::Deactivated);
        announce(
            deactivated
                .flat_map(|it| Some(format!("Deactivated {}: {}", it.name, it.fault.as_ref()?))),
            observer,
        );

        let retired = league.entrants.iter().filter(|entrant| entrant.status == Status::Retired);
        let in_folder = retired.filter(|entrant| present.contains_key(&entrant.name));
        announce(
            in_folder.map(|it| format!("Retired {} in {}: there is a newer one", it.name, it.file)),
            observer,
        );

        let playable = league.ranked().iter().enumerate();
        let playable = playable
            .filter_map(|(at, entrant)| Some((at, present.remove(&entrant.name)??)))
            .collect();
        Ok(LoadedLeague { league, playable })
    }

    /// The league, as it was saved.
    pub fn into_league(self) -> League {
        self.league
    }
}

fn announce(mut lines: impl Iterator<Item = String>, observer: &mut dyn Observer) {
    lines.by_ref().take(20).for_each(|line| observer.note(&line));
    match lines.count() {
        0 => {}
        more => observer.note(&format!("And {more} more, which the JSON and the site list.")),
    }
}

/// Adds the newcomers to the entrants. A known robot whose file is refused keeps its results.
fn admit(
    runner: &Runner,
    league: &mut League,
    checked: Vec<CheckedEntrant>,
) -> Result<Present, Error> {
    let java_faults =
        runner.java_faults(&checked.iter().map(|it| &it.contender).collect::<Vec<_>>())?;
    let mut places: HashMap<String, usize> =
        league.entrants.iter().map(|entrant| entrant.name.clone()).zip(0..).collect();
    let mut present = Present::new();
    for (CheckedEntrant { entrant, contender }, java_fault) in checked.into_iter().zip(java_faults)
    {
        let known = places.get(&entrant.name).map(|&at| &mut league.entrants[at]);
        let loaded = present.entry(entrant.name.clone()).or_default();
        let reason = match (known, java_fault) {
            (Some(known), _) if known.content != entrant.content => {
                format!(
                    "{} has entered before with other content, from {}; give it a new version, or if it is another robot, another package",
                    entrant.name, known.file
                )
            }
            (Some(known), _) if loaded.is_some() => format!("it is a copy of {}", known.file),
            (_, Some(fault)) => fault,
            (Some(known), None) => {
                (known.file, *loaded) = (entrant.file, Some(contender));
                continue;
            }
            (None, None) => {
                *loaded = Some(contender);
                places.insert(entrant.name.clone(), league.entrants.len());
                league.entrants.push(entrant);
                continue;
            }
        };
        league.refused.push(Refusal { file: entrant.file, reason });
    }
    Ok(present)
}

/// Sets each entrant's status. Of each class, the newest version that is present and sound is
/// ranked.
fn settle(entrants: &mut [LeagueEntrant], present: &Present) {
    fn parts(name: &str) -> (&str, Option<&str>) {
        name.split_once(' ').map_or((name, None), |(class, version)| (class, Some(version)))
    }
    // Versions have no total order, so the same entrants must be met in the same order.
    entrants.sort_by(|a, b| a.name.cmp(&b.name));
    let mut newest: HashMap<String, String> = HashMap::new();
    for entrant in entrants.iter().filter(|it| it.fault.is_none() && present.contains_key(&it.name))
    {
        let (class, version) = parts(&entrant.name);
        if newest.get(class).is_none_or(|best| compare_versions(version, parts(best).1).is_gt()) {
            newest.insert(class.to_owned(), entrant.name.clone());
        }
    }
    for entrant in entrants {
        entrant.status = match newest.get(parts(&entrant.name).0) {
            _ if entrant.fault.is_some() && present.contains_key(&entrant.name) => {
                Status::Deactivated
            }
            Some(name) if *name == entrant.name => Status::Ranked,
            Some(_) => Status::Retired,
            None => Status::Withdrawn,
        };
    }
}
