//! `tankard rumble verify`

use std::io::{Write, stdout};

use anyhow::{Result, bail};
use serde_json::json;
use tankard::league::verify;

use super::report::{argument, battle_flags};
use super::{FolderArgs, StoredArgs};
use crate::exit::{self, Exit};
use crate::options::random_seed;
use crate::series::shell::battle_command;
use crate::series::{Reporter, RunnerArgs};
use crate::text::{count, printable, tell};

/// Play a sample of a league's battles again, and compare them with the store
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  tankard rumble verify --sample 100\n\nThe exit status is 1 if any battle differs."
)]
pub struct Args {
    #[command(flatten)]
    stored: StoredArgs,
    #[command(flatten)]
    folder: FolderArgs,
    /// How many battles to play
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    sample: u32,
    /// The same seed takes the same sample [default: one is picked]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    runner: RunnerArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let (ranking, seed) = (args.stored.ranking()?, args.seed.unwrap_or_else(random_seed));
    let (league, mut runner) = (&ranking.league, args.runner.runner(&args.stored.store)?);
    let sample = (args.sample as usize, seed);
    let found =
        verify(&mut runner, &ranking, args.folder.of(league), sample, &mut Reporter::default())?;
    if found.replayed == 0 {
        let why = found
            .unavailable
            .first()
            .map_or("the league has none that is sure to repeat", String::as_str);
        bail!("no battle can be played again: {why}");
    }
    for reason in &found.unavailable {
        tell(&format!("warning: a robot's battles are passed over: {reason}"));
    }
    let mismatches = found.mismatches.iter().map(|(at, difference)| {
        let battle = &ranking.battles[*at];
        let robots = battle.places.iter().map(|place| argument(league, place.entrant));
        (battle_command(robots, battle.seed, &battle_flags(league)), difference)
    });
    let text = if args.json {
        let mismatches: Vec<_> = mismatches
            .map(|(command, difference)| json!({"command": command, "difference": difference}))
            .collect();
        format!("{}\n", json!({"seed": seed, "replayed": found.replayed, "mismatches": mismatches}))
    } else {
        let lines: String = mismatches
            .map(|(command, difference)| format!("{command}\n  {}\n", printable(difference)))
            .collect();
        let (all, wrong) = (count(ranking.battles.len(), "battle"), found.mismatches.len());
        format!(
            "{lines}Played {} of {all} again (sample seed {seed}): {wrong} differed.\n",
            found.replayed
        )
    };
    exit::for_check(found.mismatches.is_empty(), stdout().write_all(text.as_bytes()))
}
