//! Tests each promise that `docs/security.md` makes about a robot's process.

use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{MetadataExt, symlink};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use tankard::{Arena, HostOptions, Match, Settings};
use tankard_engine::{IncidentKind, JavaRandom, MAX_CONSOLE_BYTES, RobotState};

use crate::battles::{battle_command, folder_of, play_and_listen, robot, rounds};
use crate::processes::{eventually, kill, process_of};

/// Plays the intruder. Returns the attempts that succeeded, and the folder that it was after.
fn intrude(options: HostOptions, port: u16) -> (Vec<String>, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("secret"), "mine").unwrap();
    let intruder =
        robot("hostile.Intruder").renamed(&format!("{port} {}", folder.path().display()));
    let (_, console) =
        play_and_listen(&Arena::new(options), &[intruder, robot("rust.StopAndGo")], &rounds(1));
    (
        console.lines().filter_map(|line| line.strip_prefix("opened ")).map(String::from).collect(),
        folder,
    )
}

#[test]
fn an_intruder_gets_no_further_than_its_own_files() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let datagrams = UdpSocket::bind(address).unwrap();
    listener.set_nonblocking(true).and(datagrams.set_nonblocking(true)).unwrap();

    let (opened, folder) = intrude(HostOptions::default(), address.port());
    assert_eq!(opened, ["own files"]);
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    assert_eq!(datagrams.recv(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock);
    let secret = folder.path().join("secret");
    assert_eq!(fs::read_to_string(&secret).unwrap(), "mine");
    assert_eq!(secret.metadata().unwrap().mode() & 0o111, 0);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    // The same attempts work without the sandbox, so it is what stopped them.
    let (opened, _) =
        intrude(HostOptions { sandbox: false, ..HostOptions::default() }, address.port());
    let attempts = "connect listen datagram run read list memory create beside chmod \
                    touch link overwrite delete overfill own files";
    assert_eq!(opened.join(" "), attempts);
}

/// Asserts that this deed of the villain's gives one incident of this kind, disables it for the
/// second round alone, and leaves no file.
fn assert_contained(deed: &str, kind: IncidentKind) {
    let arena = Arena::new(HostOptions { heap_megabytes: 64, ..HostOptions::default() });
    let data = tempfile::tempdir().unwrap();
    let settings = Settings { data: Some(data.path().to_owned()), ..rounds(3) };
    let mut game = Match::new(
        &arena,
        &[robot("hostile.Villain").renamed(deed), robot("rust.StopAndGo")],
        &settings,
    )
    .unwrap();
    let mut drained = Vec::new();
    while game.step().unwrap() {
        if game.battle().turn() == 10 {
            let villain = game.battle().snapshot().robots[0];
            assert_ne!(villain.state, RobotState::Dead);
            drained.push(villain.energy == 0.0);
        }
    }
    let result = game.finish().unwrap();
    let disabling = result.incidents.iter().filter(|incident| incident.kind.disables());
    let incidents: Vec<_> = disabling
        .map(|incident| (&incident.robot[..], incident.round, incident.turn, incident.kind))
        .collect();
    assert_eq!(incidents, [(deed, 2, 5, kind)], "{:?}", result.incidents);
    assert_eq!(drained, [false, true, false], "{deed}");
    assert_eq!(result.rounds[1].winner.as_deref(), Some("rust.StopAndGo"));
    assert_eq!(fs::read_dir(&data).unwrap().count(), 0, "{deed} left files");
}

#[test]
fn a_robot_that_fails_is_disabled_for_that_round() {
    assert_contained("throw", IncidentKind::Exception);
    assert_contained("recurse", IncidentKind::StackOverflow);
    assert_contained("hoard", IncidentKind::OutOfMemory);
    assert_contained("exit", IncidentKind::Exit);
    assert_contained("halt", IncidentKind::Exit);
}

#[test]
fn a_robot_that_never_answers_is_disabled_for_that_round() {
    assert_contained("sleep", IncidentKind::OverBudget);
    assert_contained("block", IncidentKind::Timeout);
}

#[test]
fn threads_and_files_are_bounded() {
    for deed in ["spawn", "fill", "litter"] {
        assert_contained(deed, IncidentKind::OverLimit);
    }
}

#[test]
fn console_output_is_bounded() {
    let entrants = [robot("hostile.Villain").renamed("chatter"), robot("rust.StopAndGo")];
    let (result, console) = play_and_listen(&Arena::default(), &entrants, &rounds(2));
    assert!(console.contains("prints too much") && console.len() < MAX_CONSOLE_BYTES + 200);
    assert_eq!(result.incidents, []);
}

#[test]
fn a_robots_text_cannot_restyle_the_terminal() {
    let run = battle_command(&[
        "throw=hostile.Villain",
        "rust.StopAndGo",
        "--rounds=2",
        "--console",
        "--robots",
    ])
    .arg(folder_of("hostile"))
    .output()
    .unwrap();
    assert!(run.status.success());
    for text in [run.stdout, run.stderr].map(|bytes| String::from_utf8(bytes).unwrap()) {
        assert!(text.contains(r"\u{1b}[31m<b>oops") && !text.contains('\x1b'), "{text}");
    }
}

