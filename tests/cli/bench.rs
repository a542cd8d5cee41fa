//! `tankard bench` and `compare`, as a user runs them.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::tempdir;

use crate::jars::fixtures::{Class, Folder, assert_says, class, file, jar};
use crate::program::{json, run, typed};

const BED: &str = "Bed\r\nBULLET_DAMAGE\r\n2 rounds\r\n900\r\n700\r\n\r\nDuels {\r\n  bots.Oscillator\r\n  rust.LinearShooter\r\n}\r\nMelees {\r\n  rust.Oscillator, bots.Oscillator\r\n}\r\n";

#[test]
fn jobs_make_no_difference_and_each_battle_replays_alone() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("bed.rrc"), BED).unwrap();
    let line = "bench 'my bot=bots.StopAndGo' --against bed.rrc --seasons 2 --seed 1 --gun-cooling-rate 0.2";
    let report = json(folder, &format!("{line} --jobs 1 --store one"));
    assert_eq!(report, json(folder, &format!("{line} --jobs 2 --store two")));

    let battles = report["battles"].as_array().unwrap();
    assert_eq!((battles.len(), battles[5]["robots"].as_array().unwrap().len()), (6, 3));
    for battle in [&battles[1], &battles[5]] {
        assert_eq!(json(folder, battle["command"].as_str().unwrap())["digest"], battle["digest"]);
    }
    let damage = |at: usize| battles[at]["results"][0]["bullet_damage"].as_f64().unwrap() / 2.0;
    let groups = [(0..4).map(damage).sum::<f64>() / 4.0, (damage(4) + damage(5)) / 2.0];
    assert!((report["score"].as_f64().unwrap() - (groups[0] + groups[1]) / 2.0).abs() < 1e-9);

    let (_, table, err) = run(folder, &format!("{line} --store one"));
    assert_eq!(err, "Played 0 battles, and found 6 in one.\n");
    assert!(table.contains("[Melees]") && table.contains(report["worst_battle"].as_str().unwrap()));
    let csv = run(folder, &format!("{line} --store one --csv")).1;
    assert_eq!(csv.lines().count(), 7, "{csv}");
}

#[test]
fn every_missing_robot_is_reported_before_any_battle() {
    let folder = tempdir().unwrap();
    fs::write(
        folder.path().join("bed.rrc"),
        "Bed\nPERCENT_SCORE\n1\nrust.Oscillator\na.B 1\nc.D 2",
    )
    .unwrap();
    let (status, _, err) = run(folder.path(), "bench rust.StopAndGo --against bed.rrc");
    assert!(
        err.starts_with("error: bed.rrc: ") && err.contains("'a.B 1'") && err.contains("'c.D 2'"),
        "{err}"
    );
    assert_eq!((status, folder.path().join("tankard.db").exists()), (2, false));
}

fn stored_battles(store: &Path) -> i64 {
    let count = |db: rusqlite::Connection| {
        db.query_one("SELECT count(*) FROM battles", [], |row| row.get(0))
    };
    rusqlite::Connection::open(store).and_then(count).unwrap_or(0)
}

