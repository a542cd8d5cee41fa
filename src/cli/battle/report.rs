//! A battle's results, for people or as JSON.

use std::io::{self, Write};

use tankard::BattleResult;
use tankard::engine::{Score, Standing};

use crate::flag_hints::with_flags;
use crate::table::Table;
use crate::text::printable;

/// Prints the results, on standard error if another output has standard output.
pub fn print(result: &BattleResult, json: bool, stdout_is_taken: bool) -> io::Result<()> {
    let text =
        if json { serde_json::to_string(result)? + "\n" } else { sections(result).join("\n") };
    if stdout_is_taken {
        return io::stderr().write_all(text.as_bytes());
    }
    io::stdout().write_all(text.as_bytes())
}

/// Points rounded half up, as in classic.
pub fn rounded(points: f64) -> f64 {
    (points + 0.5).floor()
}

/// Classic's columns after the total.
pub fn columns(score: &Score) -> impl Iterator<Item = String> {
    let points = [
        score.survival,
        score.last_survivor_bonus,
        score.bullet_damage,
        score.bullet_bonus,
        score.ram_damage,
        score.ram_bonus,
    ];
    let placings = [score.firsts, score.seconds, score.thirds].map(f64::from);
    points.into_iter().chain(placings).map(|number| rounded(number).to_string())
}

/// The total, with its share of all the points.
pub fn total_with_share(standing: &Standing, result: &BattleResult) -> String {
    let total = rounded(standing.score.total);
    match result.results.iter().map(|other| rounded(other.score.total)).sum::<f64>() {
        0.0 => total.to_string(),
        all => format!("{total} ({:.0}%)", total / all * 100.0),
    }
}

fn sections(result: &BattleResult) -> Vec<String> {
    let mut sections = vec![rounds(result), standings(result)];
    if !result.cpu_time.is_empty() {
        sections.push(cpu_time(result));
    }
    if !result.incidents.is_empty() {
        sections.push(incidents(result));
    }
    if !result.handler_exceptions.is_empty() {
        sections.push(handler_exceptions(result));
    }
    let caveat = if result.repeatable { "" } else { " (this battle may not repeat)" };
    sections
        .push(printable(&format!("Seed {}, digest {}{caveat}", result.seed, result.digest)) + "\n");
    sections
}

fn rounds(result: &BattleResult) -> String {
    let mut table = Table::new(&[">Round", ">Turns", "Winner"]);
    for (number, round) in (1..).zip(&result.rounds) {
        table.row([
            &format!("{number}"),
            &round.turns.to_string(),
            round.winner.as_deref().unwrap_or("(none)"),
        ]);
    }
    table.to_string()
}

fn standings(result: &BattleResult) -> String {
    let mut table = Table::new(&[
        ">Rank",
        "Robot",
        ">Score",
        ">Survival",
        ">Surv Bonus",
        ">Bullet Dmg",
        ">Bullet Bonus",
        ">Ram Dmg * 2",
        ">Ram Bonus",
        ">1sts",
        ">2nds",
        ">3rds",
    ]);
    let mut best_first: Vec<&Standing> = result.results.iter().collect();
    best_first.sort_by_key(|standing| standing.rank);
    for standing in best_first {
        let lead =
            [standing.rank.to_string(), standing.name.clone(), total_with_share(standing, result)];
        table.row(lead.into_iter().chain(columns(&standing.score)));
    }
    table.to_string()
}

fn cpu_time(result: &BattleResult) -> String {
    let mut table = Table::new(&["CPU time a turn", ">Mean µs", ">Worst µs", ">Skipped turns"]);
    for time in &result.cpu_time {
        table.row([
            time.robot.clone(),
            format!("{:.1}", time.mean_micros),
            format!("{:.0}", time.worst_micros),
            time.skipped_turns.to_string(),
        ]);
    }
    table.to_string()
}

fn incidents(result: &BattleResult) -> String {
    let mut table = Table::new(&["Incident", "Robot", ">Round", ">Turn", "What happened"]);
    for incident in &result.incidents {
        table.row([
            incident.kind.name(),
            &incident.robot,
            &incident.round.to_string(),
            &incident.turn.to_string(),
            &with_flags(&incident.message),
        ]);
    }
    table.to_string()
}

fn handler_exceptions(result: &BattleResult) -> String {
    let mut table = Table::new(&[">Handler exceptions", "Robot", ">Round", ">Turn", "The first"]);
    for thrown in &result.handler_exceptions {
        table.row([
            &thrown.count.to_string(),
            &thrown.robot,
            &thrown.round.to_string(),
            &thrown.turn.to_string(),
            &thrown.message,
        ]);
    }
    table.to_string()
}
