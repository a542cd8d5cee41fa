//! Times tankard beside classic, on the same JDK and robots. See `docs/performance.md`.

mod classic;
mod floor;
mod ours;
mod pairs;
mod rows;
mod scaling;
mod series;
mod simple;
mod workload;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};

use workload::Robots;

const HEAVY_ROBOTS: &str = "voidious.Dookious 1.573c,pez.rumble.CassiusClay 2rho.02no,gh.GresSuffurd 0.4.13,abc.Shadow 3.83c";

#[derive(Parser)]
#[command(after_help = "Example:\n  cargo bench --bench speed -- robots --only light,melee")]
struct Args {
    /// The folder of RoboRumble jars, which holds classic's samples too
    folder: PathBuf,
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "series,sample-melees,heavy-series,light,melee,duel,rumble-melee,pairs,heavy"
    )]
    only: Vec<Part>,
    /// How often each engine is timed, in turn, on the short workloads
    #[arg(long, default_value_t = 3)]
    runs: usize,
    /// The same for the rumble melee and the heavy duel
    #[arg(long, default_value_t = 1)]
    long_runs: usize,
    /// A file with two comma-separated names on each line [default: drawn from the folder]
    #[arg(long)]
    pairs: Option<PathBuf>,
    /// Seeds the draw of the pairs and of the rumble melee
    #[arg(long, default_value_t = 1)]
    draw: i64,
    #[arg(long, default_value_t = 30)]
    pair_count: usize,
    /// How many battles each pair plays
    #[arg(long, default_value_t = 16)]
    pair_battles: usize,
    /// Leave out the runs of classic pinned to a core
    #[arg(long)]
    unpinned_only: bool,
    /// Another build's `tankard`, against which to time the series
    #[arg(long, value_name = "PROGRAM")]
    other_build: Option<PathBuf>,
    /// The robots of the heavy series, the challenger first
    #[arg(long, value_delimiter = ',', default_value = HEAVY_ROBOTS)]
    heavy: Vec<String>,
    /// Time only the light series, and not in classic
    #[arg(long, conflicts_with = "only")]
    quick: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// A test bed, a league and melees of light robots from the draw
    Series,
    SampleMelees,
    HeavySeries,
    /// Also times the Rust bots, which have the light duel as their baseline
    Light,
    Melee,
    Duel,
    RumbleMelee,
    Pairs,
    Heavy,
    /// tankard alone, on a busy machine and on ten times the work
    Scaling,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let robots = Robots::new(&args.folder)?;
    let (cores, java) = (tankard_jvm_host::allowed_cores().len(), tankard_classic::jdk::version()?);
    println!("{cores} cores, JDK {java}. Ratios are medians, with the lowest and highest run.");
    let report = rows::Report { pinned_too: !args.unpinned_only };
    let baselines = series::Baselines { other_build: args.other_build, classic: !args.quick };
    baselines.warm_up(&robots)?;
    for part in if args.quick { vec![Part::Series] } else { args.only } {
        match part {
            Part::Series => {
                let light = series::draw_light(&robots, args.draw, 20)?;
                baselines.duels("A light robot v six, 32 seasons", &robots, &light[..7], 32)?;
                baselines.league("A season of 20 light robots", &robots, &light)?;
                baselines.melees("32 melees of ten light robots", &robots, &light[10..])?;
            }
            Part::SampleMelees => baselines.sample_melees(&robots)?,
            Part::HeavySeries => {
                let heavy: Vec<&str> = args.heavy.iter().map(String::as_str).collect();
                baselines.duels("A heavy robot v others, 2 seasons", &robots, &heavy, 2)?;
            }
            Part::Light => report.light(&robots, args.runs)?,
            Part::Melee => report.melee(&robots, args.runs)?,
            Part::Duel => {
                report.whole_process("10-round duel", &robots.light_duel(10)?, args.runs)?
            }
            Part::RumbleMelee => {
                let melee = robots.melee(&robots.draw(args.draw, 10), 35)?;
                println!("The rumble melee: {}", melee.names().join(", "));
                report.whole_process("35-round rumble melee", &melee, args.long_runs)?;
            }
            Part::Pairs => {
                let pairs =
                    pairs::choose(&robots, args.pairs.as_deref(), args.draw, args.pair_count)?;
                pairs::report(&pairs, args.pair_battles, report.pinned_too)?;
            }
            Part::Heavy => {
                let duel =
                    robots.duel(&["jk.mega.DrussGT 3.1.12", "voidious.Diamond 1.8.22"], 35)?;
                report.whole_process("DrussGT v Diamond", &duel, args.long_runs)?;
            }
            Part::Scaling => scaling::report(&robots)?,
        }
    }
    Ok(())
}
