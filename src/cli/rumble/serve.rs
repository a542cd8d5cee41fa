//! `tankard rumble serve`

use anyhow::Result;
use tankard::{Arena, Conditions};

use super::{FolderArgs, StoredArgs, report};
use crate::exit::Exit;
use crate::options::HostArgs;
use crate::view::announce;

/// Show a league's site in a browser, where any battle can be watched
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tankard rumble serve --store league.db")]
pub struct Args {
    #[command(flatten)]
    stored: StoredArgs,
    #[command(flatten)]
    folder: FolderArgs,
    /// The loopback port to serve on [default: a free one]
    #[arg(long, value_name = "PORT")]
    port: Option<u16>,
    #[command(flatten)]
    host: HostArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let (ranking, host) = (args.stored.ranking()?, args.host.options()?);
    let league = &ranking.league;
    league.require_conditions(Conditions::new(&league.conditions.rules, &host))?;
    let folder = args.folder.of(league).to_owned();
    let server = announce(args.port)?;
    let router = report::site(ranking).router(&server.url(), Arena::new(host), folder);
    server.run(router)?;
    Ok(Exit::Done)
}
