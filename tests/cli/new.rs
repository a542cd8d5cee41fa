//! `tankard new`.

use std::fs;
use std::path::Path;
use std::process::Command;

use tankard_classic::jdk;

use crate::program::{assert_fails, command, printed, typed};

/// Compiled here with its test, since building a whole project takes minutes.
#[path = "../../src/cli/starters/rust/lib.rs"]
mod my_bot;

#[allow(dead_code)]
mod executable {
    use super::my_bot;
    include!("../../src/cli/starters/rust/main.rs");
}

#[allow(dead_code)]
mod tuner {
    use super::my_bot;
    include!("../../src/cli/starters/rust/tune.rs");

    #[test]
    fn finds_that_heavy_bullets_suit_a_target_that_stands_still() {
        assert_eq!(tune(vec!["rust.HeadOnShooter".into()]).unwrap().power, 3.0);
    }
}

#[test]
fn the_java_starter_fights_by_the_steps_that_are_printed() {
    let scratch = tempfile::tempdir().unwrap();
    let steps = printed(&mut typed(scratch.path(), "new ab.wall-hugger --java")).0;
    let compile = "--release 17 -cp lib/robocode-api.jar -d bin src/main/java/ab/*.java";
    assert!(steps.contains(&format!("cd WallHugger\n  javac {compile}\n  tankard battle bin ")));

    let project = scratch.path().join("WallHugger");
    let mut javac = jdk::tool("javac").unwrap();
    javac.current_dir(&project).args(compile.replace('*', "WallHugger").split(' '));
    printed(&mut javac);
    let battle = ["battle", "bin", "rust.HeadOnShooter", "--seed", "1", "--json"];
    let result: tankard::BattleResult =
        serde_json::from_str(&printed(&mut command(&project, &battle)).0).unwrap();
    assert_eq!((result.results[0].name.as_str(), result.results[0].rank), ("ab.WallHugger*", 1));
    assert_eq!(result.incidents, []);

    printed(&mut typed(&project, "package bin --source"));
    let jar = tankard::jar::open_library(project.join("ab.WallHugger_1.0.jar")).unwrap();
    assert!(jar.files().contains_key("ab/WallHugger.java"));
}

#[test]
fn the_rust_starter_depends_on_a_folder_or_a_git_url() {
    let scratch = tempfile::tempdir().unwrap();
    let read = |path| fs::read_to_string(scratch.path().join(path)).unwrap();
    printed(&mut command(scratch.path(), &["new", "Near", "--rust"]));
    assert!(read("Near/src/main.rs").contains("tankard::run(near_bot::Near::default)"));
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(scratch.path().join("Near"));
    let metadata = printed(cargo.args(["metadata", "--no-deps", "--format-version=1"])).0;
    let metadata: serde_json::Value = serde_json::from_str(&metadata).unwrap();
    let source = metadata["packages"][0]["dependencies"][0]["path"].as_str().unwrap();
    assert!(Path::new(source).join("src/lib.rs").exists());
    let targets = metadata["packages"][0]["targets"].as_array().unwrap();
    let names: Vec<_> = targets.iter().map(|target| &target["name"]).collect();
    assert_eq!(names, ["near_bot", "Near", "tune"]);

    let url = "https://example.invalid/tankard.git";
    printed(&mut command(scratch.path(), &["new", "Far", "--rust", "--tankard", url]));
    assert!(
        read("Far/Cargo.toml")
            .contains(&format!("tankard = {{ git = \"{url}\", default-features = false }}"))
    );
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
        assert_fails(&mut typed(scratch.path(), &format!("new {args}")), 2, complaint);
    }
    assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 1);
}
