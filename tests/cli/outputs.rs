//! Output files and standard output, when writing them goes wrong.

use std::fs::{self, File};
use std::os::unix::fs::symlink;

use tempfile::tempdir;

use crate::program::{assert_fails, printed, typed};

const DUEL: &str = "battle rust.StopAndGo rust.WallSmoother --rounds 1 --seed 1";

#[test]
fn a_full_disk_is_not_bad_input() {
    let folder = tempdir().unwrap();
    let command = |line: &str| typed(folder.path(), line);
    printed(&mut command(&format!("{DUEL} --record duel")));
    for start in [
        &format!("{DUEL} --results"),
        &format!("{DUEL} --trace"),
        "replay duel --export",
        "view duel --html",
    ] {
        assert_fails(&mut command(&format!("{start} /dev/full")), 3, "/dev/full; make room");
    }
    for line in [DUEL, "robots", "completions bash"] {
        assert_fails(command(line).stdout(File::create("/dev/full").unwrap()), 3, "No space");
    }
}

#[test]
fn two_outputs_may_not_share_a_file() {
    let folder = tempdir().unwrap();
    let duel = |flags: &str| typed(folder.path(), &format!("{DUEL} {flags}"));
    let (old, _) = printed(&mut duel("--results /dev/stdout --trace /dev/stdout"));
    fs::write(folder.path().join("old"), &old).unwrap();
    symlink("old", folder.path().join("link")).unwrap();
    for flags in
        ["--results new --trace new", "--results new --record ./new", "--trace old --record link"]
    {
        assert_fails(&mut duel(flags), 2, "give each a file of its own");
    }
    assert!(!folder.path().join("new").exists());
    assert!(fs::read_to_string(folder.path().join("old")).unwrap() == old);
}

#[test]
fn the_results_file_is_written_though_the_reader_of_the_table_has_left() {
    let folder = tempdir().unwrap();
    let (_, unread) = std::io::pipe().unwrap();
    printed(typed(folder.path(), &format!("{DUEL} --results results")).stdout(unread));
    assert!(fs::read_to_string(folder.path().join("results")).unwrap().contains("1st: rust."));
}

#[test]
fn a_dash_is_standard_output_or_is_refused() {
    let folder = tempdir().unwrap();
    let command = |line: &str| typed(folder.path(), line);
    let (table, _) = printed(&mut command(&format!("{DUEL} --record duel")));
    for start in [&format!("{DUEL} --results"), &format!("{DUEL} --trace"), "replay duel --export"]
    {
        printed(&mut command(&format!("{start} file")));
        let file = fs::read_to_string(folder.path().join("file")).unwrap();
        assert!(printed(&mut command(&format!("{start} -"))) == (file, table.clone()), "{start}");
        fs::remove_file(folder.path().join("file")).unwrap();
        assert_fails(
            &mut command(&format!("{start} - --json")),
            2,
            "both write to standard output",
        );
    }
    assert!(printed(&mut command("view duel --html -")).0.starts_with("<!doctype html>"));
    assert_fails(&mut command(&format!("{DUEL} --trace - --results -")), 2, "both write");
    for start in [
        &format!("{DUEL} --record"),
        &format!("{DUEL} --data"),
        "bench rust.StopAndGo --against rust.Oscillator --store",
        "rumble run . --site",
        "package . --out",
    ] {
        assert_fails(&mut command(&format!("{start} -")), 2, "cannot go to standard output");
    }
    assert!(!folder.path().join("-").exists());

    let (_, unread) = std::io::pipe().unwrap();
    printed(command(&format!("{DUEL} --trace - --record whole")).stdout(unread));
    assert_eq!(printed(&mut command("replay whole")).0, table);
}

#[test]
fn an_output_replaces_its_own_kind_of_file_and_no_other() {
    let folder = tempdir().unwrap();
    let command = |line: &str| typed(folder.path(), line);
    let file = folder.path().join("file");
    printed(&mut command(&format!("{DUEL} --record duel")));
    for (start, precious) in [
        ("view duel --html", "<!doctype html>\n<html lang=\"en\">\n<title>Mine</title>"),
        (&format!("{DUEL} --trace"), r#"{"name": "mine"}"#),
        ("replay duel --export", r#"{"name": "mine"}"#),
        (&format!("{DUEL} --results"), "Results"),
    ] {
        let line = format!("{start} file");
        fs::write(&file, precious).unwrap();
        assert_fails(&mut command(&line), 2, "holds something else");
        assert_eq!(fs::read_to_string(&file).unwrap(), precious);
        fs::remove_file(&file).unwrap();
        printed(&mut command(&line));
        printed(&mut command(&line));
    }
    fs::write(folder.path().join("league.js"), "alert('mine')").unwrap();
    assert_fails(&mut command("rumble run . --site ."), 2, "holds other files");
}
