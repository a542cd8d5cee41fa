//! Commands for the user to paste into a shell.

use std::path::{Path, PathBuf};

use tankard::Rules;
use tankard::engine::StartPosition;

use crate::options::HostArgs;
use crate::text::printable;

/// Joins words into one command, quoting each that needs it.
pub fn command_line(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    words.into_iter().map(|word| quoted(word.as_ref())).collect::<Vec<_>>().join(" ")
}

/// A word as the system's shell must be given it, with control characters made visible.
pub fn quoted(word: &str) -> String {
    tankard_jvm_host::quote_for_shell(&printable(word)).expect("printable text can be quoted")
}

/// A flag and the path that is its value.
pub fn path_flag(name: &str, path: &Path) -> [String; 2] {
    [name.to_owned(), path.display().to_string()]
}

/// The flags with which `tankard battle` plays as a series did, apart from the robots and the seed.
pub fn battle_flags(folders: &[PathBuf], rules: &Rules, host: &HostArgs) -> Vec<String> {
    let folders = folders.iter().flat_map(|folder| path_flag("--robots", folder));
    folders.chain(rule_flags(rules)).chain(host.flags()).collect()
}

/// The `tankard battle` command that plays one battle of a series again.
pub fn battle_command(
    robots: impl IntoIterator<Item = String>,
    seed: i64,
    flags: &[String],
) -> String {
    let start = ["tankard", "battle"].map(str::to_owned).into_iter().chain(robots);
    command_line(start.chain(["--seed".to_owned(), seed.to_string()]).chain(flags.iter().cloned()))
}

/// The flags for each rule that is not the usual one, and for the rounds, whose default depends on
/// the command.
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

/// A start position as `--start-positions` takes it.
fn position(start: &StartPosition) -> String {
    let parts = [start.x, start.y, start.heading_degrees];
    format!("({})", parts.map(|part| part.map_or("?".to_owned(), |it| it.to_string())).join(","))
}
