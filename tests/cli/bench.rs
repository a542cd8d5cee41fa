//! `tankard bench` and `compare`, as a user runs them.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::tempdir;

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
