//! Battles that take no time, for testing what schedules and scores them.

use std::num::NonZero;

use serde_json::json;
use tankard_arena::{BattleResult, Entrant, Error, Implementation, Incident, Settings};
use tankard_bot_api::{BotFactory, Tank};
use tankard_engine::{RULES_VERSION, RoundResult, Score, Standing};

use super::seeds::battle_seed;
use super::{Contender, Runner, RunnerOptions};
use crate::Store;

/// A bot whose version is its strength: the points that it makes on average.
pub fn bot(name: &str, strength: u32) -> Contender {
    let factory = BotFactory::new(|| |_: &mut Tank| {}).with_version(strength.to_string());
    Entrant::rust(name, factory).into()
}

/// From 0 to 1, and the same for the same arguments.
pub fn luck(seed: i64, name: &str, number: u64) -> f64 {
    battle_seed(seed, [name], number) as f64 / (1_u64 << 48) as f64
}

/// Each entrant makes its strength in points, give or take 10.
pub fn play(entrants: &[Entrant], settings: &Settings) -> Result<BattleResult, Error> {
    let points = |entrant: &Entrant| {
        let strength: u32 = match &entrant.robots()[0].implementation {
            Implementation::Rust(factory) => {
                factory.version().and_then(|it| it.parse().ok()).unwrap_or(100)
            }
            _ => 100,
        };
        f64::from(strength) + 20.0 * luck(settings.seed, entrant.name(), strength.into()) - 10.0
    };
    let points: Vec<f64> = entrants.iter().map(points).collect();
    let names = entrants.iter().map(Entrant::name);
    Ok(result(settings, names.zip(points)))
}

/// The best scorer wins every round.
pub fn result<'a>(
    settings: &Settings,
    points: impl IntoIterator<Item = (&'a str, f64)>,
) -> BattleResult {
    let points: Vec<(&str, f64)> = points.into_iter().collect();
    let standing = |&(name, total): &(&str, f64)| {
        let rank = 1 + points.iter().filter(|other| other.1 > total).count();
        let firsts = if rank == 1 { settings.rules.rounds } else { 0 };
        Standing { name: name.to_owned(), rank, score: Score { total, firsts, ..Score::default() } }
    };
    let round = RoundResult { turns: 1000, winner: None, scores: Vec::new() };
    let mut result = BattleResult::default();
    (result.seed, result.rules_version, result.repeatable) = (settings.seed, RULES_VERSION, true);
    result.digest = format!("{:016x}", points[0].1.to_bits());
    result.rounds = vec![round; settings.rules.rounds as usize];
    result.results = points.iter().map(standing).collect();
    result
}

/// An exception that disabled this robot.
pub fn exception(robot: &str, round: u32, turn: u32) -> Incident {
    let fields = json!({"robot": robot, "round": round, "turn": turn, "kind": "exception", "message": "oops"});
    serde_json::from_value(fields).unwrap()
}

pub fn runner_with(
    store: Store,
    jobs: usize,
    play: impl Fn(&[Entrant], &Settings) -> Result<BattleResult, Error> + Clone + Send + Sync + 'static,
) -> Runner {
    let options = RunnerOptions { jobs: NonZero::new(jobs), ..RunnerOptions::default() };
    super::simulated_runner(store, options, play)
}

pub fn runner(jobs: usize) -> Runner {
    runner_with(Store::in_memory().unwrap(), jobs, play)
}
