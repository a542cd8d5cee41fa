//! `tankard new`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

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

/// Makes the Java starter `me.Mine`, and returns its folder.
fn java_starter(scratch: &Path) -> PathBuf {
    printed(&mut typed(scratch, "new me.Mine --java"));
    scratch.join("Mine")
}

/// The `.java` files in a jar, by path.
fn sources_in(jar: &Path) -> BTreeMap<String, String> {
    let mut jar = zip::ZipArchive::new(fs::File::open(jar).unwrap()).unwrap();
    let paths: Vec<String> = jar.file_names().map(|path| path.unwrap().to_string()).collect();
    let paths = paths.into_iter().filter(|path| path.ends_with(".java"));
    paths
        .map(|path| (path.clone(), io::read_to_string(jar.by_name(&path).unwrap()).unwrap()))
        .collect()
}

fn names_in(folder: &Path) -> BTreeSet<String> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn the_javadocs_examples_compile_against_either_class_path() {
    let scratch = tempfile::tempdir().unwrap();
    let project = java_starter(scratch.path());
    let sources = sources_in(&project.join("lib/robocode-api-sources.jar"));
    assert!(sources == sources_in(&project.join("lib/robocode-api.jar")));
    assert!(sources.keys().all(|path| !path.starts_with("tankard/")));

    // An annotation takes only compile-time constants.
    let constants = "@interface Constants { double[] value() default \
        {robocode.Rules.MAX_VELOCITY, robocode.Rules.ROBOT_HIT_BONUS}; }";
    let mut programs = BTreeMap::from([("Constants".to_owned(), constants.to_owned())]);
    for class in ["Robot", "AdvancedRobot", "JuniorRobot", "TeamRobot", "ScannedRobotEvent"] {
        let source = &sources[&format!("robocode/{class}.java")];
        let example = source.split_once("<pre>{@code").unwrap().1.split_once("}</pre>").unwrap().0;
        let name = example.split_once("public class ").unwrap().1.split_once(' ').unwrap().0;
        programs.insert(name.to_owned(), example.replace("\n *", "\n"));
    }
    for (name, program) in &programs {
        fs::write(project.join(format!("{name}.java")), program).unwrap();
    }
    for (class_path, bin) in [("lib/robocode-api.jar", "one"), ("lib/*", "all")] {
        let mut javac = jdk::tool("javac").unwrap();
        javac.current_dir(&project).args(["-Werror", "-cp", class_path, "-d", bin]);
        printed(javac.args(programs.keys().map(|name| format!("{name}.java"))));
        // Had javac taken the API's sources for its own, their classes would be here too.
        let classes = programs.keys().map(|name| format!("{name}.class"));
        assert_eq!(names_in(&project.join(bin)), classes.collect());
    }
}

#[test]
fn the_java_starter_builds_with_maven() {
    let scratch = tempfile::tempdir().unwrap();
    let project = java_starter(scratch.path());
    let mut maven = Command::new("mvn");
    let log = printed(maven.current_dir(&project).args(["--batch-mode", "compile"])).0;
    assert!(!log.contains("systemPath"), "Maven warns of the API's path:\n{log}");
    assert_eq!(names_in(&project.join("target/classes")), ["me".to_owned()].into());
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
