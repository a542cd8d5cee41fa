//! A comparison's findings as text, JSON or CSV.

use anyhow::Result;
use serde_json::{Value, json};
use tankard::series::{Bench, Change, Comparison, Contender, Interval, SequentialTest, Verdict};

use crate::series::prepared::{PreparedSeries, figures_json, joined};
use crate::series::{csv, ends, plus_minus, troubles};
use crate::table::Table;
use crate::text::{count, printable};

const CHANGES_SHOWN: usize = 10;

pub struct Report<'a> {
    pub series: &'a PreparedSeries,
    pub test: SequentialTest,
    pub found: &'a Comparison,
}

struct Row {
    /// `opponent` or `overall`.
    row: &'static str,
    name: String,
    old: f64,
    new: f64,
    difference: f64,
    interval: Option<Interval>,
}

impl Row {
    fn json(self) -> Value {
        let Row { row, name, old, new, difference, interval } = self;
        let scores = json!({"row": row, "name": name, "old": old, "new": new});
        joined(scores, difference_json(difference, interval))
    }
}

fn difference_json(difference: f64, interval: Option<Interval>) -> Value {
    let ([low, high], reach) = (ends(interval), interval.map(|it| it.reach()));
    json!({"difference": difference, "interval": reach, "low": low, "high": high})
}

impl Report<'_> {
    /// Both versions, as they were entered.
    fn entered(&self) -> [Contender; 2] {
        let old = &self.series.challengers[0];
        [old.clone(), self.series.challengers[1].renamed(old.name())]
    }

    fn changes(&self) -> impl Iterator<Item = Row> {
        self.found.changes.iter().map(|&Change { lineup, difference, .. }| Row {
            row: "opponent",
            name: self.series.bed.lineups[lineup].name(),
            old: self.found.old.lineups[lineup].score.mean,
            new: self.found.new.lineups[lineup].score.mean,
            difference: difference.mean,
            interval: difference.interval(self.test.error_rate),
        })
    }

    fn overall(&self) -> Row {
        Row {
            row: "overall",
            name: "Overall".to_owned(),
            old: self.found.old.overall.score.mean,
            new: self.found.new.overall.score.mean,
            difference: self.found.difference.mean,
            interval: self.found.interval,
        }
    }

    pub fn csv(&self) -> Result<String> {
        let rows: Vec<Value> = self.changes().chain([self.overall()]).map(Row::json).collect();
        csv::from_objects(
            &["row", "name", "old", "new", "difference", "interval", "low", "high"],
            &rows,
        )
    }

    pub fn json(&self) -> Value {
        let (Report { series, test, found }, entered) = (self, self.entered());
        let version = |at: usize, bench: &Bench| {
            let battles = series.battles_json(&entered[at], &bench.battles);
            let robot = &series.challengers[at];
            joined(
                figures_json(&bench.overall),
                json!({"robot": robot.name(), "source": robot.source(), "troubles": bench.troubles(), "battles": battles}),
            )
        };
        let rest = json!({
            "verdict": found.verdict,
            "error_rate": test.error_rate, "margin": test.margin, "scoring": series.bed.scoring,
            "seed": series.seed, "seasons": found.seasons, "opponents": self.changes().map(Row::json).collect::<Vec<_>>(),
            "old": version(0, &found.old), "new": version(1, &found.new),
        });
        joined(difference_json(found.difference.mean, found.interval), rest)
    }

    pub fn text(&self) -> String {
        let Report { series, found, .. } = self;
        let mut ending = series.footnote(&[&found.old.battles, &found.new.battles]);
        if let Some((before, after)) = found.worst_pair() {
            let [old, new] = self.entered();
            ending += &format!(
                "The largest drop was from {:.2} to {:.2}. To play both again:\n  {}\n  {}\n",
                before.score,
                after.score,
                series.command(&old, before),
                series.command(&new, after)
            );
        }
        let sections = [
            Some(self.table()),
            troubles("Trouble with OLD", &found.old.troubles()),
            troubles("Trouble with NEW", &found.new.troubles()),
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
            table.row([
                row.name,
                format!("{:.2}", row.old),
                format!("{:.2}", row.new),
                format!("{:+.2}", row.difference),
                plus_minus(row.interval),
            ]);
        }
        table.to_string()
    }

    /// Both versions' names, with where each comes from if the names are the same.
    fn labels(&self) -> [String; 2] {
        let [old, new] = [0, 1].map(|at| &self.series.challengers[at]);
        [old, new].map(|it| {
            if old.name() == new.name() && it.source() != it.name() {
                format!("{} ({})", it.name(), it.source())
            } else {
                it.name().to_owned()
            }
        })
    }

    fn conclusion(&self) -> String {
        let Report { series, test, found } = self;
        let [old, new] = self.labels();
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
            series.bed.scoring.title(),
            found.difference.mean,
            plus_minus(found.interval),
            self.confidence(),
            count(found.seasons, "season")
        )
    }
}
