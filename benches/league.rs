//! Fills a store with made-up results for a league of the RoboRumble's size, and times the commands
//! on it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZero;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use tankard::engine::{RULES_VERSION, Score, Standing};
use tankard::league::{Division, League, LoadedLeague, Plan};
use tankard::series::RunnerOptions;
use tankard::{BattleResult, Entrant, Settings, Store};
use tankard_tournament::series::simulated_runner;

#[expect(dead_code)]
#[path = "../robot-jar/tests/jars/fixtures.rs"]
mod fixtures;

const ROBOTS: usize = 1214;

fn made_up(entrants: &[Entrant], settings: &Settings) -> Result<BattleResult, tankard::Error> {
    let draw = |name: &str, seed: i64| {
        let mut hasher = DefaultHasher::new();
        (name, seed).hash(&mut hasher);
        hasher.finish() as f64 / u64::MAX as f64
    };
    let standing = |entrant: &Entrant| {
        let total = 6000.0 * draw(entrant.name(), 0) + 1000.0 * draw(entrant.name(), settings.seed);
        Standing {
            name: entrant.name().to_owned(),
            rank: 1,
            score: Score { total, ..Score::default() },
        }
    };
    let mut result = BattleResult::default();
    (result.seed, result.rules_version, result.repeatable) = (settings.seed, RULES_VERSION, true);
    result.digest = format!("{:016x}", settings.seed);
    result.results = entrants.iter().map(standing).collect();
    Ok(result)
}

fn timed(what: &str, work: impl FnOnce() -> Result<()>) -> Result<()> {
    let start = Instant::now();
    work()?;
    println!("{:6.1} s  {what}", start.elapsed().as_secs_f64());
    Ok(())
}

fn play(folder: &Path, division: Division) -> Result<()> {
    // Many jobs make for large commits.
    let options = RunnerOptions { jobs: NonZero::new(500), ..RunnerOptions::default() };
    let mut runner = simulated_runner(Store::open(folder.join("tankard.db"))?, options, made_up);
    let (stored, conditions) =
        (runner.store().league(division)?, runner.conditions(&division.rules()));
    let league = League::resume(stored, division, 1, conditions)?;
    let field = LoadedLeague::enter(&mut runner, league, &folder.join("robots"), &mut ())?;
    Ok(field.play(&mut runner, &Plan::default(), &mut ())?)
}

fn main() -> Result<()> {
    let folder = fixtures::Folder::of(&[]);
    let add = |number| {
        let robot = fixtures::robot(&format!("author/Robot{number}"), "1.0");
        folder.jar(&format!("robots/author.Robot{number}_1.0.jar"), &robot)
    };
    (0..ROBOTS).for_each(|number| drop(add(number)));
    let command = |line: &str| {
        timed(line, || {
            let mut command = Command::new(env!("CARGO_BIN_EXE_tankard"));
            command.current_dir(folder.path()).args(line.split(' ')).stdout(Stdio::null());
            ensure!(command.status()?.success(), "{line} failed");
            Ok(())
        })
    };
    timed("scheduling and storing every pairing", || play(folder.path(), Division::default()))?;
    println!("{} MB in the store", folder.path().join("tankard.db").metadata()?.len() / 1_000_000);
    command("rumble rank")?;
    command("rumble rank --site site")?;
    command("rumble run robots")?;
    command("rumble merge tankard.db --store copy.db")?;
    let melee = "melee".parse().map_err(anyhow::Error::msg)?;
    timed("scheduling and storing a season of melees", || play(folder.path(), melee))?;
    add(ROBOTS);
    timed("entering one more robot and storing its duels", || {
        play(folder.path(), Division::default())
    })
}
