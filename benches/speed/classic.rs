//! Classic as shipped, through its control API and through its command line.

use std::fs;
use std::process::Stdio;

use anyhow::{Result, anyhow, ensure};
use tankard_classic::{Classic, Mode, Setup, classic_java, new_home};
use tempfile::TempDir;

use crate::workload::{Timed, Workload};

/// One long-lived engine, as RoboRunner keeps for each core.
pub struct Engine(Classic);

impl Engine {
    /// Starts it, and lets it measure its CPU constant and compile its own code.
    pub fn warmed_on(workload: &Workload) -> Result<Engine> {
        let mut engine = Engine(Classic::new(Mode::AsShipped)?);
        engine.play(workload, 0)?;
        Ok(engine)
    }

    /// Returns the turns played.
    pub fn play(&mut self, workload: &Workload, seed: usize) -> Result<u64> {
        let rules = &workload.rules;
        let setup = Setup {
            seed: seed as i64,
            rounds: rules.rounds,
            width: rules.width,
            height: rules.height,
            ..Setup::new(workload.jars.clone(), &workload.names())
        };
        let record = self
            .0
            .play(&setup)?
            .map_err(|why| anyhow!("classic cannot play {:?}: {why}", workload.names()))?;
        Ok(record.round_lengths.into_iter().map(u64::from).sum())
    }
}

/// An installation that holds only the workload's robots, and has been run once.
pub struct Installation(TempDir);

impl Installation {
    pub fn new(workload: &Workload) -> Result<Installation> {
        let home = Installation(new_home(&std::env::temp_dir(), Mode::AsShipped)?);
        for jar in &workload.jars {
            fs::copy(jar, home.0.path().join("robots").join(jar.file_name().unwrap_or_default()))?;
        }
        home.run(workload, 1)?;
        Ok(home)
    }

    pub fn time(&self, workload: &Workload) -> Result<Timed> {
        Timed::of(|| self.run(workload, workload.rules.rounds).map(|()| 0))
    }

    fn run(&self, workload: &Workload, rounds: u32) -> Result<()> {
        let home = self.0.path();
        let keys = [
            format!("battleField.width={}", workload.rules.width),
            format!("battleField.height={}", workload.rules.height),
            format!("battle.numRounds={rounds}"),
            format!("battle.selectedRobots={}", workload.names().join(",")),
        ];
        fs::write(home.join("timed.battle"), keys.map(|key| format!("robocode.{key}\n")).concat())?;
        fs::write(home.join("results.txt"), "")?;
        let mut java = classic_java(home, &[])?;
        java.args([
            "robocode.Robocode",
            "-nodisplay",
            "-nosound",
            "-results",
            "results.txt",
            "-battle",
        ])
        .arg(home.join("timed.battle"));
        java.stdout(Stdio::null()).stderr(Stdio::null()).status()?;
        let lines = fs::read_to_string(home.join("results.txt"))?.lines().count();
        ensure!(
            lines == 2 + workload.entrants.len(),
            "classic did not play all of {:?}",
            workload.names()
        );
        Ok(())
    }
}
