//! What the commands that play many battles share.

pub mod csv;
mod interrupt;
pub mod prepared;
pub mod shell;
pub mod test_bed;

use std::num::NonZero;
use std::path::Path;

use anyhow::Result;
use tankard::series::{Estimate, Interval, Observer, Runner, RunnerOptions};
use tankard::{Store, Trouble};

use crate::flag_hints::with_flags;
use crate::options::HostArgs;
use crate::progress::Progress;
use crate::table::Table;
use crate::text::{count, tell};
pub use interrupt::explain_how_to_resume;

pub const USUAL_STORE: &str = "tankard.db";

#[derive(clap::Args)]
#[command(next_help_heading = "Use of the machine")]
pub struct RunnerArgs {
    /// Jobs that play battles side by side [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// Megabytes that robots may hold between battles [default: a third of the machine's, with all
    /// cores]
    #[arg(long, value_name = "MB")]
    pub memory: Option<u32>,
    #[command(flatten)]
    pub host: HostArgs,
}

impl RunnerArgs {
    pub fn options(&self) -> Result<RunnerOptions> {
        Ok(RunnerOptions {
            host: self.host.options()?,
            jobs: self.jobs.map(usize::from).and_then(NonZero::new),
            memory: self.memory.map(|megabytes| u64::from(megabytes) << 20),
        })
    }

    pub fn runner(&self, store: &Path) -> Result<Runner> {
        let options = self.options()?;
        Ok(Runner::new(Store::open(store)?, options))
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct FormatArgs {
    /// Print the results as JSON
    #[arg(long)]
    pub json: bool,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

/// Shows a series' progress on standard error.
#[derive(Default)]
pub struct Reporter {
    stage: String,
    progress: Option<Progress>,
}

impl Observer for Reporter {
    fn begin(&mut self, stage: &str, battles: usize) {
        self.stage = if stage.is_empty() { String::new() } else { format!("({stage})") };
        self.progress = Some(Progress::new(battles as u64, "battles"));
    }

    fn advance(&mut self, battles: usize) {
        self.progress.iter_mut().for_each(|progress| progress.set(battles as u64, &self.stage));
    }

    fn note(&mut self, line: &str) {
        self.progress = None;
        tell(line);
    }
}

/// A table of what went wrong, or nothing. The title says in whose battles.
pub fn troubles<'a>(
    title: &str,
    troubles: impl IntoIterator<Item = &'a Trouble>,
) -> Option<String> {
    let mut troubles = troubles.into_iter().peekable();
    troubles.peek()?;
    let mut table = Table::new(&[title, "Robot", ">Times", ">First seed", "What happened"]);
    for Trouble { robot, kind, times, seed, message, .. } in troubles {
        let message = with_flags(&message.split_whitespace().collect::<Vec<_>>().join(" "));
        table.row([kind.name(), robot, &times.to_string(), &seed.to_string(), &message]);
    }
    Some(table.to_string())
}

/// An estimate's two cells in a table.
pub fn cells(estimate: &Estimate) -> [String; 2] {
    [format!("{:.2}", estimate.mean), plus_minus(estimate.interval95())]
}

pub fn plus_minus(interval: Option<Interval>) -> String {
    interval.map_or_else(|| "± ?".to_owned(), |interval| interval.to_string())
}

/// An interval's low and high end, for JSON and CSV.
pub fn ends(interval: Option<Interval>) -> [Option<f64>; 2] {
    [interval.map(|it| it.low), interval.map(|it| it.high)]
}

/// The line under a table, such as `Seed 1, 30 battles of 35 rounds`.
pub fn footnote(seed: i64, battles: usize, rounds: u32, unrepeatable: usize) -> String {
    let caveat = match unrepeatable {
        0 => String::new(),
        _ => format!(", of which {unrepeatable} may not repeat"),
    };
    format!(
        "Seed {seed}, {} of {}{caveat}\n",
        count(battles, "battle"),
        count(rounds as usize, "round")
    )
}
