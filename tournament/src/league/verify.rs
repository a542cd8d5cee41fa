//! Playing a league's battles again.

use std::collections::BTreeMap;
use std::path::Path;

use tankard_arena::{BattleResult, Error, Resolver};
use tankard_engine::RULES_VERSION;

use super::{League, LeagueError, Ranking, StoredBattle};
use crate::Conditions;
use crate::series::seeds::battle_seed;
use crate::series::{Batch, Contender, Observer, PlannedBattle, Runner, SeriesError};

/// What [`verify()`] found.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Verification {
    /// How many battles were played again.
    pub replayed: usize,
    /// The battles that came out differently: their places among the ranking's, and what differs.
    pub mismatches: Vec<(usize, String)>,
    /// For each robot whose battles had to be passed over, why.
    pub unavailable: Vec<String>,
}

impl League {
    /// Fails unless these are the league's conditions, whatever their rules version.
    pub fn require_conditions(&self, conditions: Conditions) -> Result<(), Error> {
        League::resume(Some(self.clone()), self.division, self.seed, conditions).map(drop)
    }

    /// Loads an entrant from the folder, and makes sure that it is what fought.
    pub fn load_entrant(&self, robot: usize, folder: &Path) -> Result<Contender, Error> {
        let entrant = &self.entrants[robot];
        // A store may come from anywhere, and so may name only files in the folder.
        let path = folder.join(Path::new(&entrant.file).file_name().unwrap_or_default());
        let found = Contender::resolve(&Resolver::new(&[folder])?, &path.to_string_lossy())?;
        if (found.name(), found.content()) != (&entrant.name, &entrant.content) {
            return Err(LeagueError::Changed(path, entrant.name.clone()).into());
        }
        Ok(found)
    }
}

/// Plays a sample of the battles that are sure to repeat, and compares digests and scores.
pub fn verify(
    runner: &mut Runner,
    ranking: &Ranking,
    folder: &Path,
    (size, sample_seed): (usize, i64),
    observer: &mut dyn Observer,
) -> Result<Verification, Error> {
    let Ranking { league, battles, .. } = ranking;
    let version = league.conditions.rules_version;
    if version != RULES_VERSION {
        return Err(LeagueError::OtherRules(version).into());
    }
    league.require_conditions(runner.conditions(&league.conditions.rules))?;
    let mut order: Vec<usize> = (0..battles.len()).filter(|&at| battles[at].repeatable).collect();
    order.sort_by_cached_key(|&at| battle_seed(sample_seed, [], at as u64));
    let mut robots = BTreeMap::new();
    let is_playable = |&at: &usize| {
        let mut load = |robot| {
            robots.entry(robot).or_insert_with(|| league.load_entrant(robot, folder)).is_ok()
        };
        battles[at].places.iter().all(|place| load(place.entrant))
    };
    let sample: Vec<usize> = order.into_iter().filter(is_playable).take(size).collect();
    let unavailable =
        robots.values().filter_map(|it| Some(it.as_ref().err()?.to_string())).collect();

    let loaded = robots.iter().filter_map(|(&robot, loaded)| Some((robot, loaded.as_ref().ok()?)));
    let (places, contenders): (Vec<usize>, Vec<&Contender>) = loaded.unzip();
    if let Some(fault) = runner.java_faults(&contenders)?.into_iter().flatten().next() {
        return Err(SeriesError::Unplayable(vec![fault]).into());
    }
    let battle = |&at: &usize| {
        let lineup =
            battles[at].places.iter().map(|it| places.partition_point(|&robot| robot < it.entrant));
        PlannedBattle {
            lineup: lineup.collect(),
            seed: battles[at].seed,
            group: battles[at].places[0].entrant,
        }
    };
    let planned: Vec<PlannedBattle> = sample.iter().map(battle).collect();
    let batch = Batch {
        stage: "",
        conditions: &league.conditions,
        contenders: &contenders,
        planned: &planned,
        repeats_lineups: false,
    };
    let mut mismatches = Vec::new();
    for (&at, result) in sample.iter().zip(runner.replay(&batch, observer)?) {
        let digest = runner.store().digest(&battles[at])?;
        mismatches.extend(difference(&battles[at], &digest, &result).map(|what| (at, what)));
    }
    Ok(Verification { replayed: sample.len(), mismatches, unavailable })
}

fn difference(stored: &StoredBattle, digest: &str, again: &BattleResult) -> Option<String> {
    if digest != again.digest {
        return Some(format!("its digest is {}, but the store has {digest}", again.digest));
    }
    stored.score_difference(again)
}

impl StoredBattle {
    /// How the scores of this battle, played again, differ from the stored ones.
    pub fn score_difference(&self, again: &BattleResult) -> Option<String> {
        let mut both = self.places.iter().zip(&again.results);
        let (_, standing) =
            both.find(|(old, new)| (old.score, old.firsts) != (new.score.total, new.score.firsts))?;
        Some(format!("the stored score of {} is not the battle's", standing.name))
    }
}