/// Kills six processes, or as many as `TANKARD_KILLS` says.
#[test]
fn a_battle_outlives_a_robots_process_killed_at_any_moment() {
    let kills = std::env::var("TANKARD_KILLS").map_or(6, |count| count.parse().unwrap());
    let name = format!("victim-{}", std::process::id());
    let entrants = [robot("bots.StopAndGo").renamed(&name), robot("rust.StopAndGo")];
    let mut random = JavaRandom::new(5);
    for seed in 0..kills {
        // The first of every few is killed while its JVM starts.
        let steps = if seed % 5 == 0 { 0 } else { random.next_int(1200) };
        let delay =
            Duration::from_micros(random.next_int(if steps == 0 { 60_000 } else { 500 }).into());
        let mut game =
            Match::new(&Arena::default(), &entrants, &Settings { seed, ..rounds(8) }).unwrap();
        let pid = eventually("the robot has a process", || process_of(&name));
        (0..steps).for_each(|_| assert!(game.step().unwrap()));
        let killer = thread::spawn(move || {
            thread::sleep(delay);
            kill("KILL", &pid);
        });
        while !killer.is_finished() && game.battle().round() < 7 {
            game.step().unwrap();
        }
        killer.join().unwrap();
        let result = game.finish().unwrap();
        assert_eq!((result.rounds.len(), result.repeatable), (8, false));
        let incidents: Vec<_> =
            result.incidents.iter().map(|incident| (&incident.robot, incident.kind)).collect();
        assert_eq!(incidents, [(&name, IncidentKind::Crash)]);
    }
}

/// The process of an endless battle, which is killed on drop even if its test fails.
struct Endless(Child);

impl Drop for Endless {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn a_parent_that_is_interrupted_or_killed_leaves_nothing_behind() {
    for signal in ["INT", "KILL"] {
        let (scratch, name) =
            (tempfile::tempdir().unwrap(), format!("orphan-{signal}-{}", std::process::id()));
        // A shell's background jobs ignore SIGINT, and their children would too.
        let mut command = Command::new("sh");
        command.args([
            "-c",
            r#"ulimit -n 200 && exec env --default-signal=INT "$0" "$@""#,
            env!("CARGO_BIN_EXE_tankard"),
            "battle",
            "--rounds=1000000",
        ]);
        command.args([&format!("{name}=bots.StopAndGo"), "rust.StopAndGo"]);
        let Endless(parent) = &mut Endless(
            command.env("TMPDIR", scratch.path()).stderr(Stdio::null()).spawn().unwrap(),
        );
        let pid = eventually("the robot has a process", || process_of(&name));
        // A robot can nest more levels than the clean-up process may have open files.
        let home = format!("/proc/{pid}/cwd");
        fs::create_dir_all(Path::new(&home).join("d/".repeat(300))).unwrap();
        let own = fs::read_link(home).unwrap();
        assert_eq!(own.parent().unwrap(), scratch.path().canonicalize().unwrap());
        // A link that only looks like a scratch folder is not followed.
        let (link, elsewhere) = (own.with_added_extension("link"), tempfile::tempdir().unwrap());
        let kept = elsewhere.path().join("a/b");
        fs::create_dir_all(&kept).and(symlink(&elsewhere, &link)).unwrap();
        kill(signal, &parent.id().to_string());
        eventually("the parent ends", || parent.try_wait().unwrap());
        assert!(!parent.wait().unwrap().success());
        eventually("the robot's process ends", || process_of(&name).is_none().then_some(()));
        eventually("the scratch files go", || {
            (fs::read_dir(&scratch).unwrap().count() == 1).then_some(())
        });
        assert!(link.is_symlink() && kept.exists());
    }
}

#[test]
fn java_is_found_on_a_path_that_holds_nothing_else() {
    let path = tempfile::tempdir().unwrap();
    let java = tankard_classic::jdk::home().unwrap().join("bin/java");
    symlink(java, path.path().join("java")).unwrap();
    let mut battle = battle_command(&["bots.StopAndGo", "rust.StopAndGo", "--rounds=1"]);
    let run = battle.env_remove("JAVA_HOME").env("PATH", path.path()).output().unwrap();
    assert!(run.status.success(), "{run:?}");
}

#[test]
fn a_jvm_that_cannot_start_is_our_fault_and_no_result() {
    let java = tempfile::tempdir().unwrap();
    fs::write(java.path().join("release"), "JAVA_VERSION=\"17.0.1\"\n").unwrap();
    let run = battle_command(&["bots.StopAndGo", "rust.StopAndGo", "--java"])
        .arg(java.path())
        .output()
        .unwrap();
    assert_eq!((run.status.code(), &run.stdout[..]), (Some(3), &b""[..]));
    assert!(String::from_utf8_lossy(&run.stderr).contains("libjvm.so"));
}
