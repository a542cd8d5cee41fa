//! Times classic and tankard in turn on the same robots, and prints the ratios with their spread.

mod pairs;
mod process;
mod steady;

use std::fmt;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::ValueEnum;
use tankard_classic::{Mode, Setup, maven};

/// Time classic and tankard in turn. Build with --release, and run nothing else meanwhile.
///
/// Each figure is the median of the trials, with the lowest and the highest in brackets.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  conformance bench --robots ~/rumble --pairs pairs.txt")]
pub struct Options {
    /// All of them by default.
    workloads: Vec<Workload>,
    /// The folder of RoboRumble jars, which long-melee, heavy-duel and pairs need.
    #[arg(long, value_name = "DIR")]
    robots: Option<PathBuf>,
    /// Two robots a line, with a comma between them. The first ten also play long-melee.
    #[arg(long, value_name = "FILE")]
    pairs: Option<PathBuf>,
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    trials: u32,
    /// Keep classic to one core, which is its best case. It does not apply to pairs.
    #[arg(long)]
    pin_classic: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Workload {
    /// Walls against SpinBot, start-up excluded.
    LightDuel,
    /// Ten samples, start-up excluded.
    LightMelee,
    /// A Rust bot against Walls, beside classic's light duel.
    RustAndJar,
    /// Two Rust bots, beside classic's light duel.
    RustOnly,
    /// Ten rounds of Walls against SpinBot, as a whole process.
    ShortDuel,
    /// 35 rounds of ten rumble robots, as a whole process.
    LongMelee,
    /// 35 rounds of DrussGT against Diamond, as a whole process.
    HeavyDuel,
    /// Five battles of each pair, on all cores.
    Pairs,
}

const DUEL: [&str; 2] = ["sample.Walls", "sample.SpinBot"];
const MELEE: [&str; 10] = [
    "Walls",
    "SpinBot",
    "Tracker",
    "Crazy",
    "RamFire",
    "Fire",
    "Corners",
    "TrackFire",
    "MyFirstRobot",
    "VelociRobot",
];

pub fn run(options: &Options) -> Result<bool> {
    let workloads =
        if options.workloads.is_empty() { Workload::value_variants() } else { &options.workloads };
    println!("| Workload | Classic | Tankard | Ratio |\n|---|---|---|---|");
    for &workload in workloads {
        options.measure(workload)?;
    }
    Ok(true)
}

impl Options {
    fn measure(&self, workload: Workload) -> Result<()> {
        let name = workload.to_possible_value().expect("none is skipped");
        let mode = if self.pin_classic { Mode::Pinned } else { Mode::AsShipped };
        let samples = |names: &[String]| {
            anyhow::Ok(Setup { rounds: 35, ..Setup::new(vec![maven::samples()?], names) })
        };
        let melee = |setup| Setup { width: 1000, height: 1000, ..setup };
        let duel = samples(&DUEL.map(String::from))?;
        let beside_duel = |names: [&str; 2]| {
            steady::measure(mode, &duel, &samples(&names.map(String::from))?, self.trials)
        };
        let (unit, trials) = match workload {
            Workload::LightDuel => ("µs a turn", beside_duel(DUEL)?),
            Workload::RustAndJar => ("µs a turn", beside_duel(["rust.StopAndGo", "sample.Walls"])?),
            Workload::RustOnly => ("µs a turn", beside_duel(["rust.StopAndGo"; 2])?),
            Workload::LightMelee => {
                let setup = melee(samples(&MELEE.map(|class| format!("sample.{class}")))?);
                ("µs a turn", steady::measure(mode, &setup, &setup, self.trials)?)
            }
            Workload::ShortDuel => {
                ("s", process::measure(mode, &Setup { rounds: 10, ..duel }, self.trials)?)
            }
            Workload::LongMelee => {
                let names: Vec<_> =
                    self.pairs()?.into_iter().flat_map(|pair| pair.entrants).take(10).collect();
                ("s", process::measure(mode, &melee(self.rumble(&names)?), self.trials)?)
            }
            Workload::HeavyDuel => {
                let setup = self.rumble(&["jk.mega.DrussGT 3.1.12", "voidious.Diamond 1.8.22"])?;
                ("s", process::measure(mode, &setup, self.trials)?)
            }
            Workload::Pairs => {
                let pairs = self.pairs()?;
                let trials =
                    (0..self.trials).map(|_| pairs::measure(&pairs)).collect::<Result<Vec<_>>>()?;
                print_row(
                    "pairs, geometric mean",
                    "s",
                    &trials.iter().map(|trial| trial.mean).collect::<Vec<_>>(),
                );
                ("s", trials.iter().map(|trial| trial.total).collect())
            }
        };
        print_row(name.get_name(), unit, &trials);
        Ok(())
    }

    fn rumble(&self, names: &[impl AsRef<str>]) -> Result<Setup> {
        let folder = self.robots.as_ref().context("this workload needs --robots")?;
        let jars = names
            .iter()
            .map(|name| folder.join(format!("{}.jar", name.as_ref().replace(' ', "_"))));
        Ok(Setup { rounds: 35, ..Setup::new(jars.collect(), names) })
    }

    fn pairs(&self) -> Result<Vec<Setup>> {
        let file = self.pairs.as_ref().context("this workload needs --pairs")?;
        let text = std::fs::read_to_string(file)
            .with_context(|| format!("cannot read {}", file.display()))?;
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        lines.map(|line| self.rumble(&line.split(',').map(str::trim).collect::<Vec<_>>())).collect()
    }
}

/// What one piece of work cost each engine.
#[derive(Clone, Copy)]
struct Trial {
    classic: f64,
    tankard: f64,
}

fn seconds<T>(work: impl FnOnce() -> Result<T>) -> Result<(f64, T)> {
    let start = Instant::now();
    let result = work()?;
    Ok((start.elapsed().as_secs_f64(), result))
}

fn print_row(name: &str, unit: &str, trials: &[Trial]) {
    let spread = |figure: fn(&Trial) -> f64| Spread(trials.iter().map(figure).collect());
    let (classic, tankard) = (spread(|trial| trial.classic), spread(|trial| trial.tankard));
    println!(
        "| {name}, {unit} | {classic} | {tankard} | {} |",
        spread(|trial| trial.classic / trial.tankard)
    );
}

struct Spread(Vec<f64>);

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        let last = sorted.len() - 1;
        let median = sorted[last / 2].midpoint(sorted[last.div_ceil(2)]);
        write!(f, "{median:.2} ({:.2} to {:.2})", sorted[0], sorted[last])
    }
}
