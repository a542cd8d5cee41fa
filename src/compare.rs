//! `tankard compare`

use std::io::{Write, stdout};

use anyhow::Result;
use serde_json::{Value, json};
use tankard::series::{Bench, Change, Comparison, Contender, SequentialTest, Verdict, compare};

use crate::exit::{self, Exit};
use crate::series::test_bed::{TestBedArgs, Trial, figures_json, incidents, joined};
use crate::series::{Reporter, csv, plus_minus};
use crate::table::Table;
use crate::text::{count, printable};

const CHANGES_SHOWN: usize = 10;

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
    /// The most battles that each plays against each opponent [default: enough for 1,000 each in all]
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
    let mut trial = args.bed.prepare(&[&args.old, &args.new])?;
    let Trial { runner, challengers, bed, seed, .. } = &mut trial;
    let versions = [&challengers[0], &challengers[1]];
    let found = compare(runner, versions, bed, &test, *seed, &mut Reporter::default())?;
    trial.report_reuse(2 * found.old.battles.len());
    let report = Report { trial: &trial, test, found: &found };
    let text = if args.bed.format.json {
        format!("{}\n", report.json())
    } else if args.bed.format.csv {
        let rows: Vec<Value> = report.changes().chain([report.overall()]).collect();
        csv::from_objects(&["row", "name", "old", "new", "difference", "interval"], &rows)?
    } else {
        report.text()
    };
    let passed =
        found.verdict == Verdict::Better || !args.require_better && found.verdict != Verdict::Worse;
    exit::for_check(passed, stdout().write_all(text.as_bytes()))
}

struct Report<'a> {
    trial: &'a Trial,
    test: SequentialTest,
    found: &'a Comparison,
}

impl Report<'_> {
    /// Both versions, as they were entered.
    fn entered(&self) -> [Contender; 2] {
        let old = &self.trial.challengers[0];
        [old.clone(), self.trial.challengers[1].renamed(old.name())]
    }

    fn changes(&self) -> impl Iterator<Item = Value> {
        self.found.changes.iter().map(|&Change { lineup, difference }| {
            json!({
                "row": "opponent", "name": self.trial.bed.lineups[lineup].name(),
                "old": self.found.old.lineups[lineup].score.mean, "new": self.found.new.lineups[lineup].score.mean,
                "difference": difference.mean, "interval": difference.half_width(self.test.error_rate),
            })
        })
    }

    fn overall(&self) -> Value {
        let Comparison { old, new, difference, half_width, .. } = self.found;
        json!({
            "row": "overall", "name": "Overall", "old": old.overall.score.mean, "new": new.overall.score.mean,
            "difference": difference.mean, "interval": half_width,
        })
    }

    fn json(&self) -> Value {
        let (Report { trial, test, found }, entered) = (self, self.entered());
        let version = |at: usize, bench: &Bench| {
            let battles = trial.battles_json(&entered[at], &bench.battles);
            joined(
                figures_json(&bench.overall),
                json!({"robot": trial.challengers[at].name(), "battles": battles}),
            )
        };
        json!({
            "verdict": found.verdict, "difference": found.difference.mean, "interval": found.half_width,
            "error_rate": test.error_rate, "margin": test.margin, "scoring": trial.bed.scoring,
            "seed": trial.seed, "seasons": found.seasons, "opponents": self.changes().collect::<Vec<_>>(),
            "old": version(0, &found.old), "new": version(1, &found.new),
        })
    }

    fn text(&self) -> String {
        let Report { trial, found, .. } = self;
        let mut ending = trial.footnote(&[&found.old.battles, &found.new.battles]);
        if let Some((before, after)) = found.worst_pair() {
            let [old, new] = self.entered();
            ending += &format!(
                "The largest drop was from {:.2} to {:.2}. To play both again:\n  {}\n  {}\n",
                before.score,
                after.score,
                trial.command(&old, before),
                trial.command(&new, after)
            );
        }
        let sections = [
            Some(self.table()),
            incidents("Incident with OLD", &found.old.battles),
            incidents("Incident with NEW", &found.new.battles),
            Some(ending),
            Some(printable(&self.conclusion()) + "\n"),
        ];
        sections.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    fn confidence(&self) -> String {
        format!("{}%", (1e4 * (1.0 - self.test.error_rate)).round() / 100.0)
    }

    fn table(&self) -> String {
        let first =
            if self.found.changes.len() > CHANGES_SHOWN { "Largest changes" } else { "Opponent" };
        let mut table =
            Table::new(&[first, ">Old", ">New", ">Change", &format!(">{}", self.confidence())]);
        for row in self.changes().take(CHANGES_SHOWN).chain([self.overall()]) {
            let [old, new, change] =
                ["old", "new", "difference"].map(|key| row[key].as_f64().unwrap_or(f64::NAN));
            let name = row["name"].as_str().unwrap_or_default().to_owned();
            table.row([
                name,
                format!("{old:.2}"),
                format!("{new:.2}"),
                format!("{change:+.2}"),
                plus_minus(row["interval"].as_f64()),
            ]);
        }
        table.to_string()
    }

    fn conclusion(&self) -> String {
        let Report { trial, test, found } = self;
        let [old, new] = [0, 1].map(|at| trial.challengers[at].name());
        let finding = match found.verdict {
            Verdict::Better => format!("{new} is better than {old}"),
            Verdict::Worse => format!("{new} is worse than {old}"),
            Verdict::Equal => format!("{new} is within {} of {old}", test.margin),
            Verdict::Unclear => format!("No clear difference between {new} and {old}"),
        };
        let advice =
            if found.verdict == Verdict::Unclear { " More --seasons may settle it." } else { "" };
        format!(
            "{finding}: {} {:+.2} {} ({}) after {}.{advice}",
            trial.bed.scoring.title(),
            found.difference.mean,
            plus_minus(found.half_width),
            self.confidence(),
            count(found.seasons, "season")
        )
    }
}
