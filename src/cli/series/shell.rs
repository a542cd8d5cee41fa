//! Commands for the user to paste into a shell.

use std::path::{Path, PathBuf};

use tankard::Rules;
use tankard::engine::StartPosition;

use crate::options::HostArgs;
use crate::text::printable;

pub fn command_line(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    words.into_iter().map(|word| quoted(word.as_ref())).collect::<Vec<_>>().join(" ")
}

pub fn quoted(word: &str) -> String {
    shlex::try_quote(&printable(word)).expect("printable text has no NUL").into_owned()
}

pub fn path_flag(name: &str, path: &Path) -> [String; 2] {
    [name.to_owned(), path.display().to_string()]
}

/// What `tankard battle` needs beside the robots and the seed, to play a battle as a series did.
pub fn battle_flags(folders: &[PathBuf], rules: &Rules, host: &HostArgs) -> Vec<String> {
    let folders = folders.iter().flat_map(|folder| path_flag("--robots", folder));
    folders.chain(rule_flags(rules)).chain(host.flags()).collect()
}

pub fn battle_command(
    robots: impl IntoIterator<Item = String>,
    seed: i64,
    flags: &[String],
) -> String {
    let start = ["tankard", "battle"].map(str::to_owned).into_iter().chain(robots);
    command_line(start.chain(["--seed".to_owned(), seed.to_string()]).chain(flags.iter().cloned()))
}

/// The rounds, whose default depends on the command, and each other rule that is not the usual one.
pub fn rule_flags(rules: &Rules) -> Vec<String> {
    let values = |rules: &Rules| {
        [
            ("--field", format!("{}x{}", rules.width, rules.height)),
            ("--gun-cooling-rate", rules.gun_cooling_rate.to_string()),
            ("--inactivity-time", rules.inactivity_time.to_string()),
            ("--sentry-border-size", rules.sentry_border_size.to_string()),
            (
                "--start-positions",
                rules.start_positions.iter().map(position).collect::<Vec<_>>().join(","),
            ),
        ]
    };
    let usual = values(&Rules::default());
    let changed = values(rules).into_iter().filter(|flag| !usual.contains(flag));
    let valued = [("--rounds", rules.rounds.to_string())].into_iter().chain(changed);
    let hidden = rules.hide_enemy_names.then(|| "--hide-enemy-names".to_owned());
    valued.flat_map(|(name, value)| [name.to_owned(), value]).chain(hidden).collect()
}

fn position(start: &StartPosition) -> String {
    let parts = [start.x, start.y, start.heading_degrees];
    format!("({})", parts.map(|part| part.map_or("?".to_owned(), |it| it.to_string())).join(","))
}
