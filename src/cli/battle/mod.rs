//! `tankard battle`

mod capture;
mod classic_results;
mod consoles;
pub mod report;
mod setup;

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use tankard::{Arena, Debugged, Entrant, Implementation, Match, Settings, Timing};

use crate::exit::Exit;
use crate::options::{HostArgs, RuleArgs, random_seed};
use crate::output::{OutputFile, named_path, require_distinct, takes_standard_output};
use crate::progress::Progress;
use crate::text::tell;
use capture::{Capture, CaptureArgs};
use consoles::Consoles;
use setup::BattleSetup;

const TRACE_START: &str = r#"{"round":1,"turn":0,"robots":["#;

/// Play one battle
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tankard battle bots.StopAndGo rust.StopAndGo
  tankard battle me.Mine_1.0.jar sample.Walls --robots robots --rounds 35 --seed 1
  tankard battle bots.StopAndGo rust.StopAndGo --watch --record duel.tankard
  tankard battle melee.battle --robots robots --results results.txt")]
pub struct Args {
    /// A jar, class folder or bot executable; a name such as "sample.Walls 1.0"; NAME=ROBOT; or a
    /// .battle file
    #[arg(required = true, value_name = "ROBOT")]
    entrants: Vec<String>,
    /// A folder in which to look for robots by name
    #[arg(long = "robots", value_name = "DIR")]
    robot_folders: Vec<PathBuf>,
    /// The same robots, rules and seed give the same battle [default: one is picked]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// Keep robots' data files in this folder between battles
    #[arg(long, value_name = "DIR", value_parser = named_path())]
    data: Option<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    capture: CaptureArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    timing: TimingArgs,
    #[command(flatten)]
    host: HostArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
struct OutputArgs {
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// Also write the results in classic's tab-separated form; - is standard output
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    /// Show what robots print, on standard error; --console=ROBOT shows one robot's
    #[arg(long, value_name = "ROBOT", num_args = 0..=1, require_equals = true, default_missing_value = "")]
    console: Vec<String>,
    /// Write every turn's state to a file, as JSON Lines; - is standard output
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Report each robot's CPU time per turn
    #[arg(long)]
    cpu_time: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Timing and debugging")]
struct TimingArgs {
    /// Whether slow robots skip turns
    #[arg(long, value_enum, default_value_t = TimingMode::Lockstep)]
    timing: TimingMode,
    /// The CPU time for one turn under classic timing [default: measured much as classic does]
    #[arg(long, value_name = "NANOSECONDS", value_parser = clap::value_parser!(u64).range(1..))]
    cpu_constant: Option<u64>,
    /// Have this Java robot wait for a debugger, and give it all the time it needs
    #[arg(long, value_name = "ROBOT")]
    debug: Option<String>,
    /// The loopback port to attach the debugger to; 0 picks a free one
    #[arg(long, value_name = "PORT", default_value_t = 5005, requires = "debug")]
    debug_port: u16,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum TimingMode {
    /// Wait for every robot, so that the battle repeats
    Lockstep,
    /// Skip turns, and disable robots that skip too many
    Classic,
}

pub fn run(args: Args) -> Result<Exit> {
    let (results_path, trace_path) = (args.output.results.as_deref(), args.output.trace.as_deref());
    let outputs = [
        ("--results", results_path),
        ("--trace", trace_path),
        ("--record", args.capture.record.as_deref()),
    ];
    require_distinct(&outputs)?;
    let stdout_is_taken = takes_standard_output(&outputs, args.output.json)?;
    let setup = BattleSetup::resolve(&args.entrants, &args.robot_folders)?;
    let settings = Settings {
        rules: args.rules.applied_to(setup.rules.clone())?,
        seed: args.seed.unwrap_or_else(random_seed),
        data: args.data,
        timing: args.timing.timing()?,
        debug: args.timing.debugged(&setup)?,
    };
    let consoles = Consoles::new(&args.output.console, &setup)?;
    let arena = Arena::new(args.host.options()?);
    let mut playing = begin(&arena, &setup.entrants, &settings)?;
    let results_file =
        results_path.map(|path| OutputFile::create(path, classic_results::START)).transpose()?;
    let mut trace = trace_path.map(|path| OutputFile::create(path, TRACE_START)).transpose()?;
    for robot in 0..playing.battle().roster().robots().len() {
        playing.watch(robot).console = consoles.shows(robot);
        playing.watch(robot).cpu_time |= args.output.cpu_time;
    }
    if let Some(port) = playing.debug_port() {
        eprintln!("Waiting for a debugger on 127.0.0.1:{port}");
    }
    let mut capture = Capture::start(&args.capture, &setup.entrants, &settings, &mut playing)?;

    let mut progress = Progress::new(settings.rules.rounds.into(), "rounds");
    while playing.step()? {
        if playing.battle().turn() % 1024 == 0 {
            progress.set((playing.battle().round() - 1).into(), "");
        }
        consoles.print(&playing, &progress);
        if let Some(trace) = &mut trace {
            trace.add_json_line(&playing.battle().snapshot())?;
        }
        capture.add(&mut playing)?;
    }
    drop(progress);
    let mut result = playing.finish()?;
    let live_server = capture.finish(&mut result)?;

    // Files come first, since a reader of the report that has left ends the command.
    if let Some(file) = results_file {
        file.finish_with(&classic_results::format(&result))?;
    }
    trace.map_or(Ok(()), OutputFile::finish)?;
    report::print(&result, args.output.json, stdout_is_taken)?;
    if !result.unsaved_data.is_empty() {
        let robots = result.unsaved_data.join(", ");
        let reason = match settings.data {
            Some(_) => "a process that ended may have left them unfinished",
            None => "to keep them, pass --data DIR",
        };
        tell(&format!("note: the files that {robots} saved were not kept; {reason}"));
    }
    live_server.wait()?;
    Ok(Exit::Done)
}

/// Begins the battle, and says why that is slow if another run may have the robots' saved files.
fn begin(arena: &Arena, entrants: &[Entrant], settings: &Settings) -> Result<Match> {
    let (_begun, waiting) = mpsc::channel::<()>();
    if let Some(folder) = settings.data.clone() {
        thread::Builder::new().spawn(move || {
            if waiting.recv_timeout(Duration::from_secs(5)) == Err(RecvTimeoutError::Timeout) {
                tell(&format!("Waiting for any other run that is using {}.", folder.display()));
            }
        })?;
    }
    Ok(Match::new(arena, entrants, settings)?)
}

impl TimingArgs {
    fn timing(&self) -> Result<Timing> {
        match (self.timing, self.cpu_constant) {
            (TimingMode::Lockstep, None) => Ok(Timing::Lockstep),
            (TimingMode::Lockstep, Some(_)) => {
                bail!("--cpu-constant has no effect alone; add --timing classic")
            }
            (TimingMode::Classic, nanos) => {
                let budget = nanos.map_or_else(Timing::classic_budget, Duration::from_nanos);
                eprintln!(
                    "Each robot may use {:.0} µs of CPU time a turn.",
                    budget.as_secs_f64() * 1e6
                );
                Ok(Timing::Classic { budget })
            }
        }
    }

    fn debugged(&self, setup: &BattleSetup) -> Result<Option<Debugged>> {
        let Some(wanted) = &self.debug else { return Ok(None) };
        let robot = setup.robots_called(wanted)?[0];
        let member = setup.entrants.iter().flat_map(Entrant::robots).nth(robot);
        if !member.is_some_and(|member| matches!(member.implementation, Implementation::Java(_))) {
            bail!(
                "--debug is for Java robots, and {wanted} is not one; debug a Rust bot in a test of its own"
            );
        }
        Ok(Some(Debugged { robot, port: self.debug_port }))
    }
}
