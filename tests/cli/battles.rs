//! Playing the test robots, through the library or the command line.

use std::path::{Path, PathBuf};
use std::process::Command;

use tankard::{Arena, BattleResult, Entrant, Match, Resolver, Rules, Settings};

use crate::program::command;

/// The folder that holds the jar of a package under `tests/robots`.
pub fn folder_of(package: &str) -> PathBuf {
    tankard_classic::robots::jar(package).unwrap().parent().unwrap().to_owned()
}

/// A bundled bot, or a test robot such as `hostile.Villain`.
pub fn robot(name: &str) -> Entrant {
    let package = name.split('.').next().unwrap();
    let folders =
        if ["bots", "rust"].contains(&package) { vec![] } else { vec![folder_of(package)] };
    Resolver::new(&folders).unwrap().resolve(name).unwrap()
}

pub fn rounds(rounds: u32) -> Settings {
    Settings { rules: Rules { rounds, ..Rules::default() }, seed: 1, ..Settings::default() }
}

/// Also returns what the first robot printed.
pub fn play_and_listen(
    arena: &Arena,
    entrants: &[Entrant],
    settings: &Settings,
) -> (BattleResult, String) {
    let mut game = Match::new(arena, entrants, settings).unwrap();
    game.watch(0).console = true;
    let mut console = String::new();
    while game.step().unwrap() {
        console.extend(
            game.answers().filter(|answer| answer.0 == 0).map(|answer| &answer.2.console[..]),
        );
    }
    (game.finish().unwrap(), console)
}

pub fn battle_command(arguments: &[&str]) -> Command {
    command(Path::new("."), &[&["battle"], arguments].concat())
}
