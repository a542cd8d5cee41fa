//! The workloads that are one battle at a time.

use anyhow::Result;
use tankard::{Arena, Entrant};

use crate::classic::{Engine, Installation};
use crate::workload::{Robots, SAMPLES, Timed, Workload, first_core, on_core};
use crate::{floor, ours, simple};

/// How many battles one run times, since tankard's are so short.
const BATTLES_A_RUN: usize = 10;

pub struct Report {
    pub pinned_too: bool,
}

fn median(values: impl IntoIterator<Item = f64>) -> (f64, f64, f64) {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    (values[values.len() / 2], values[0], values[values.len() - 1])
}

/// Our speed as a multiple of theirs. It takes each run's speed, in any unit in which more is
/// faster.
fn ratio(ours: &[f64], theirs: &[f64]) -> String {
    let (middle, lowest, highest) =
        median(ours.iter().zip(theirs).map(|(ours, theirs)| ours / theirs));
    format!("{middle:.1}x ({lowest:.1}-{highest:.1})")
}

fn cores() -> usize {
    tankard_jvm_host::allowed_cores().len()
}

impl Report {
    fn baselines(&self) -> Vec<(&'static str, Option<usize>)> {
        [("as shipped", None), ("pinned", first_core())][..1 + usize::from(self.pinned_too)]
            .to_vec()
    }

    pub fn light(&self, robots: &Robots, runs: usize) -> Result<()> {
        println!("{}", floor::describe_hand_off());
        let duel = robots.light_duel(70)?;
        let against_jar = robots.duel(&["rust.StopAndGo", "sample.SpinBot 1.0"], 70)?;
        let native = robots.duel(&["rust.StopAndGo", "rust.Oscillator"], 70)?;
        let with = |entrants: [Entrant; 2]| Workload { entrants: entrants.into(), ..duel.clone() };
        let simple_against_jar = with([simple::patroller(), duel.entrants[1].clone()]);
        let simple_native = with([simple::patroller(), simple::circler()]);
        let rows = [
            ("Light duel", &duel, None),
            ("Simple Rust bot v SpinBot", &simple_against_jar, None),
            ("rust.StopAndGo v SpinBot", &against_jar, None),
            ("Two simple Rust bots, one core", &simple_native, first_core()),
            ("rust.StopAndGo v rust.Oscillator, one core", &native, first_core()),
        ];
        self.steady(&duel, &rows, runs)
    }

    pub fn melee(&self, robots: &Robots, runs: usize) -> Result<()> {
        let melee = robots.melee(&SAMPLES, 20)?;
        self.steady(&melee, &[("Melee of ten samples", &melee, None)], runs)
    }

    /// Prints turns a second, with both engines started and warm.
    fn steady(
        &self,
        baseline: &Workload,
        rows: &[(&str, &Workload, Option<usize>)],
        runs: usize,
    ) -> Result<()> {
        let engines = self
            .baselines()
            .into_iter()
            .map(|(_, core)| on_core(core, || Engine::warmed_on(baseline)));
        let mut engines = engines.collect::<Result<Vec<_>>>()?;
        let arenas: Vec<Arena> = rows.iter().map(|_| Arena::default()).collect();
        let (mut theirs, mut rates) = (vec![vec![]; engines.len()], vec![vec![]; rows.len()]);
        for run in 0..=runs {
            for (((_, workload, core), arena), rates) in rows.iter().zip(&arenas).zip(&mut rates) {
                let seeds = run * BATTLES_A_RUN..(run + 1) * BATTLES_A_RUN;
                let timed = on_core(*core, || Timed::of(|| ours::play(arena, workload, seeds)))?;
                // The first run only warms the robots.
                rates.extend((run > 0).then(|| timed.rate()));
            }
            for (engine, rates) in engines.iter_mut().zip(&mut theirs).filter(|_| run > 0) {
                rates.push(Timed::of(|| engine.play(baseline, run))?.rate());
            }
        }
        for (((name, workload, core), arena), rates) in rows.iter().zip(&arenas).zip(&rates) {
            let floor = floor::of(arena, workload, 1, cores())?;
            let floor =
                if core.is_some() { String::new() } else { format!("; floor {:.0}", floor.rate()) };
            println!("{name}, steady: {:.0} turns/s{floor}", median(rates.clone()).0);
            for ((label, _), theirs) in self.baselines().into_iter().zip(&theirs) {
                println!(
                    "  classic {label}: {:.0} turns/s; {}",
                    median(theirs.clone()).0,
                    ratio(rates, theirs)
                );
            }
        }
        Ok(())
    }

    /// Prints the time from starting the program to its exit, with both programs' caches filled.
    pub fn whole_process(&self, name: &str, workload: &Workload, runs: usize) -> Result<()> {
        let installation = Installation::new(workload)?;
        let mut first = workload.clone();
        first.rules.rounds = 1;
        ours::time_battle_command(&first, 0)?;
        let (mut speeds, mut theirs) = (vec![], vec![vec![]; self.baselines().len()]);
        for run in 1..=runs {
            speeds.push(1.0 / ours::time_battle_command(workload, run)?.seconds);
            for ((_, core), speeds) in self.baselines().into_iter().zip(&mut theirs) {
                speeds.push(1.0 / on_core(core, || installation.time(workload))?.seconds);
            }
        }
        let floor = floor::of(&Arena::default(), workload, 1, cores())?.seconds;
        println!(
            "{name}, whole process: {:.2} s; floor {floor:.2} s",
            1.0 / median(speeds.clone()).0
        );
        for ((label, _), theirs) in self.baselines().into_iter().zip(&theirs) {
            println!(
                "  classic {label}: {:.2} s; {}",
                1.0 / median(theirs.clone()).0,
                ratio(&speeds, theirs)
            );
        }
        Ok(())
    }
}
