//! `tankard rumble rank`: a ranking as a table, JSON, CSV or a site.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tankard::league::{League, Ranking, Row};
use tankard_viewer::Site;

use super::StoredArgs;
use crate::exit::Exit;
use crate::output::named_path;
use crate::series::shell::{command_line, path_flag, quoted, rule_flags};
use crate::series::{FormatArgs, cells, csv, ends, troubles};
use crate::table::Table;
use crate::text::count;

const CSV_COLUMNS: [&str; 17] = [
    "rank",
    "name",
    "aps",
    "ci95",
    "survival",
    "pwin",
    "anpp",
    "vote",
    "pairings",
    "battles",
    "codesize",
    "author",
    "description",
    "aps_low",
    "aps_high",
    "incidents",
    "handler_exceptions",
];

/// Print a league's ranking, and play nothing
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tankard rumble rank --store league.db --site site")]
pub struct Args {
    #[command(flatten)]
    stored: StoredArgs,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// Also write a static web site into this folder
    #[arg(long, value_name = "DIR", value_parser = named_path())]
    pub site: Option<PathBuf>,
    #[command(flatten)]
    format: FormatArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    args.output.show(args.stored.ranking()?)?;
    Ok(Exit::Done)
}

impl OutputArgs {
    pub fn is_asked_for(&self) -> bool {
        self.format.json || self.format.csv || self.site.is_some()
    }

    pub fn show(&self, ranking: Ranking) -> Result<()> {
        let text = if self.format.json {
            format!("{}\n", json(&ranking))
        } else if self.format.csv {
            csv::from_objects(&CSV_COLUMNS, &rows(&ranking))?
        } else {
            table(&ranking)
        };
        if ranking.missing_pairings() > 0 {
            eprintln!(
                "warning: the ranking lacks {}",
                count(ranking.missing_pairings(), "pairing")
            );
        }
        if let Some(folder) = &self.site {
            site(ranking).write(folder).with_context(|| cannot_write_site(folder))?;
        }
        Ok(stdout().write_all(text.as_bytes())?)
    }
}

pub fn claim_site(folder: &Path) -> Result<()> {
    Site::claim(folder).with_context(|| cannot_write_site(folder))
}

fn cannot_write_site(folder: &Path) -> String {
    format!(
        "cannot write the site into {}; give --site a new folder that you can write to",
        folder.display()
    )
}

pub fn site(ranking: Ranking) -> Site {
    let league = &ranking.league;
    let arguments =
        (0..league.entrants.len()).map(|robot| quoted(&argument(league, robot))).collect();
    Site { arguments, flags: command_line(battle_flags(league)), ranking }
}

/// What enters one of the league's entrants in `tankard battle`.
pub fn argument(league: &League, robot: usize) -> String {
    league.typed_folder.join(&league.entrants[robot].file).display().to_string()
}

pub fn battle_flags(league: &League) -> Vec<String> {
    let mut flags = [rule_flags(&league.conditions.rules), league.host_flags.clone()].concat();
    // An entrant has no codesize if it is a team that takes members from other jars.
    if league.entrants.iter().any(|entrant| entrant.codesize.is_none()) {
        flags.extend(path_flag("--robots", &league.typed_folder));
    }
    flags
}

fn rows(ranking: &Ranking) -> Vec<Value> {
    let describe = |row: &Row| {
        let entrant = &ranking.league.entrants[row.entrant];
        let [aps_low, aps_high] = ends(row.aps.interval95());
        json!({
            "rank": row.rank, "name": entrant.name, "aps": row.aps.mean, "ci95": row.aps.ci95(),
            "aps_low": aps_low, "aps_high": aps_high,
            "survival": row.survival, "pwin": row.pwin, "anpp": row.anpp, "vote": row.vote,
            "pairings": row.pairings.len(), "battles": row.battles.len(),
            "incidents": row.incidents(), "handler_exceptions": ranking.handler_exceptions(row), "troubles": row.troubles,
            "codesize": entrant.codesize, "author": entrant.author, "description": entrant.description,
        })
    };
    ranking.rows.iter().map(describe).collect()
}

fn unrepeatable(ranking: &Ranking) -> usize {
    ranking.battles.iter().filter(|battle| !battle.repeatable).count()
}

fn json(ranking: &Ranking) -> Value {
    let league = &ranking.league;
    let unranked_row = |[name, status, reason]: [&str; 3]| json!({"name": name, "status": status, "reason": reason});
    json!({
        "division": league.division, "seed": league.seed, "rules": league.conditions.rules,
        "rules_version": league.conditions.rules_version, "battles": ranking.battles.len(),
        "unrepeatable_battles": unrepeatable(ranking), "missing_pairings": ranking.missing_pairings(),
        "ranking": rows(ranking), "not_ranked": league.unranked().map(unranked_row).collect::<Vec<_>>(),
    })
}

fn table(ranking: &Ranking) -> String {
    let league = &ranking.league;
    let mut table = Table::new(&[
        ">Rank",
        "Robot",
        ">APS",
        ">95%",
        ">Survival",
        ">PWIN",
        ">ANPP",
        ">Vote",
        ">Pairings",
        ">Battles",
        ">Incidents",
        ">Exceptions",
    ]);
    for row in &ranking.rows {
        let lead = [row.rank.to_string(), league.entrants[row.entrant].name.clone()];
        let scores =
            [row.survival, row.pwin, row.anpp, row.vote].map(|score| format!("{score:.2}"));
        let counts = [row.pairings.len(), row.battles.len()].map(|count| count.to_string());
        let faults = [Some(row.incidents()), ranking.handler_exceptions(row)]
            .map(|count| count.map(|it| it.to_string()).unwrap_or_default());
        table
            .row(lead.into_iter().chain(cells(&row.aps)).chain(scores).chain(counts).chain(faults));
    }
    let note = crate::series::footnote(
        league.seed,
        ranking.battles.len(),
        league.conditions.rules.rounds,
        unrepeatable(ranking),
    );
    let troubles = troubles("Trouble", ranking.rows.iter().flat_map(|row| &row.troubles));
    [Some(table.to_string()), troubles, Some(note)]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join("\n")
}
