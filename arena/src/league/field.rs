//! A robot's life in a league: entry, probation, ranking and retirement.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use tankard_robot_jar::compare_versions;

use super::admission::{self, Applicant};
use super::probation::{self, Outcome};
use super::{Entry, League, Refusal, Status};
use crate::Error;
use crate::series::{Contender, Observer, Runner};

/// A league, with its robots loaded.
pub struct Field {
    pub(super) league: League,
    /// The ranked robots that can play here, each with its place among the entries.
    pub(super) players: BTreeMap<usize, Contender>,
}

/// Each name that the folder has a claim to.
type Present = BTreeMap<String, Option<Contender>>;

impl Field {
    /// Brings the league's entries in line with the folder, and saves it.
    pub fn enter(
        runner: &mut Runner,
        league: League,
        folder: &Path,
        observer: &mut dyn Observer,
    ) -> Result<Field, Error> {
        let applicants = admission::read(folder, league.division, &runner.host().libraries)?;
        let changed = League {
            folder: std::path::absolute(folder).unwrap_or_default(),
            typed_folder: folder.to_owned(),
            ..league.clone()
        };
        let mut field = Field::of(runner, changed, applicants, observer)?;
        if field.league != league {
            field.league.mark_changed();
        }
        runner.store().save_league(&field.league)?;
        Ok(field)
    }

    pub(super) fn of(
        runner: &mut Runner,
        mut league: League,
        applicants: Vec<Result<Applicant, Refusal>>,
        observer: &mut dyn Observer,
    ) -> Result<Field, Error> {
        let known = league.entries.len();
        league.java = runner.java_identity().map(String::from);
        league.refused = applicants.iter().filter_map(|it| it.as_ref().err().cloned()).collect();
        let mut present = admit(runner, &mut league, applicants.into_iter().flatten().collect())?;
        league.refused.sort_by(|a, b| a.file.cmp(&b.file));
        announce(
            league.refused.iter().map(|it| format!("Refused {}: {}", it.file, it.reason)),
            observer,
        );

        let is_untried = |&(at, entry): &(usize, &Entry)| {
            at >= known || entry.probation_java.is_some() && entry.probation_java != league.java
        };
        let untried = league.entries.iter().enumerate().filter(is_untried);
        let (places, robots): (Vec<usize>, Vec<&Contender>) = untried
            .filter_map(|(at, entry)| Some((at, present.get(&entry.name)?.as_ref()?)))
            .unzip();
        let outcomes = probation::play(runner, &league, &robots, observer)?;
        for (at, Outcome { fault, java }) in places.into_iter().zip(outcomes) {
            (league.entries[at].fault, league.entries[at].probation_java) = (fault, java);
        }
        settle(&mut league.entries, &present);
        league.sort_entries();
        let deactivated = league.entries.iter().filter(|entry| entry.status == Status::Deactivated);
        announce(
            deactivated
                .flat_map(|it| Some(format!("Deactivated {}: {}", it.name, it.fault.as_ref()?))),
            observer,
        );

        let retired = league.entries.iter().filter(|entry| entry.status == Status::Retired);
        let in_folder = retired.filter(|entry| present.contains_key(&entry.name));
        announce(
            in_folder.map(|it| format!("Retired {} in {}: there is a newer one", it.name, it.file)),
            observer,
        );

        let players = league.ranked().iter().enumerate();
        let players =
            players.filter_map(|(at, entry)| Some((at, present.remove(&entry.name)??))).collect();
        Ok(Field { league, players })
    }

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

/// Adds the newcomers to the entries. A known robot whose file is refused keeps its results.
fn admit(
    runner: &Runner,
    league: &mut League,
    applicants: Vec<Applicant>,
) -> Result<Present, Error> {
    let java_faults =
        runner.java_faults(&applicants.iter().map(|it| &it.contender).collect::<Vec<_>>())?;
    let mut places: HashMap<String, usize> =
        league.entries.iter().map(|entry| entry.name.clone()).zip(0..).collect();
    let mut present = Present::new();
    for (Applicant { entry, contender }, java_fault) in applicants.into_iter().zip(java_faults) {
        let known = places.get(&entry.name).map(|&at| &mut league.entries[at]);
        let player = present.entry(entry.name.clone()).or_default();
        let reason = match (known, java_fault) {
            (Some(known), _) if known.content != entry.content => {
                format!(
                    "{} has entered before with other content, from {}; give it a new version, or if it is another robot, another package",
                    entry.name, known.file
                )
            }
            (Some(known), _) if player.is_some() => format!("it is a copy of {}", known.file),
            (_, Some(fault)) => fault,
            (Some(known), None) => {
                (known.file, *player) = (entry.file, Some(contender));
                continue;
            }
            (None, None) => {
                *player = Some(contender);
                places.insert(entry.name.clone(), league.entries.len());
                league.entries.push(entry);
                continue;
            }
        };
        league.refused.push(Refusal { file: entry.file, reason });
    }
    Ok(present)
}

/// Of each class, the newest version that is present and sound is ranked.
fn settle(entries: &mut [Entry], present: &Present) {
    fn parts(name: &str) -> (&str, Option<&str>) {
        name.split_once(' ').map_or((name, None), |(class, version)| (class, Some(version)))
    }
    // Versions have no total order, so the same entries must be met in the same order.
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    let mut newest: HashMap<String, String> = HashMap::new();
    for entry in entries.iter().filter(|it| it.fault.is_none() && present.contains_key(&it.name)) {
        let (class, version) = parts(&entry.name);
        if newest.get(class).is_none_or(|best| compare_versions(version, parts(best).1).is_gt()) {
            newest.insert(class.to_owned(), entry.name.clone());
        }
    }
    for entry in entries {
        entry.status = match newest.get(parts(&entry.name).0) {
            _ if entry.fault.is_some() && present.contains_key(&entry.name) => Status::Deactivated,
            Some(name) if *name == entry.name => Status::Ranked,
            Some(_) => Status::Retired,
            None => Status::Withdrawn,
        };
    }
}
