//! Running the `tankard` program.

use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

/// The exit status, standard output and standard error.
pub type Outcome = (i32, String, String);

pub fn command(folder: &Path, arguments: &[impl AsRef<str>]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tankard"));
    command.current_dir(folder).args(arguments.iter().map(AsRef::as_ref));
    command
}

/// Splits the line as a shell would.
pub fn typed(folder: &Path, line: &str) -> Command {
    command(folder, &shlex::split(line.trim_start_matches("tankard ")).unwrap())
}

pub fn outcome(command: &mut Command) -> Outcome {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (status.code().unwrap(), text(stdout), text(stderr))
}

/// Standard output and standard error of a command that succeeds.
#[track_caller]
pub fn printed(command: &mut Command) -> (String, String) {
    let (status, out, errors) = outcome(command);
    assert_eq!(status, 0, "{errors}");
    (out, errors)
}

/// A failure prints no result, and one line that has these words.
#[track_caller]
pub fn assert_fails(command: &mut Command, status: i32, words: &str) {
    let (actual, out, errors) = outcome(command);
    assert_eq!((actual, &out[..], errors.lines().count()), (status, "", 1), "{errors}");
    assert!(errors.contains(words), "{errors}");
}

#[track_caller]
pub fn printed_json(command: &mut Command) -> Value {
    serde_json::from_str(&printed(command.arg("--json")).0).unwrap()
}

pub fn tankard(folder: &Path, arguments: &[&str]) -> Outcome {
    outcome(&mut command(folder, arguments))
}

pub fn run(folder: &Path, line: &str) -> Outcome {
    outcome(&mut typed(folder, line))
}

#[track_caller]
pub fn json(folder: &Path, line: &str) -> Value {
    printed_json(&mut typed(folder, line))
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
