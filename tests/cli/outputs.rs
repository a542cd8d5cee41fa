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