#[test]
fn a_series_that_is_killed_or_interrupted_resumes_to_the_same_table() {
    let folder = tempdir().unwrap();
    let (folder, store) = (folder.path(), folder.path().join("tankard.db"));
    let line = "bench rust.StopAndGo --against rust.Oscillator --rounds 5 --seasons 60 --jobs 1";
    for signal in ["-KILL", "-INT"] {
        let before = stored_battles(&store);
        let mut series =
            typed(folder, line).stderr(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        let start = Instant::now();
        while stored_battles(&store) <= before {
            assert!(start.elapsed() < Duration::from_secs(60));
            std::thread::sleep(Duration::from_millis(2));
        }
        Command::new("kill").arg(signal).arg(series.id().to_string()).status().unwrap();
        let last = BufReader::new(series.stderr.take().unwrap()).lines().map(Result::unwrap).last();
        let status = series.wait().unwrap().code();
        if signal == "-INT" {
            assert_eq!((status, last.unwrap().ends_with(line)), (Some(130), true));
        }
    }
    let kept = stored_battles(&store);
    let (_, table, err) = run(folder, line);
    assert!(err.contains(&format!("found {kept} in")), "{err}");
    let seed = table.split("Seed ").nth(1).unwrap().split(',').next().unwrap();
    assert_eq!(table, run(folder, &format!("{line} --store fresh --seed {seed}")).1);
}

#[test]
fn a_comparison_is_a_gate() {
    let folder = tempdir().unwrap();
    let compare = |versions: &str| {
        run(
            folder.path(),
            &format!("compare {versions} --against rust.HeadOnShooter --rounds 2 --seed 1"),
        )
    };
    let (status, out, _) = compare("rust.WallSmoother rust.LinearShooter");
    assert!(
        status == 1 && out.contains("rust.LinearShooter is worse than rust.WallSmoother"),
        "{out}"
    );
    let replay = out.lines().rfind(|line| line.contains("tankard battle")).unwrap().trim();
    assert_eq!(json(folder.path(), replay)["results"][0]["name"], "rust.WallSmoother");
    assert_eq!(compare("rust.LinearShooter rust.WallSmoother --require-better").0, 0);

    let same = "rust.WallSmoother rust.WallSmoother --seasons 10";
    let (status, out, err) = compare(same);
    assert!(
        status == 0 && out.contains("No clear difference") && err.contains("Played 0"),
        "{out}{err}"
    );
    assert_eq!(compare(&format!("{same} --require-better")).0, 1);
}

#[test]
fn what_cannot_play_is_skipped_in_a_folder_and_refused_by_name() {
    let too_new = Class { java: 99, ..class("a/New", "robocode/Robot") }.packaged("1");
    let folder = Folder::of(&[
        file("bed/._x.jar", &b"\x00\x05\x16\x07"[..]),
        file("bed/page.jar", "<html>"),
        file("bed/new.jar", jar(&too_new)),
    ]);
    let bench = |against: &str| {
        let line = format!("bench rust.StopAndGo --against {against} --rounds 1 --seasons 1");
        run(folder.path(), &line)
    };
    let (status, out, err) = bench("bed rust.Oscillator");
    assert!(status == 0 && out.contains("1 battle of"), "{out}{err}");
    for (name, cause) in [("._x", "macOS's"), ("page", "HTML page"), ("new", "Java 99")] {
        let start = format!("Skipped bed/{name}.jar: ");
        assert_says(err.lines().find(|line| line.starts_with(&start)).expect(&err), cause);
        let (status, _, err) = bench(&format!("bed/{name}.jar"));
        assert!(status == 2 && err.contains(cause), "{err}");
    }
    assert_says(bench("bed").2, "lacks opponents");
}

#[test]
fn versions_of_one_name_are_told_apart() {
    let line = "compare me=rust.Oscillator me=rust.StopAndGo --against rust.HeadOnShooter --rounds 1 --seasons 1";
    let folder = tempdir().unwrap();
    assert_says(run(folder.path(), line).1, "me (rust.StopAndGo) and me (rust.Oscillator)");
    assert_eq!(json(folder.path(), line)["new"]["source"], "rust.StopAndGo");
}

#[test]
fn no_interval_leaves_the_scale() {
    let folder = tempdir().unwrap();
    let flags = "--against rust.LinearShooter --rounds 1 --seasons 2 --seed 1";
    let line = format!("bench rust.StopAndGo {flags}");
    let report = json(folder.path(), &line);
    let [low, aps, high] = ["aps_low", "aps", "aps_high"].map(|key| report[key].as_f64().unwrap());
    assert!(0.0 <= low && low < aps && high == 100.0, "{report}");
    assert_eq!(report["ci95"], aps - low);
    assert_says(run(folder.path(), &line).1, &format!("+{:.2} -{:.2}", high - aps, aps - low));

    let line = format!("compare rust.StopAndGo rust.Oscillator {flags} --error-rate 0.0001");
    let report = json(folder.path(), &line);
    assert!(report["low"] == -100.0 && report["high"] == 100.0);
    assert_eq!(report["interval"], 100.0 + report["difference"].as_f64().unwrap().abs());
}
