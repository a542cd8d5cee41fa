//! `tankard rumble run`

use std::path::{Path, PathBuf};

use anyhow::Result;
use tankard::league::{Division, League, LoadedLeague, Plan, Ranking, Shard};
use tankard::{Conditions, Store};

use super::divisions;
use super::report::{OutputArgs, claim_site};
use crate::exit::Exit;
use crate::options::{RuleArgs, random_seed};
use crate::output::named_path;
use crate::series::{Reporter, RunnerArgs, USUAL_STORE, explain_how_to_resume};
use crate::skipped::note_mac_metadata;
use crate::text::{count, tell};

/// Enter a folder's robots, play what is missing, and print the ranking
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tankard rumble run robots --site site
  tankard rumble run robots --division nano --seasons 3 --csv
  tankard rumble run robots --seed 1 --shard 3/8 --store shard-3.db")]
pub struct Args {
    /// The results store [default: tankard.db, or tankard-I-of-N.db for a shard]
    #[arg(long, value_name = "FILE", value_parser = named_path())]
    store: Option<PathBuf>,
    /// Then play the least certain pairings, until the league has this many battles
    #[arg(long, value_name = "N", conflicts_with = "shard")]
    battles: Option<usize>,
    /// Play only this part of the schedule. I may run from 1 to N or from 0 to N-1
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// The store that a shard will be merged into, whose league it joins and whose battles it skips
    #[arg(long, value_name = "FILE", requires = "shard")]
    base: Option<PathBuf>,
    #[command(flatten)]
    league: LeagueArgs,
    #[command(flatten)]
    output: OutputArgs,
}

/// What `run` and `submit` share.
#[derive(clap::Args)]
pub struct LeagueArgs {
    /// The folder of jars and bot executables
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// Decides the rules, and who may enter
    #[arg(long, value_parser = divisions(), default_value = "duel")]
    pub division: Division,
    /// How often each pair of robots should have met. With 0, robots are only entered
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seasons: usize,
    /// The seed that all the battles' seeds follow from [default: the league's, or one is picked]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    pub runner: RunnerArgs,
}

impl LeagueArgs {
    /// The store's league, which also supplies the flags that were left out, or else a new one.
    pub fn league_in(&self, store: &Store) -> Result<League> {
        let stored = store.league(self.division)?;
        let seed = self.seed.or(stored.as_ref().map(|league| league.seed));
        let seed = seed.map_or_else(|| store.usual_seed(random_seed()), Ok)?;
        let rules = stored.as_ref().map_or(self.division.rules(), |it| it.conditions.rules.clone());
        let conditions =
            Conditions::new(&self.rules.applied_to(rules)?, &self.runner.host.options()?);
        let version = stored.as_ref().map(|it| it.conditions.rules_version);
        if let Some(version) = version.filter(|&it| it < conditions.rules_version) {
            eprintln!(
                "This release has new rules, so all pairings are played again. `tankard rumble rank --rules-version {version}` still shows the old ranking."
            );
        }
        let league = League::resume(stored, self.division, seed, conditions)?;
        Ok(League { host_flags: self.runner.host.flags(), ..league })
    }
}

pub fn run(args: Args) -> Result<Exit> {
    let usual_store = match args.shard {
        Some(Shard { index, count }) => format!("tankard-{index}-of-{count}.db"),
        None => USUAL_STORE.to_owned(),
    };
    let store = args.store.as_deref().unwrap_or(Path::new(&usual_store));
    tankard::series::robot_files(&args.league.folder)?;
    note_mac_metadata(&args.league.folder);
    let base = args.base.as_ref().map(Store::open_existing).transpose()?;
    if let Some(base) = &base {
        let division = args.league.division;
        anyhow::ensure!(
            args.league.seed.is_some() || base.league(division)?.is_some(),
            "{} has no {division} league; give every shard the same --seed",
            base.path().display()
        );
    }
    anyhow::ensure!(
        args.shard.is_none() || base.is_some() || args.league.seed.is_some(),
        "shards must agree on a seed; give each the same --seed, or the league's store as --base"
    );
    args.output.site.as_deref().map(claim_site).transpose()?;
    let mut runner = args.league.runner.runner(store)?;
    let league = args.league.league_in(base.as_ref().unwrap_or(runner.store()))?;
    let plan = Plan {
        seasons: args.league.seasons,
        battles: args.battles.unwrap_or(0),
        shard: args.shard,
        base: base.as_ref(),
    };

    explain_how_to_resume()?;
    let mut reporter = Reporter::default();
    let loaded = LoadedLeague::enter(&mut runner, league, &args.league.folder, &mut reporter)?;
    loaded.play(&mut runner, &plan, &mut reporter)?;
    drop(reporter);
    tell(&format!("Played {} into {}.", count(runner.played(), "battle"), store.display()));
    // A shard's part of the battles ranks nothing, so it is shown only on request.
    if args.shard.is_none() || args.output.is_asked_for() {
        args.output.show(Ranking::load(runner.store(), loaded.into_league())?)?;
    }
    Ok(Exit::Done)
}
