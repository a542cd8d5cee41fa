//! `tankard rumble`, as a user runs it.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tankard::jar::{self, JavaEntrant};
use tankard::{Entrant, Implementation};

use crate::jars::fixtures::{self, Folder};
use crate::program::{json, run};

const AUTHOR: &str = "=HYPERLINK(\"x\")<img src=x onerror=alert(1)>";

/// A jar of all the bundled Java classes, in which one is the robot.
fn bundled_jar(folder: &Folder, class: &str, version: &str, more_properties: &str) {
    let Implementation::Java(bundled) = &Entrant::bundled()[0].robots()[0].implementation else {
        panic!()
    };
    let classes = bundled.code.files().iter().filter(|(path, _)| path.ends_with(".class"));
    let mut files: Vec<_> = classes.map(|(path, bytes)| (path.clone(), bytes.clone())).collect();
    let properties =
        format!("robot.classname=bots.{class}\nrobot.version={version}\n{more_properties}");
    files.push(fixtures::file(&format!("bots/{class}.properties"), properties));
    let path = folder.jar(&format!("robots/bots.{class}_{version}.jar"), &files);
    assert!(matches!(jar::open(path), Ok(JavaEntrant::Robot(_))));
}

fn three_robots() -> Folder {
    let folder = Folder::of(&[]);
    let text = format!("robot.author.name={AUTHOR}\nrobot.description=</script><b>bold");
    bundled_jar(&folder, "StopAndGo", "1", &text);
    bundled_jar(&folder, "Oscillator", "1", "");
    bundled_jar(&folder, "HeadOnShooter", "1", "");
    folder
}

fn listed(report: &Value, list: &str, field: &str) -> Vec<String> {
    report[list]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it[field].as_str().unwrap().to_owned())
        .collect()
}

fn edit_store(path: &Path, sql: &str) {
    rusqlite::Connection::open(path).unwrap().execute_batch(sql).unwrap();
}

#[test]
fn from_a_folder_with_broken_files_to_a_verified_ranking_and_a_site() {
    let folder = three_robots();
    folder.write("robots/a.Page_1.jar", "<html>");
    // Its class file is well formed, but its code is nonsense.
    folder.jar("robots/a.Dud_1.jar", &fixtures::robot("a/Dud", "1"));
    let here = folder.path();
    let report = json(here, "rumble run robots --rounds 2 --seed 1 --site site");
    assert_eq!(listed(&report, "ranking", "name")[2], "bots.HeadOnShooter 1");
    assert_eq!(listed(&report, "not_ranked", "status"), ["deactivated", "refused"]);
    assert!(
        listed(&report, "not_ranked", "reason")[0].starts_with("it failed to load: java.lang.")
    );
    assert_eq!(json(here, "rumble rank"), report);

    assert!(run(here, "rumble rank --csv").1.contains(",\"'=HYPERLINK(\"\"x\"\")<img"));
    let pages = fs::read_dir(here.join("site")).unwrap().map(|it| it.unwrap().path());
    let pages: String = pages.map(|page| fs::read_to_string(page).unwrap()).collect();
    assert!(pages.contains("&lt;img src=x") && pages.contains("&lt;/script&gt;&lt;b&gt;bold"));
    assert!(!pages.contains("<img") && !pages.contains("<b>"));
    assert_eq!(run(here, "rumble rank --site robots").0, 2);
    assert!(
        run(here, "rumble run robots --rounds 3").2.contains("other rules (2 rounds on 800x600)")
    );

    assert_eq!(json(here, "rumble verify")["replayed"], 3);
    edit_store(
        &here.join("tankard.db"),
        "
        UPDATE battles SET digest = 'forged' WHERE id = (SELECT max(id) FROM battles);
        UPDATE places SET score = score + 1 WHERE battle = (SELECT max(id) - 1 FROM battles)",
    );
    let (status, out, _) = run(here, "rumble verify");
    assert!(status == 1 && out.contains("2 differed"), "{out}");
    let lines: Vec<&str> = out.lines().collect();
    let forged = lines.iter().position(|line| line.contains("forged")).unwrap();
    assert!(lines[forged].contains(json(here, lines[forged - 1])["digest"].as_str().unwrap()));
}

#[test]
fn shards_merge_to_the_ranking_of_one_run() {
    let folder = three_robots();
    let (here, line) = (folder.path(), "rumble run robots --rounds 1 --seed 2");
    assert_eq!(run(here, "rumble run robots --shard 1/2").0, 2);
    for shard in ["1/2", "2/2"] {
        assert_eq!(run(here, &format!("{line} --shard {shard}")).0, 0);
    }
    for _ in 0..2 {
        assert_eq!(
            run(here, "rumble merge tankard-0-of-2.db tankard-1-of-2.db --store merged").0,
            0
        );
    }
    assert_eq!(json(here, "rumble rank --store merged"), json(here, line));
}

/// Add a fixture for each new schema version, and never change an old one.
#[test]
fn a_store_of_schema_version_1_still_ranks_and_merges() {
    let folder = Folder::of(&[]);
    edit_store(
        &folder.path().join("old.db"),
        include_str!("../../tournament/src/store/fixtures/version-1.sql"),
    );
    assert_eq!(run(folder.path(), "rumble merge old.db").0, 0);
    for store in ["old.db", "tankard.db"] {
        let report = json(folder.path(), &format!("rumble rank --store {store}"));
        assert_eq!((listed(&report, "ranking", "name").len(), &report["battles"]), (3, &3.into()));
    }
}
