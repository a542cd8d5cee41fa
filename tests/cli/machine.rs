//! The machine's trouble is never scored against a robot.
//!
//! Some of these tests need `unshare` and user namespaces.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::Value;
use tankard::{Arena, Match};
use tankard_classic::robots;
use tempfile::{TempDir, tempdir};

use crate::battles::{robot, rounds};
use crate::processes::{eventually, kill, process_of};
use crate::program::{assert_fails, json, printed, run, typed};

/// The file that the test robot `keeper.Keeper` saves.
const MEMORY: &str = "data/keeper/Keeper.data/memory";

/// A folder with `keeper.jar` in it.
fn with_keeper() -> TempDir {
    let folder = tempdir().unwrap();
    fs::copy(robots::jar("keeper").unwrap(), folder.path().join("keeper.jar")).unwrap();
    folder
}

/// A command that runs a script under `wrapper`, with tankard as `$0`.
fn shell(folder: &Path, wrapper: &[&str], script: &str) -> Command {
    let mut command = Command::new("env");
    command.args(wrapper).args(["sh", "-c", script, env!("CARGO_BIN_EXE_tankard")]);
    command.current_dir(folder);
    command
}

/// A command that runs a script with a scratch disk of this size.
fn with_scratch_disk(folder: &Path, size: &str, script: &str) -> Command {
    let mount = format!(
        "mkdir -p disk && mount -t tmpfs -o size={size} none disk && export TMPDIR=$PWD/disk"
    );
    shell(folder, &["unshare", "--map-root-user", "--mount"], &format!("{mount} && {script}"))
}

#[test]
fn a_full_scratch_disk_gives_no_result_and_replaces_no_file() {
    let folder = with_keeper();
    let battle = "battle keeper.jar rust.StopAndGo --rounds 60 --data data";
    printed(&mut typed(folder.path(), battle));
    assert_fails(
        &mut with_scratch_disk(folder.path(), "64k", &format!("exec $0 {battle}")),
        3,
        "TMPDIR",
    );
    assert_eq!(fs::metadata(folder.path().join(MEMORY)).unwrap().len(), 60_000);

    let bench = "bench keeper.jar --against rust.StopAndGo --rounds 90 --seasons 1";
    assert_fails(
        &mut with_scratch_disk(folder.path(), "64k", &format!("exec $0 {bench}")),
        3,
        "TMPDIR",
    );
    assert!(run(folder.path(), bench).2.contains("Played 1 battle, and found 0"));
}

