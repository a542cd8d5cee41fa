//! `tankard rumble`

mod merge;
mod report;
mod run;
mod serve;
mod submit;
mod verify;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use tankard::Store;
use tankard::league::{Division, League, Ranking};

use crate::exit::Exit;
use crate::series::USUAL_STORE;

/// Run a league, from a folder of robots to a ranking
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tankard rumble run robots --site site")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Run(run::Args),
    Rank(report::Args),
    Serve(serve::Args),
    Verify(verify::Args),
    Merge(merge::Args),
    Submit(submit::Args),
}

pub fn run(args: Args) -> Result<Exit> {
    match args.command {
        Command::Run(args) => run::run(args),
        Command::Rank(args) => report::run(args),
        Command::Serve(args) => serve::run(args),
        Command::Verify(args) => verify::run(args),
        Command::Merge(args) => merge::run(args),
        Command::Submit(args) => submit::run(args),
    }
}

fn divisions() -> impl TypedValueParser<Value = Division> {
    PossibleValuesParser::new(Division::names()).try_map(Division::try_from)
}

/// Names a league that has been played.
#[derive(clap::Args)]
struct StoredArgs {
    /// The results store
    #[arg(long, value_name = "FILE", default_value = USUAL_STORE)]
    store: PathBuf,
    /// Which league [default: the store's only one, or else duel]
    #[arg(long, value_parser = divisions())]
    division: Option<Division>,
    /// The league as it stood under this earlier rules version [default: the latest]
    #[arg(long, value_name = "N")]
    rules_version: Option<u32>,
}

impl StoredArgs {
    fn ranking(&self) -> Result<Ranking> {
        let store = Store::open_existing(&self.store)?;
        let mut leagues = store.leagues()?;
        leagues.retain(|it| {
            self.rules_version.is_none_or(|wanted| it.conditions.rules_version == wanted)
        });
        let first = leagues.first().map(|league| league.division);
        let only = first.filter(|&first| leagues.iter().all(|league| league.division == first));
        let division = self.division.or(only).unwrap_or_default();
        let Some(league) = leagues.into_iter().find(|league| league.division == division) else {
            let version = self.rules_version.map(|it| format!(" under rules version {it}"));
            bail!(
                "{} has no {division} league{}; name another --division, or play it with `tankard rumble run`",
                self.store.display(),
                version.unwrap_or_default()
            );
        };
        Ok(Ranking::load(&store, league)?)
    }
}

#[derive(clap::Args)]
struct FolderArgs {
    /// The folder that holds the league's robots [default: where they were last played from]
    #[arg(long, value_name = "DIR")]
    robots: Option<PathBuf>,
}

impl FolderArgs {
    fn of<'a>(&'a self, league: &'a League) -> &'a Path {
        self.robots.as_ref().unwrap_or(&league.folder)
    }
}
