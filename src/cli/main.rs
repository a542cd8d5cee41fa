//! The command line: parse, call, print.

mod battle;
mod bench;
mod check;
mod compare;
mod exit;
mod flag_hints;
mod manuals;
mod new;
mod options;
mod output;
mod package;
mod progress;
mod replay;
mod robots;
mod rumble;
mod series;
mod skipped;
mod table;
mod text;
mod view;

use clap::{CommandFactory, Parser, Subcommand};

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
    Bench(bench::Args),
    Compare(compare::Args),
    Check(check::Args),
    Package(package::Args),
    Replay(replay::Args),
    Robots(robots::Args),
    Rumble(rumble::Args),
    View(view::Args),
    New(new::Args),
    Completions(manuals::CompletionsArgs),
    Man(manuals::ManArgs),
}

fn main() -> Exit {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return exit::for_usage(&error),
    };
    let outcome = match cli.command {
        Command::Battle(args) => battle::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Compare(args) => compare::run(args),
        Command::Check(args) => check::run(args),
        Command::Package(args) => package::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Robots(args) => robots::run(args),
        Command::Rumble(args) => rumble::run(args),
        Command::View(args) => view::run(args),
        Command::New(args) => new::run(args),
        Command::Completions(args) => manuals::completions(args, Cli::command()),
        Command::Man(args) => manuals::man(args, Cli::command()),
    };
    outcome.unwrap_or_else(|error| exit::for_error(&error))
}
