//! `tankard compare`

mod report;

use std::io::{Write, stdout};

use anyhow::Result;
use tankard::series::{SequentialTest, Verdict, compare};

use crate::exit::{self, Exit};
use crate::series::Reporter;
use crate::series::prepared::{PreparedSeries, note_unsaved_data};
use crate::series::test_bed::TestBedArgs;
use report::Report;

/// Find out whether a new version of a robot is better than the old one
#[derive(clap::Args)]
#[command(
    override_usage = "tankard compare <OLD> <NEW> --against <ROBOT|DIR|FILE.rrc>... [OPTIONS]"
)]
#[command(after_help = "Examples:
  tankard compare rust.Oscillator rust.StopAndGo --against rust.LinearShooter
  tankard compare me.Mine_1.0.jar me.Mine_1.1.jar --against testbed.rrc --robots robots

The exit status is 1 if NEW is worse, or with --require-better, unless it is better.")]
pub struct Args {
    /// The version to measure from: a jar, class folder, bot executable or name
    old: String,
    /// The version to judge. It plays under OLD's name, and so draws the same random numbers
    new: String,
    /// The most battles that each plays against each opponent [default: enough for 1,000 each in
    /// all]
    #[arg(long, value_name = "N")]
    seasons: Option<usize>,
    /// How often, at most, equal versions may be called better or worse
    #[arg(long, value_name = "RATE", default_value_t = SequentialTest::default().error_rate, value_parser = within(0.0001, 0.5))]
    error_rate: f64,
    /// Call the versions equal once they are known to be within this many points
    #[arg(long, value_name = "POINTS", default_value_t = SequentialTest::default().margin, value_parser = within(0.0, 100.0))]
    margin: f64,
    /// Exit with status 1 unless NEW is shown to be better
    #[arg(long)]
    require_better: bool,
    #[command(flatten)]
    bed: TestBedArgs,
}

fn within(min: f64, max: f64) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| (min..=max).contains(number));
        number.ok_or_else(|| format!("give a number from {min} to {max}"))
    }
}

pub fn run(args: Args) -> Result<Exit> {
    let test = SequentialTest {
        error_rate: args.error_rate,
        margin: args.margin,
        max_seasons: args.seasons,
    };
    let mut series = args.bed.prepare(&[&args.old, &args.new])?;
    let PreparedSeries { runner, challengers, bed, seed, .. } = &mut series;
    let versions = [&challengers[0], &challengers[1]];
    let found = compare(runner, versions, bed, &test, *seed, &mut Reporter::default())?;
    series.report_reuse(2 * found.old.battles.len());
    note_unsaved_data(&[&found.old, &found.new]);
    let report = Report { series: &series, test, found: &found };
    let text = if args.bed.format.json {
        format!("{}\n", report.json())
    } else if args.bed.format.csv {
        report.csv()?
    } else {
        report.text()
    };
    let passed =
        found.verdict == Verdict::Better || !args.require_better && found.verdict != Verdict::Worse;
    exit::for_check(passed, stdout().write_all(text.as_bytes()))
}
