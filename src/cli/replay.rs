//! `tankard replay`

use std::path::PathBuf;

use anyhow::Result;
use tankard::recording::{Recording, Replay, json_turns};
use tankard_recording::JSON_TURN_START;

use crate::battle::report;
use crate::exit::Exit;
use crate::output::{OutputFile, takes_standard_output};

/// Play a recording through the engine, verify it, and print its results
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tankard replay duel.tankard
  tankard replay duel.tankard --export turns.jsonl")]
pub struct Args {
    /// A recording from `tankard battle --record`
    file: PathBuf,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// Write each turn's state, events, commands and console text as JSON Lines; - is standard
    /// output
    #[arg(long, value_name = "OUT")]
    export: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Exit> {
    let stdout_is_taken =
        takes_standard_output(&[("--export", args.export.as_deref())], args.json)?;
    let recording = Recording::open(&args.file)?;
    let mut replay = Replay::new(&recording)?;
    match &args.export {
        Some(path) => {
            let mut file = OutputFile::create(path, JSON_TURN_START)?;
            json_turns(&recording)?.try_for_each(|turn| file.add_json_line(&turn?))?;
            file.finish()?;
        }
        None => while replay.step()? {},
    }
    report::print(recording.result(), args.json, stdout_is_taken)?;
    Ok(Exit::Done)
}
