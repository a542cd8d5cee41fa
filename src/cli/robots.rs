//! `tankard robots`: lists the names that a battle can be given.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;
use tankard::jar::{Catalog, EntrantSummary};
use tankard::{Entrant, Implementation};

use crate::exit::Exit;
use crate::table::Table;
use crate::text::tell;

/// List the robots and teams in folders of jars or classes, and the bundled ones
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tankard robots --robots ~/robocode/robots
  tankard robots --robots robots --robots bin --json")]
pub struct Args {
    /// A folder of jars, of compiled classes, or of both
    #[arg(long, value_name = "DIR")]
    robots: Vec<PathBuf>,
    /// Print one line of JSON for each
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Exit> {
    let listing = Catalog::scan(&args.robots)?.list();
    for error in &listing.broken {
        tell(&format!("warning: {error}"));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        for listed in &listing.entrants {
            writeln!(out, "{}", serde_json::to_string(listed)?)?;
        }
        for bundled in Entrant::bundled() {
            writeln!(out, "{}", json!({"name": bundled.name(), "bundled": true}))?;
        }
    } else {
        write!(out, "{}", table(&listing.entrants))?;
    }
    out.flush()?;
    Ok(Exit::Done)
}

fn table(entrants: &[EntrantSummary]) -> Table {
    let mut table = Table::new(&["Name", "Kind", "From"]);
    for listed in entrants {
        // One absurd name would otherwise widen every row.
        let name = format!("{:.100}", listed.name);
        table.row([name, listed.description(), listed.path.display().to_string()]);
    }
    for bundled in Entrant::bundled() {
        let is_java = matches!(bundled.robots()[0].implementation, Implementation::Java(_));
        table.row([bundled.name(), if is_java { "Java robot" } else { "Rust bot" }, "bundled"]);
    }
    table
}
