//! Flags that several commands share.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use tankard::engine::StartPosition;
use tankard::{HostOptions, Rules, TurnTimeout, jar};

#[derive(clap::Args)]
#[command(next_help_heading = "Robots' processes")]
pub struct HostArgs {
    /// The Java installation to run robots on [default: JAVA_HOME, then PATH]
    #[arg(long, value_name = "PATH")]
    java: Option<PathBuf>,
    #[command(flatten)]
    libraries: LibraryArgs,
    /// Each robot's heap, in megabytes
    #[arg(long, value_name = "MB", default_value_t = HostOptions::default().heap_megabytes, value_parser = clap::value_parser!(u32).range(32..=30_000))]
    heap: u32,
    /// Let robots do all that you can. Only for robots that you trust
    #[arg(long)]
    no_sandbox: bool,
    /// Raise each limit on a turn's time to at least this many seconds, or lift them with `none`
    #[arg(long, value_name = "SECONDS", value_parser = parse_turn_timeout)]
    turn_timeout: Option<TurnTimeout>,
}

#[derive(clap::Args)]
pub struct LibraryArgs {
    /// A jar that robots need but do not bring, such as Kotlin's standard library
    #[arg(long = "library", value_name = "JAR", env = "TANKARD_LIBRARIES", value_delimiter = ':')]
    jars: Vec<PathBuf>,
}

impl LibraryArgs {
    pub fn open(&self) -> Result<Vec<Arc<jar::Code>>> {
        self.jars.iter().map(|path| Ok(Arc::new(jar::open_library(path)?))).collect()
    }
}

fn parse_turn_timeout(text: &str) -> Result<TurnTimeout, &'static str> {
    match text {
        "none" | "0" => Ok(TurnTimeout::Lifted),
        _ => text
            .parse()
            .map(TurnTimeout::Seconds)
            .or(Err("give whole seconds up to 65535, or `none`")),
    }
}

impl HostArgs {
    pub fn options(&self) -> Result<HostOptions> {
        Ok(HostOptions {
            java: self.java.clone(),
            libraries: self.libraries.open()?,
            sandbox: !self.no_sandbox,
            heap_megabytes: self.heap,
            turn_timeout: self.turn_timeout.unwrap_or_default(),
        })
    }

    /// The flags that ask another command for the same.
    pub fn flags(&self) -> Vec<String> {
        let java = self.java.iter().map(|path| format!("--java={}", path.display()));
        let libraries =
            self.libraries.jars.iter().map(|path| format!("--library={}", path.display()));
        let is_usual_heap = self.heap == HostOptions::default().heap_megabytes;
        let heap = (!is_usual_heap).then(|| format!("--heap={}", self.heap));
        let sandbox = self.no_sandbox.then(|| "--no-sandbox".to_owned());
        let timeout = self.turn_timeout.map(|timeout| match timeout {
            TurnTimeout::Seconds(seconds) => format!("--turn-timeout={seconds}"),
            _ => "--turn-timeout=none".to_owned(),
        });
        java.chain(libraries).chain(heap).chain(sandbox).chain(timeout).collect()
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
    /// Rounds in a battle [default: 10 for one battle, 35 in a series]
    #[arg(long, value_name = "N")]
    rounds: Option<u32>,
    /// The field's size [default: 800x600]
    #[arg(long, value_name = "WxH", value_parser = parse_field)]
    field: Option<(u32, u32)>,
    /// Heat that a gun loses each turn [default: 0.1]
    #[arg(long, value_name = "RATE")]
    gun_cooling_rate: Option<f64>,
    /// Turns without damage before all robots start to lose energy [default: 450]
    #[arg(long, value_name = "TURNS")]
    inactivity_time: Option<u32>,
    /// Show robots their enemies as #0, #1 and so on
    #[arg(long)]
    hide_enemy_names: bool,
    /// The width of the band in which border sentries move and do harm [default: 100]
    #[arg(long, value_name = "UNITS")]
    sentry_border_size: Option<u32>,
    /// Each robot's x, y and heading in degrees, such as "(50,50,0),(?,?,?)"
    #[arg(long, value_name = "LIST", value_parser = parse_start_positions)]
    start_positions: Option<StartPositions>,
}

#[derive(Clone)]
struct StartPositions(Vec<StartPosition>);

impl RuleArgs {
    /// Changes the rules for which a flag was given.
    pub fn applied_to(&self, rules: Rules) -> Result<Rules> {
        let (width, height) = self.field.unwrap_or((rules.width, rules.height));
        let rules = Rules {
            width,
            height,
            rounds: self.rounds.unwrap_or(rules.rounds),
            gun_cooling_rate: self.gun_cooling_rate.unwrap_or(rules.gun_cooling_rate),
            inactivity_time: self.inactivity_time.unwrap_or(rules.inactivity_time),
            hide_enemy_names: self.hide_enemy_names || rules.hide_enemy_names,
            sentry_border_size: self.sentry_border_size.unwrap_or(rules.sentry_border_size),
            start_positions: self
                .start_positions
                .clone()
                .map_or(rules.start_positions, |given| given.0),
        };
        rules.validate()?;
        Ok(rules)
    }
}

fn parse_field(text: &str) -> Result<(u32, u32), &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let size = sides.and_then(|(width, height)| {
        Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
    });
    size.ok_or("write the width and height like 800x600")
}

fn parse_start_positions(text: &str) -> Result<StartPositions, String> {
    let positions = jar::parse_start_positions(text).map_err(|problem| problem.to_string())?;
    Ok(StartPositions(positions.into_iter().map(start_position).collect()))
}

pub fn start_position([x, y, heading_degrees]: jar::StartPositionSpec) -> StartPosition {
    StartPosition { x, y, heading_degrees }
}

/// A fresh seed that is short enough to type again.
pub fn random_seed() -> i64 {
    (RandomState::new().hash_one(()) % 1_000_000_000).cast_signed()
}
