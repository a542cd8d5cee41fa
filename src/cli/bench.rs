//! `tankard bench`

use std::io::{Write, stdout};

use anyhow::Result;
use serde_json::{Value, json};
use tankard::series::{Bench, Figures, Scoring, bench};

use crate::exit::Exit;
use crate::series::prepared::{PreparedSeries, figures_json, joined, note_unsaved_data};
use crate::series::test_bed::TestBedArgs;
use crate::series::{Reporter, cells, csv, troubles};
use crate::table::Table;
use crate::text::printable;

const CSV_COLUMNS: [&str; 18] = [
    "row",
    "group",
    "name",
    "score",
    "score_ci95",
    "aps",
    "ci95",
    "survival",
    "survival_ci95",
    "battle_count",
    "incidents",
    "score_low",
    "score_high",
    "aps_low",
    "aps_high",
    "survival_low",
    "survival_high",
    "handler_exceptions",
];

/// Measure a robot against a test bed
#[derive(clap::Args)]
#[command(override_usage = "tankard bench <ROBOT> --against <ROBOT|DIR|FILE.rrc>... [OPTIONS]")]
#[command(after_help = "Examples:
  tankard bench bots.StopAndGo --against rust.Oscillator rust.WallSmoother
  tankard bench me.Mine_1.0.jar --against testbed.rrc --robots robots --seasons 20")]
pub struct Args {
    /// The challenger: a jar, class folder or bot executable, or a name such as "me.Mine 1.0"
    robot: String,
    /// Battles against each opponent
    #[arg(long, value_name = "N", default_value_t = 10)]
    seasons: usize,
    #[command(flatten)]
    bed: TestBedArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let mut series = args.bed.prepare(&[&args.robot])?;
    let PreparedSeries { runner, challengers, bed, seed, .. } = &mut series;
    let report =
        bench(runner, &challengers[0], bed, args.seasons, *seed, &mut Reporter::default())?;
    series.report_reuse(report.battles.len());
    note_unsaved_data(&[&report]);
    let text = if args.bed.format.json {
        format!("{}\n", json(&series, &report, args.seasons))
    } else if args.bed.format.csv {
        csv::from_objects(
            &CSV_COLUMNS,
            &rows(&series, &report).iter().map(Row::json).collect::<Vec<_>>(),
        )?
    } else {
        text(&series, &report)
    };
    stdout().write_all(text.as_bytes())?;
    Ok(Exit::Done)
}

struct Row<'a> {
    /// `opponent`, `group` or `overall`.
    kind: &'static str,
    group: &'a str,
    name: String,
    figures: &'a Figures,
}

impl Row<'_> {
    fn json(&self) -> Value {
        joined(
            json!({"row": self.kind, "group": self.group, "name": self.name}),
            figures_json(self.figures),
        )
    }
}

fn rows<'a>(series: &'a PreparedSeries, report: &'a Bench) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    for ((group, places), figures) in series.bed.groups().into_iter().zip(&report.groups) {
        rows.extend(places.into_iter().map(|at| Row {
            kind: "opponent",
            group,
            name: series.bed.lineups[at].name(),
            figures: &report.lineups[at],
        }));
        if report.groups.len() > 1 {
            let name = format!("[{}]", if group.is_empty() { "no group" } else { group });
            rows.push(Row { kind: "group", group, name, figures });
        }
    }
    rows.push(Row {
        kind: "overall",
        group: "",
        name: "Overall".to_owned(),
        figures: &report.overall,
    });
    rows
}

fn json(series: &PreparedSeries, report: &Bench, seasons: usize) -> Value {
    let (rows, challenger) = (rows(series, report), &series.challengers[0]);
    let of_kind =
        |kind| rows.iter().filter(|row| row.kind == kind).map(Row::json).collect::<Vec<_>>();
    let rest = json!({
        "robot": challenger.name(), "seed": series.seed, "seasons": seasons, "scoring": series.bed.scoring,
        "opponents": of_kind("opponent"), "groups": of_kind("group"),
        "worst_battle": series.command(challenger, report.worst()),
        "troubles": report.troubles(),
        "battles": series.battles_json(challenger, &report.battles),
    });
    joined(figures_json(&report.overall), rest)
}

fn text(series: &PreparedSeries, report: &Bench) -> String {
    let (challenger, scoring) = (&series.challengers[0], series.bed.scoring);
    let (first, mode) =
        (printable(&format!("{} against", challenger.name())), format!(">{}", scoring.title()));
    let skipped = if scoring == Scoring::PercentScore { 2 } else { 0 };
    let headings = [
        &mode,
        ">95%",
        ">APS",
        ">95%",
        ">Survival",
        ">95%",
        ">Battles",
        ">Incidents",
        ">Exceptions",
    ];
    let mut table = Table::new(&[&[&first[..]], &headings[skipped..]].concat());
    for Row { name, figures, .. } in rows(series, report) {
        let estimates = [figures.score, figures.aps, figures.survival];
        let counts = [figures.battles as u64, figures.incidents as u64, figures.handler_exceptions]
            .map(|count| count.to_string());
        table.row(
            [name].into_iter().chain(estimates.iter().flat_map(cells).skip(skipped)).chain(counts),
        );
    }
    let worst = report.worst();
    let ending = format!(
        "{}The worst battle scored {:.2}. To play it again:\n  {}\n",
        series.footnote(&[&report.battles]),
        worst.score,
        series.command(challenger, worst)
    );
    let sections = [Some(table.to_string()), troubles("Trouble", &report.troubles()), Some(ending)];
    sections.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
