//! What helps an author with their own robot: timing and a debugger.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::Stdio;
use std::time::Duration;

use tankard::engine::IncidentKind;
use tankard::{Arena, BattleResult, Settings, Timing};

use crate::battles::{battle_command, folder_of, play_and_listen, robot, rounds};

fn slowpoke(budget: Duration) -> (BattleResult, String) {
    let settings = Settings { timing: Timing::Classic { budget }, ..rounds(2) };
    play_and_listen(
        &Arena::default(),
        &[robot("hostile.Slowpoke"), robot("rust.StopAndGo")],
        &settings,
    )
}

#[test]
fn under_classic_timing_a_slow_robot_skips_turns_and_a_very_slow_one_is_killed() {
    let (unhurried, console) = slowpoke(Duration::from_secs(60));
    assert!(!console.contains("missed") && !unhurried.repeatable);
    // The budgets follow from how long the robot takes on this machine.
    let thought = Duration::from_secs_f64(unhurried.cpu_time[0].worst_micros / 1e6);

    let (result, console) = slowpoke(thought / 6);
    assert!(console.starts_with("missed 11\n"), "{console}");
    assert_eq!(console.matches("missed").count() as u64, result.cpu_time[0].skipped_turns);
    assert_eq!(result.incidents, []);

    let (result, _) = slowpoke(thought / 100);
    assert_eq!(
        (result.incidents[0].kind, result.incidents[0].round),
        (IncidentKind::SkippedTurns, 1)
    );
    assert_eq!((result.rounds[0].scores[0], result.rounds.len()), (0.0, 2));
}

#[test]
fn a_battle_that_stops_at_a_breakpoint_goes_on_to_the_same_digest() {
    let battle = |extra: &[&str]| {
        let mut command = battle_command(&[
            "sparring.Partner",
            "rust.StopAndGo",
            "--seed=3",
            "--rounds=2",
            "--json",
        ]);
        command.args(extra).arg("--robots").arg(folder_of("sparring"));
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    let plain = battle(&[]).wait_with_output().unwrap();

    let mut debugged = battle(&["--debug", "sparring.Partner", "--debug-port", "0"]);
    let mut notices = BufReader::new(debugged.stderr.take().unwrap()).lines();
    let notice = notices.next().unwrap().unwrap();
    let address = notice.rsplit(' ').next().unwrap();
    assert!(address.starts_with("127.0.0.1:"), "{notice}");
    let mut jdb = tankard_classic::jdk::tool("jdb").unwrap();
    let mut jdb = jdb
        .args(["-attach", address])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut typed = jdb.stdin.take().unwrap();
    let mut shown = BufReader::new(jdb.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut expect =
        |wanted: &str| assert!(shown.any(|line| line.contains(wanted)), "jdb never said {wanted}");

    expect("VM Started");
    writeln!(typed, "stop in sparring.Partner.onScannedRobot\ncont").unwrap();
    expect("Breakpoint hit");
    assert!(TcpStream::connect(address).is_err(), "the port closes once the debugger is in");
    // Longer than a robot may be blocked without a debugger.
    std::thread::sleep(Duration::from_millis(2500));
    writeln!(typed, "clear sparring.Partner.onScannedRobot\ncont").unwrap();

    let debugged = debugged.wait_with_output().unwrap();
    jdb.kill().and_then(|()| jdb.wait()).unwrap();
    assert!(plain.status.success());
    assert_eq!(String::from_utf8(debugged.stdout), String::from_utf8(plain.stdout));
}

#[test]
fn a_stack_trace_shows_the_robots_frames_and_not_the_runtimes() {
    let entrants = [robot("probe.Clumsy"), robot("rust.StopAndGo")];
    let (_, console) = play_and_listen(&Arena::default(), &entrants, &rounds(1));
    assert!(console.contains("IllegalStateException: in run\n\tat probe.Clumsy.run("), "{console}");
    assert!(!console.contains("at tankard."), "{console}");
}
