//! Battles that take no time, for testing what schedules and scores them.

use std::num::NonZero;

use tankard_bot_api::{BotFactory, Tank};
use tankard_engine::{RULES_VERSION, RoundResult, Score, Standing};

use super::seeds::battle_seed;
use super::{Contender, Runner, RunnerOptions};
use crate::{BattleResult, Entrant, Error, Program, Settings, Store};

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
        let strength: u32 = match &entrant.members()[0].program {
            Program::Rust(factory) => {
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
    BattleResult {
        seed: settings.seed,
        rules_version: RULES_VERSION,
        digest: format!("{:016x}", points[0].1.to_bits()),
        repeatable: true,
        rounds: vec![round; settings.rules.rounds as usize],
        results: points.iter().map(standing).collect(),
        incidents: Vec::new(),
        handler_exceptions: Vec::new(),
        java: None,
        cpu_time: Vec::new(),
        unsaved_data: Vec::new(),
    }
}

pub fn runner_with(
    store: Store,
    jobs: usize,
    play: impl Fn(&[Entrant], &Settings) -> Result<BattleResult, Error> + Clone + Send + Sync + 'static,
) -> Runner {
    let options = RunnerOptions { jobs: NonZero::new(jobs), ..RunnerOptions::default() };
    Runner::with_player(store, options, play)
}

pub fn runner(jobs: usize) -> Runner {
    runner_with(Store::in_memory().unwrap(), jobs, play)
}
