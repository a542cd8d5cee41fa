//! The opponents that a challenger is measured against.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

use tankard_arena::{BattleResult, Error, Resolver};
use tankard_engine::Rules;

use super::seeds::battle_seed;
use super::{Batch, Contender, Estimate, Observer, PlannedBattle, Runner, Scoring, SeriesError};

/// The most battles in a series, whose results are all held in memory.
pub(super) const MAX_BATTLES: usize = 1_000_000;

/// The opponents that a challenger is measured against, with the rules and scoring.
#[derive(Clone)]
pub struct TestBed {
    /// The opponents of each battle in a season.
    pub lineups: Vec<Lineup>,
    /// How battles are scored.
    pub scoring: Scoring,
    /// The rules of every battle.
    pub rules: Rules,
}

/// Those whom the challenger meets in one battle: one opponent, or several in a melee.
#[derive(Clone)]
pub struct Lineup {
    /// The name of its group, which is empty outside any group.
    pub group: String,
    /// The opponents, in entry order.
    pub opponents: Vec<Contender>,
}

impl Lineup {
    /// Its opponents' names, with commas.
    pub fn name(&self) -> String {
        self.opponents.iter().map(Contender::name).collect::<Vec<_>>().join(", ")
    }

    /// Finds the lineups for battles that are given as a group and opponents' names. The error
    /// names every robot that cannot be found.
    pub fn resolve_all(
        resolver: &Resolver,
        battles: &[(String, Vec<String>)],
    ) -> Result<Vec<Lineup>, Error> {
        const MAX_FAULTS: usize = 50;
        let (mut found, mut faults) = (HashMap::new(), Vec::new());
        for text in battles.iter().flat_map(|(_, names)| names).collect::<BTreeSet<_>>() {
            match Contender::resolve(resolver, text) {
                Ok(contender) => drop(found.insert(text, contender)),
                Err(error) => faults.push(error.to_string()),
            }
            if faults.len() == MAX_FAULTS {
                break;
            }
        }
        refuse(faults)?;
        let lineup = |(group, names): &(String, Vec<String>)| Lineup {
            group: group.clone(),
            opponents: names.iter().map(|name| found[name].clone()).collect(),
        };
        Ok(battles.iter().map(lineup).collect())
    }

    /// A duel with each of a folder's [files](super::robot_files) that can play.
    ///
    /// The observer gets a note of each that is broken, or too new for the runner's Java.
    pub fn playable_among(
        files: &[PathBuf],
        resolver: &Resolver,
        runner: &Runner,
        observer: &mut dyn Observer,
    ) -> Result<Vec<Lineup>, Error> {
        let mut found = Vec::new();
        for file in files {
            match Contender::resolve(resolver, &file.to_string_lossy()) {
                Ok(contender) => found.push(contender),
                Err(error) => observer.note(&format!("Skipped {error}")),
            }
        }
        let faults = runner.java_faults(&found.iter().collect::<Vec<_>>())?;
        let mut lineups = Vec::new();
        for (opponent, fault) in found.into_iter().zip(faults) {
            match fault {
                Some(fault) => observer.note(&format!("Skipped {}: {fault}", opponent.source())),
                None => lineups.push(Lineup::duel(opponent)),
            }
        }
        Ok(lineups)
    }

    fn duel(opponent: Contender) -> Lineup {
        Lineup { group: String::new(), opponents: vec![opponent] }
    }
}

fn refuse(faults: Vec<String>) -> Result<(), Error> {
    if faults.is_empty() { Ok(()) } else { Err(SeriesError::Unplayable(faults).into()) }
}

impl TestBed {
    /// A test bed of duels of 35 rounds, scored by APS.
    pub fn of(opponents: impl IntoIterator<Item = Contender>) -> TestBed {
        TestBed {
            lineups: opponents.into_iter().map(Lineup::duel).collect(),
            scoring: Scoring::default(),
            rules: Rules { rounds: 35, ..Rules::default() },
        }
    }

    /// Each group's name and the places of its lineups, in the order that they first appear.
    pub fn groups(&self) -> Vec<(&str, Vec<usize>)> {
        let (mut groups, mut places) = (Vec::new(), HashMap::new());
        for (at, lineup) in self.lineups.iter().enumerate() {
            let place = *places.entry(&lineup.group).or_insert_with(|| {
                groups.push((&lineup.group[..], Vec::new()));
                groups.len() - 1
            });
            groups[place].1.push(at);
        }
        groups
    }

    /// The mean of the groups, each of which is the mean of its lineups.
    pub(super) fn overall(&self, of_lineup: impl Fn(usize) -> Estimate) -> Estimate {
        let groups = self.groups().into_iter();
        Estimate::mean_of(
            groups.map(|(_, places)| Estimate::mean_of(places.into_iter().map(&of_lineup))),
        )
    }

    /// The challengers, and then each lineup's opponents.
    fn everyone<'a>(&'a self, challengers: &[&'a Contender]) -> Vec<&'a Contender> {
        let opponents = self.lineups.iter().flat_map(|lineup| &lineup.opponents);
        challengers.iter().copied().chain(opponents).collect()
    }

    /// Finds what would stop the series part-way.
    pub(super) fn check(
        &self,
        runner: &Runner,
        challengers: &[&Contender],
        seasons: usize,
    ) -> Result<(), Error> {
        self.rules.validate()?;
        if self.lineups.is_empty() || self.lineups.iter().any(|it| it.opponents.is_empty()) {
            return Err(SeriesError::NoOpponents.into());
        }
        if !(1..=MAX_BATTLES).contains(&seasons.saturating_mul(self.lineups.len())) {
            return Err(SeriesError::BattleCount.into());
        }
        let faults: BTreeSet<String> =
            runner.java_faults(&self.everyone(challengers))?.into_iter().flatten().collect();
        refuse(faults.into_iter().collect())
    }

    /// Plays the seasons, and gives results by lineup, then by season, then by challenger. All
    /// challengers get the same seeds.
    pub(super) fn play(
        &self,
        runner: &mut Runner,
        challengers: &[&Contender],
        (seasons, seed): (usize, i64),
        stage: &str,
        observer: &mut dyn Observer,
    ) -> Result<Vec<Vec<BattleResult>>, Error> {
        let contenders = self.everyone(challengers);
        let (mut planned, mut first) = (Vec::new(), challengers.len());
        let mut listings: HashMap<String, u64> = HashMap::new();
        for (group, lineup) in self.lineups.iter().enumerate() {
            let opponents = first..first + lineup.opponents.len();
            first = opponents.end;
            // A lineup that is listed twice gets other seeds, lest one battle count as two.
            let listing =
                *listings.entry(lineup.name()).and_modify(|count| *count += 1).or_default();
            for season in 0..seasons as u64 {
                let names = lineup.opponents.iter().map(Contender::name);
                let seed = battle_seed(seed, names, listing << 32 | season);
                planned.extend((0..challengers.len()).map(|challenger| {
                    let lineup = [challenger].into_iter().chain(opponents.clone()).collect();
                    PlannedBattle { lineup, seed, group }
                }));
            }
        }
        let conditions = &runner.conditions(&self.rules);
        let batch = Batch {
            stage,
            conditions,
            contenders: &contenders,
            planned: &planned,
            repeats_lineups: seasons > 1,
        };
        let mut results = runner.results(&batch, observer)?.into_iter();
        let each = seasons * challengers.len();
        Ok(self.lineups.iter().map(|_| results.by_ref().take(each).collect()).collect())
    }
}