#[test]
fn a_scratch_disk_that_fills_during_a_battle_ends_it() {
    for name in ["classic", "raw"] {
        let folder = with_keeper();
        let script = format!(
            "$0 battle {name}=keeper.jar rust.StopAndGo --rounds 1000000 --data data &
             until [ -s disk/*/Keeper.data/memory ] 2>/dev/null || ! kill -0 $!; do sleep 0.01; done
             cat /dev/zero > disk/filler 2>/dev/null; wait $!"
        );
        assert_fails(&mut with_scratch_disk(folder.path(), "40m", &script), 3, "TMPDIR");
        assert!(!folder.path().join(MEMORY).exists());
    }
}

#[test]
fn a_limit_below_what_a_robot_is_promised_gives_no_result() {
    let folder = with_keeper();
    let battle = "battle keeper.jar rust.StopAndGo --rounds 1";
    printed(&mut typed(folder.path(), battle));
    for (limit, remedy) in
        [("-f 100", "ulimit -f"), ("-v 1200000", "ulimit -v"), ("-d 300000", "ulimit -d")]
    {
        assert_fails(
            &mut shell(folder.path(), &[], &format!("ulimit {limit} && exec $0 {battle}")),
            3,
            remedy,
        );
    }
    let leaker =
        format!("battle keep='{}' rust.StopAndGo", robots::jar("leaky").unwrap().display());
    assert_fails(
        &mut shell(folder.path(), &[], &format!("ulimit -n 200 && exec $0 {leaker}")),
        3,
        "ulimit -n",
    );
}

/// The command line of a series with more Java robots than the tests' limits can keep warm.
fn long_series() -> String {
    let names =
        tankard::Entrant::bundled().iter().map(|it| it.name()).filter(|it| it.starts_with("bots."));
    let names = names.collect::<Vec<_>>().join(" ");
    format!(
        "bench bots.StopAndGo --against {names} --rounds 1 --seasons 1 --seed 1 --jobs 1 --json"
    )
}

fn report(command: &mut Command) -> Value {
    serde_json::from_str(&printed(command).0).unwrap()
}

#[test]
fn warm_robots_keep_within_the_limits_on_files_and_processes() {
    let (folder, series) = (tempdir().unwrap(), long_series());
    let usual = report(&mut typed(folder.path(), &series));
    let few_files = format!("ulimit -n 24 && exec $0 {series} --store files.db");
    assert_eq!(report(&mut shell(folder.path(), &[], &few_files)), usual);

    // The limit on processes spares root. A new user namespace keeps other tests out of its count.
    fs::set_permissions(&folder, Permissions::from_mode(0o777)).unwrap();
    fs::copy(env!("CARGO_BIN_EXE_tankard"), folder.path().join("tankard")).unwrap();
    let is_root = folder.path().metadata().unwrap().uid() == 0;
    let user = if is_root { "setpriv --reuid=65534 --regid=65534 --clear-groups" } else { "" };
    let with_threads = |most: u32| {
        let limited = format!("{user} unshare --map-current-user prlimit --nproc={most}");
        let script = format!(
            "XDG_CACHE_HOME=$PWD/cache exec {limited} ./tankard {series} --store {most}.db"
        );
        shell(folder.path(), &[], &script)
    };
    assert_eq!(report(&mut with_threads(90)), usual);
    assert_fails(&mut with_threads(16), 3, "ulimit -u");
}

#[test]
fn a_robot_that_is_stopped_from_outside_loses_nothing() {
    let name = format!("sleeper-{}", std::process::id());
    let entrants = [robot("bots.StopAndGo").renamed(&name), robot("rust.StopAndGo")];
    let usual = Arena::default().play(&entrants, &rounds(1)).unwrap();
    let mut game = Match::new(&Arena::default(), &entrants, &rounds(1)).unwrap();
    (0..20).for_each(|_| assert!(game.step().unwrap()));
    let pid = eventually("the robot has a process", || process_of(&name));
    kill("TSTP", &pid);
    let waker = thread::spawn(move || {
        thread::sleep(Duration::from_secs(3));
        kill("CONT", &pid);
    });
    assert_eq!(game.finish().unwrap(), usual);
    waker.join().unwrap();
}

#[test]
fn a_series_stores_no_battle_whose_robot_was_killed() {
    for (signal, kills) in [("TERM", 1), ("KILL", 2)] {
        let (folder, name) = (tempdir().unwrap(), format!("victim-{kills}-{}", std::process::id()));
        let line = format!(
            "bench {name}=bots.StopAndGo --against rust.StopAndGo --rounds 300 --seasons 1 --seed 1"
        );
        let mut command = typed(folder.path(), &format!("{line} --json"));
        let series = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut last = String::new();
        for _ in 0..kills {
            last = eventually("the robot has a new process", || {
                process_of(&name).filter(|pid| *pid != last)
            });
            kill(signal, &last);
        }
        let output = series.wait_with_output().unwrap();
        if kills == 1 {
            let report: Value = serde_json::from_slice(&output.stdout).unwrap();
            assert_eq!(report, json(folder.path(), &format!("{line} --store other.db")));
        } else {
            assert_eq!(output.status.code(), Some(3), "{output:?}");
            assert!(run(folder.path(), &line).2.contains("Played 1 battle, and found 0"));
        }
    }
}

#[test]
fn a_cache_whose_path_java_cannot_take_is_named() {
    let folder = with_keeper();
    let mut battle = typed(folder.path(), "battle keeper.jar rust.StopAndGo");
    assert_fails(battle.env("XDG_CACHE_HOME", folder.path().join("a:b")), 3, "has a colon");
}
