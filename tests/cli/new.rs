//! `tankard new`.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use tankard_classic::jdk;

/// Compiled here with its test, since building a whole project takes minutes.
#[allow(dead_code)]
#[path = "../../src/starters/rust/main.rs"]
mod rust_starter;

fn tankard(folder: &Path, args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_tankard")).current_dir(folder).args(args).output().unwrap()
}

#[track_caller]
fn succeeding(run: Output) -> String {
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    String::from_utf8(run.stdout).unwrap()
}

#[test]
fn the_java_starter_fights_by_the_steps_that_are_printed() {
    let scratch = tempfile::tempdir().unwrap();
    let steps = succeeding(tankard(scratch.path(), &["new", "ab.wall-hugger", "--java"]));
    let compile = "-cp lib/robocode-api.jar -d bin src/main/java/ab/*.java";
    assert!(steps.contains(&format!("cd WallHugger\n  javac {compile}\n  tankard battle bin ")));

    let project = scratch.path().join("WallHugger");
    let mut javac = jdk::tool("javac").unwrap();
    javac.current_dir(&project).args(compile.replace('*', "WallHugger").split(' '));
    succeeding(javac.output().unwrap());
    let battle = ["battle", "bin", "rust.HeadOnShooter", "--seed", "1", "--json"];
    let result: tankard::BattleResult =
        serde_json::from_str(&succeeding(tankard(&project, &battle))).unwrap();
    assert_eq!((result.results[0].name.as_str(), result.results[0].rank), ("ab.WallHugger*", 1));
    assert_eq!(result.incidents, []);
}

#[test]
fn the_rust_starter_depends_on_a_folder_or_a_git_url() {
    let scratch = tempfile::tempdir().unwrap();
    let read = |path| fs::read_to_string(scratch.path().join(path)).unwrap();
    succeeding(tankard(scratch.path(), &["new", "Near", "--rust"]));
    assert!(read("Near/src/main.rs").contains("tankard::run(Near::default)"));
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(scratch.path().join("Near"));
    let metadata =
        succeeding(cargo.args(["metadata", "--no-deps", "--format-version=1"]).output().unwrap());
    let metadata: serde_json::Value = serde_json::from_str(&metadata).unwrap();
    let source = metadata["packages"][0]["dependencies"][0]["path"].as_str().unwrap();
    assert!(Path::new(source).join("src/new.rs").exists());

    let url = "https://example.invalid/tankard.git";
    succeeding(tankard(scratch.path(), &["new", "Far", "--rust", "--tankard", url]));
    assert!(read("Far/Cargo.toml").contains(&format!("tankard = {{ git = \"{url}\" }}")));
}

#[test]
fn bad_input_gets_one_line_and_writes_nothing() {
    let scratch = tempfile::tempdir().unwrap();
    fs::create_dir(scratch.path().join("Taken")).unwrap();
    for (args, complaint) in [
        ("Taken --java", "exists already"),
        ("Hunter", "--rust"),
        ("2Fast --rust", "cannot name a robot"),
        ("../Out --java", "cannot name a robot"),
        ("Tank --rust", "try MyTank"),
        ("my.new.Hunter --java", "cannot be a robot's package"),
        ("robocode.Hunter --java", "cannot be a robot's package"),
        ("Hunter --rust --tankard nowhere", "holds no tankard sources"),
    ] {
        let run = tankard(scratch.path(), &[vec!["new"], args.split(' ').collect()].concat());
        let error = String::from_utf8(run.stderr).unwrap();
        assert_eq!((run.status.code(), error.lines().count()), (Some(2), 1), "{error}");
        assert!(error.contains(complaint), "{error}");
    }
    assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 1);
}
