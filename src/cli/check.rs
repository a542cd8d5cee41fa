//! `tankard check`: validates jars and tells their codesize.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use tankard::jar::{
    Catalog, CheckOptions, CheckReport, Libraries, Severity, WeightClass, paths_to_check,
};

use crate::exit::{self, Exit};
use crate::flag_hints::remedy_with_flags;
use crate::options::LibraryArgs;
use crate::skipped::note_mac_metadata;
use crate::text::printable;

/// Find every problem in robots' jars, and tell their codesize and weight class
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tankard check me.Mine_1.0.jar
  tankard check bin --max-class nano --breakdown
  tankard check robots --json

The exit status is 1 if anything has an error. Warnings leave it at 0.")]
pub struct Args {
    /// Jars, folders of compiled classes, or folders of jars
    #[arg(required = true, value_name = "JAR")]
    paths: Vec<PathBuf>,
    /// Fail anything heavier than this: nano, micro, mini or mega
    #[arg(long, value_name = "CLASS")]
    max_class: Option<WeightClass>,
    /// Show the codesize of each class and method
    #[arg(long)]
    breakdown: bool,
    /// A folder in which teams may find members that they do not hold
    #[arg(long, value_name = "DIR")]
    robots: Vec<PathBuf>,
    #[command(flatten)]
    libraries: LibraryArgs,
    /// Print one line of JSON for each jar
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Exit> {
    let mut targets = Vec::new();
    for path in &args.paths {
        targets.extend(paths_to_check(path)?);
        note_mac_metadata(path);
    }
    let checked_folders = args.paths.iter().filter(|path| path.is_dir());
    let catalog = Catalog::scan(&args.robots.iter().chain(checked_folders).collect::<Vec<_>>())?;
    let libraries = Libraries::new(&args.libraries.open()?);
    let options = CheckOptions {
        max_class: args.max_class,
        breakdown: args.breakdown,
        libraries: Some(&libraries),
    };
    let reports = catalog.check_all(&targets, options);
    exit::for_check(reports.iter().all(|report| report.ok), write_reports(&reports, args.json))
}

fn write_reports(reports: &[CheckReport], json: bool) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for report in reports {
        if json {
            let mut report = report.clone();
            for problem in &mut report.problems {
                problem.remedy = remedy_with_flags(&problem.remedy);
            }
            writeln!(out, "{}", serde_json::to_string(&report)?)?;
        } else {
            write_report(&mut out, report)?;
        }
    }
    if reports.len() > 1 && !json {
        let failed = reports.iter().filter(|report| !report.ok).count();
        writeln!(out, "\n{} checked, {failed} failed", reports.len())?;
    }
    out.flush()
}

pub fn write_report(out: &mut impl Write, report: &CheckReport) -> io::Result<()> {
    let verdict = if report.ok { "ok" } else { "failed" };
    writeln!(out, "{}: {verdict}{}", printable(&report.path), weight(report).unwrap_or_default())?;
    for entrant in &report.entrants {
        writeln!(out, "  {}: {}", printable(&entrant.name), entrant.description())?;
    }
    for problem in &report.problems {
        let severity = match problem.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
        };
        writeln!(
            out,
            "  {severity}: {}",
            printable(&format!("{}; {}", problem.message, remedy_with_flags(&problem.remedy)))
        )?;
    }
    for class in report.breakdown.iter().flatten() {
        writeln!(out, "{:>8}  {}", class.codesize, printable(&class.class))?;
        for method in &class.methods {
            writeln!(out, "{:>8}    {}", method.codesize, printable(&method.method))?;
        }
    }
    Ok(())
}

fn weight(report: &CheckReport) -> Option<String> {
    let spare =
        report.bytes_left.map(|bytes| format!(" with {bytes} to spare")).unwrap_or_default();
    let release = |java| format!(", Java {}{java} or newer", if java < 5 { "1." } else { "" });
    let java = report.java_needed.map(release).unwrap_or_default();
    Some(format!(", codesize {}, {}{spare}{java}", report.codesize?, report.weight_class?))
}
