//! A broken robot is noticed in every report.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use serde_json::json;
use tankard::jar;
use tankard_classic::{jdk, robots};
use tempfile::tempdir;

use crate::battles::folder_of;
use crate::jars::fixtures::Folder;
use crate::program::{json, run};

const LINE: &str = "at faulty.Fumbler.onStatus(Fumbler.java:14)";

fn with_robots(line: &str, package: &str) -> String {
    format!("{line} --rounds 2 --seed 1 --robots '{}'", folder_of(package).display())
}

#[test]
fn a_battle_counts_handlers_exceptions_whether_or_not_it_is_watched() {
    let (folder, line) =
        (tempdir().unwrap(), with_robots("battle faulty.Fumbler rust.StopAndGo", "faulty"));
    let result = json(folder.path(), &line);
    let thrown = &result["handler_exceptions"];
    let message = thrown[0]["message"].as_str().unwrap();
    assert!(
        message.starts_with("java.lang.NullPointerException") && message.ends_with(LINE),
        "{message}"
    );
    assert_eq!(
        *thrown,
        json!([{"robot": "faulty.Fumbler 1.0", "count": 6, "round": 1, "turn": 4, "message": message}])
    );
    assert_eq!(
        json(folder.path(), &format!("{line} --record duel --paint"))["handler_exceptions"],
        *thrown
    );
    assert!(run(folder.path(), &line).1.contains(LINE));
    assert!(run(folder.path(), "replay duel").1.contains(LINE));
}

#[test]
fn series_count_them_too() {
    let folder = tempdir().unwrap();
    let bench = with_robots("bench faulty.Fumbler --against rust.StopAndGo --seasons 3", "faulty");
    let report = json(folder.path(), &bench);
    assert_eq!(
        (&report["handler_exceptions"], &report["troubles"][0]["times"]),
        (&json!(18), &json!(18))
    );
    assert!(run(folder.path(), &bench).1.contains(LINE));
    let compare = with_robots(
        "compare rust.Oscillator faulty.Fumbler --against rust.StopAndGo --seasons 3",
        "faulty",
    );
    let text = run(folder.path(), &compare).1;
    assert!(
        text.contains("Trouble with NEW") && text.contains(LINE) && !text.contains("with OLD"),
        "{text}"
    );
}

#[test]
fn rankings_show_incidents_and_exceptions_also_of_teams() {
    let folder = Folder::of(&[]);
    for (package, name) in [
        ("faulty", "faulty.Fumblers"),
        ("faulty", "faulty.Fumbler"),
        ("faulty", "faulty.Modernist"),
        ("probe", "probe.Couriers"),
    ] {
        let code = jar::open_library(robots::jar(package).unwrap()).unwrap();
        folder.jar(&format!("robots/{name}_1.0.jar"), &Vec::from_iter(code.files().clone()));
    }
    let counts = |division: &str| {
        let report = json(
            folder.path(),
            &format!("rumble run robots --rounds 2 --seed 1 --division {division} --site site"),
        );
        let rows = report["ranking"].as_array().unwrap().iter();
        let faulty = rows.filter(|row| row["name"].as_str().unwrap().starts_with("faulty"));
        let mut counts: Vec<_> = faulty
            .map(|row| {
                format!("{} {} {}", row["name"], row["incidents"], row["handler_exceptions"])
            })
            .collect();
        counts.sort();
        counts
    };
    assert_eq!(counts("teams"), [r#""faulty.Fumblers 1.0" 0 12"#]);
    assert_eq!(counts("duel"), [r#""faulty.Fumbler 1.0" 0 6"#, r#""faulty.Modernist 1.0" 1 0"#]);
    assert!(run(folder.path(), "rumble rank").1.contains(LINE));
    let pages = fs::read_dir(folder.path().join("site"))
        .unwrap()
        .map(|page| fs::read_to_string(page.unwrap().path()).unwrap());
    assert_eq!(pages.filter(|page| page.contains(LINE)).count(), 1);
}

#[test]
fn a_series_says_that_saved_files_are_discarded() {
    let line = with_robots("bench keeper.Keeper --against rust.StopAndGo --seasons 1", "keeper");
    let errors = run(tempdir().unwrap().path(), &line).2;
    assert!(errors.contains("keeper.Keeper 1.0 saved were discarded"), "{errors}");
}

/// Another installation, made of links into the one that the tests run on.
fn second_java(home: &Path) {
    let real = jdk::home().unwrap();
    fs::create_dir_all(home.join("bin")).unwrap();
    fs::copy(real.join("bin/java"), home.join("bin/java")).unwrap();
    for part in ["conf", "lib", "release"] {
        symlink(real.join(part), home.join(part)).unwrap();
    }
}

#[test]
fn a_battle_that_met_a_linkage_error_is_not_reused_under_another_java() {
    let folder = tempdir().unwrap();
    second_java(&folder.path().join("jdk"));
    let played = |robot: &str, java: &str| {
        let line = with_robots(
            &format!("bench {robot} --against rust.StopAndGo --seasons 1 {java}"),
            "faulty",
        );
        let (status, _, errors) = run(folder.path(), &line);
        assert_eq!(status, 0, "{errors}");
        errors.contains("Played 1 battle")
    };
    let runs = |robot| ["", "", "--java jdk", "--java jdk"].map(|java| played(robot, java));
    assert_eq!(runs("faulty.Modernist"), [true, false, true, false]);
    assert_eq!(runs("faulty.Fumbler"), [true, false, false, false]);
}
