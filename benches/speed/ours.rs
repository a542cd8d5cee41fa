//! tankard with its default settings, through the library and through the command line.

use std::process::Command;

use anyhow::{Result, ensure};
use tankard::{Arena, BattleResult};

use crate::workload::{Timed, Workload};

/// Plays a battle for each seed, and returns the turns played.
pub fn play(arena: &Arena, workload: &Workload, seeds: impl Iterator<Item = usize>) -> Result<u64> {
    seeds.map(|seed| Ok(arena.play(&workload.entrants, &workload.settings(seed))?.turns())).sum()
}

fn run(command: &mut Command) -> Result<Vec<u8>> {
    let run = command.arg("--json").output()?;
    ensure!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    Ok(run.stdout)
}

fn tankard(subcommand: &str, workload: &Workload) -> Command {
    let (mut command, rules) = (Command::new(env!("CARGO_BIN_EXE_tankard")), &workload.rules);
    command.args([
        subcommand,
        &format!("--rounds={}", rules.rounds),
        &format!("--field={}x{}", rules.width, rules.height),
    ]);
    command
}

pub fn time_battle_command(workload: &Workload, seed: usize) -> Result<Timed> {
    let mut command = tankard("battle", workload);
    command.args(&workload.jars).arg(format!("--seed={seed}"));
    Timed::of(|| Ok(serde_json::from_slice::<BattleResult>(&run(&mut command)?)?.turns()))
}

/// Runs `tankard bench` with a new store, so that every battle is played.
pub fn run_bench_command(workload: &Workload, seasons: usize, jobs: usize) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut command = tankard("bench", workload);
    command.arg(&workload.jars[0]).arg("--against").args(&workload.jars[1..]);
    command
        .args([format!("--seasons={seasons}"), format!("--jobs={jobs}")])
        .args(["--seed=1", "--store"]);
    run(command.arg(folder.path().join("store"))).map(drop)
}
