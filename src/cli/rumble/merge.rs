//! `tankard rumble merge`

use std::path::PathBuf;

use anyhow::Result;
use tankard::Store;

use crate::exit::Exit;
use crate::output::named_path;
use crate::series::USUAL_STORE;
use crate::text::{count, tell};

/// Add other stores' battles and leagues to a store. It is safe to repeat
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tankard rumble merge shard-*.db --store league.db")]
pub struct Args {
    /// The stores to read, such as those of shards
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// The store to add them to, which is made if need be
    #[arg(long, value_name = "FILE", default_value = USUAL_STORE, value_parser = named_path())]
    store: PathBuf,
}

pub fn run(args: Args) -> Result<Exit> {
    args.sources.iter().try_for_each(|source| Store::open_existing(source).map(drop))?;
    let store = Store::open(&args.store)?;
    for source in &args.sources {
        let added = count(store.merge(source)?, "new battle");
        tell(&format!("{}: {added}", source.display()));
    }
    Ok(Exit::Done)
}
