//! tankard with its default settings, through the library and through the command line.

use std::num::NonZero;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use tankard::series::{Lineup, Runner, RunnerOptions, TestBed, bench};
use tankard::{Arena, BattleResult, Store};

use crate::workload::{Timed, Workload};

/// The command line of this build.
pub const OWN_PROGRAM: &str = env!("CARGO_BIN_EXE_tankard");

/// Plays a battle for each seed, and returns the turns played.
pub fn play(arena: &Arena, workload: &Workload, seeds: impl Iterator<Item = usize>) -> Result<u64> {
    seeds.map(|seed| Ok(arena.play(&workload.entrants, &workload.settings(seed))?.turns())).sum()
}

fn run(command: &mut Command) -> Result<Vec<u8>> {
    let run = command.arg("--json").output()?;
    ensure!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    Ok(run.stdout)
}

fn tankard(program: &Path, subcommand: &str, workload: &Workload) -> Command {
    let (mut command, rules) = (Command::new(program), &workload.rules);
    command.args([
        subcommand,
        &format!("--rounds={}", rules.rounds),
        &format!("--field={}x{}", rules.width, rules.height),
    ]);
    command
}

pub fn time_battle_command(workload: &Workload, seed: usize) -> Result<Timed> {
    let mut command = tankard(OWN_PROGRAM.as_ref(), "battle", workload);
    command.args(&workload.jars).arg(format!("--seed={seed}"));
    Timed::of(|| Ok(serde_json::from_slice::<BattleResult>(&run(&mut command)?)?.turns()))
}

/// Runs a series with a new store, so that every battle is played.
pub fn run_with_new_store(command: &mut Command) -> Result<()> {
    let folder = tempfile::tempdir()?;
    run(command.args(["--seed=1", "--store"]).arg(folder.path().join("store"))).map(drop)
}

/// Has a build of tankard bench the first robot of these lineups against the rest of each.
pub fn run_bench_command(
    program: &Path,
    lineups: &[Workload],
    seasons: usize,
    jobs: Option<usize>,
) -> Result<()> {
    let mut command = tankard(program, "bench", &lineups[0]);
    command.arg(&lineups[0].jars[0]).arg(format!("--seasons={seasons}"));
    command.args(jobs.map(|jobs| format!("--jobs={jobs}"))).arg("--against");
    for lineup in lineups {
        let jars: Vec<_> = lineup.jars[1..].iter().map(|jar| jar.to_string_lossy()).collect();
        command.arg(jars.join(","));
    }
    run_with_new_store(&mut command)
}

/// Plays the same series through the library.
pub fn bench_in_library(lineups: &[Workload], seasons: usize, jobs: Option<usize>) -> Result<()> {
    let lineup = |it: &Workload| Lineup {
        group: String::new(),
        opponents: it.entrants[1..].iter().cloned().map(Into::into).collect(),
    };
    let (challenger, rules) = (lineups[0].entrants[0].clone().into(), lineups[0].rules.clone());
    let bed = TestBed { lineups: lineups.iter().map(lineup).collect(), rules, ..TestBed::of([]) };
    let options = RunnerOptions { jobs: jobs.and_then(NonZero::new), ..RunnerOptions::default() };
    bench(&mut Runner::new(Store::in_memory()?, options), &challenger, &bed, seasons, 1, &mut ())?;
    Ok(())
}
