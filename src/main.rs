//! The command line: parse, call, print.

mod battle;
mod exit;
mod options;
mod progress;
mod table;
mod text;

use clap::{Parser, Subcommand};

use exit::Exit;

/// Runs classic Robocode robots exactly, repeatably, safely and fast.
#[derive(Parser)]
#[command(version, after_help = "Example:\n  tankard battle bots.StopAndGo rust.StopAndGo")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
#[allow(clippy::large_enum_variant, reason = "there is only one")]
enum Command {
    Battle(battle::Args),
}

fn main() -> Exit {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return exit::for_usage(&error),
    };
    let outcome = match cli.command {
        Command::Battle(args) => battle::run(args),
    };
    outcome.unwrap_or_else(|error| exit::for_error(&error))
}
