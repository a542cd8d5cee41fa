//! The time of one battle from each engine's command line, start-up included.

use std::fs;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use tankard_classic::{Mode, Setup, classic_java, new_home};

use super::{Trial, seconds};

pub fn measure(mode: Mode, setup: &Setup, trials: u32) -> Result<Vec<Trial>> {
    let home = new_home(&std::env::temp_dir(), mode)?;
    let (robots, results) = (home.path().join("robots"), home.path().join("results.txt"));
    for jar in &setup.jars {
        let copied = fs::copy(jar, robots.join(jar.file_name().unwrap_or_default()));
        copied.with_context(|| format!("cannot read {}", jar.display()))?;
    }
    let trial = |rounds: u32, seed: u32| {
        let Setup { width, height, entrants, .. } = setup;
        let battle = home.path().join("bench.battle");
        let lines = [
            format!("robocode.battleField.width={width}"),
            format!("robocode.battleField.height={height}"),
            format!("robocode.battle.numRounds={rounds}"),
            format!("robocode.battle.selectedRobots={}", entrants.join(",")),
        ];
        fs::write(&battle, lines.join("\n"))?;
        let mut classic = classic_java(mode, home.path(), &[])?;
        classic
            .args(["robocode.Robocode", "-nodisplay", "-battle"])
            .arg(battle)
            .arg("-results")
            .arg(&results);
        let mut tankard = Command::new(std::env::current_exe()?.with_file_name("tankard"));
        tankard.arg("battle").args(entrants).arg("--robots").arg(&robots);
        tankard.args([
            format!("--rounds={rounds}"),
            format!("--field={width}x{height}"),
            format!("--seed={seed}"),
        ]);
        let trial = Trial { classic: time(&mut classic)?, tankard: time(&mut tankard)? };
        let table = fs::read_to_string(&results).context("classic wrote no results")?;
        ensure!(
            entrants.iter().all(|name| table.contains(name)),
            "classic left out a robot:\n{table}"
        );
        fs::remove_file(&results)?;
        Ok(trial)
    };
    // Classic measures the CPU and indexes the jars only once, and tankard rewrites them only once.
    trial(1, 0)?;
    (1..=trials).map(|seed| trial(setup.rounds, seed)).collect()
}

fn time(command: &mut Command) -> Result<f64> {
    let program = command.get_program().display().to_string();
    let run =
        || command.stdout(Stdio::null()).output().with_context(|| format!("cannot run {program}"));
    let (time, output) = seconds(run)?;
    ensure!(
        output.status.success(),
        "{program} failed:\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(time)
}
