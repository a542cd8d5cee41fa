//! Rust bots in processes of their own.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use tankard::engine::IncidentKind;
use tankard::{Arena, BattleResult, HostOptions, Settings, robot};

use crate::battles::{play_and_listen, rounds};

/// `tests/bots/rogue.rs`. Cargo builds it with all the tests, but not when one is asked for.
static ROGUE: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--workspace", "--example", "rogue", "--message-format", "json"]);
    let built = cargo.args((!cfg!(debug_assertions)).then_some("--release")).output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter();
    let mut messages = messages.map(Result::<serde_json::Value, _>::unwrap);
    messages.find_map(|message| Some(message["executable"].as_str()?.into())).unwrap()
});

/// Returns the result and the rogue's console.
fn play_in(arena: &Arena, order: &str, settings: &Settings) -> (BattleResult, String) {
    let rogue = robot(ROGUE.to_str().unwrap()).unwrap().renamed(order);
    play_and_listen(arena, &[rogue, robot("rust.Oscillator").unwrap()], settings)
}

fn play(order: &str) -> (BattleResult, String) {
    play_in(&Arena::default(), order, &rounds(2))
}

fn in_process(name: &str) -> BattleResult {
    let entrants =
        [robot("rust.StopAndGo").unwrap().renamed(name), robot("rust.Oscillator").unwrap()];
    Arena::default().play(&entrants, &rounds(2)).unwrap()
}

#[test]
fn it_plays_as_it_does_in_process() {
    assert_eq!(play("me").0, in_process("me"));
}

#[test]
fn what_it_prints_goes_to_its_console_however_much_it_is() {
    let (result, console) = play("print");
    assert_eq!(result, in_process("print"));
    assert!(console.len() > 400_000);
    assert_eq!(console.split_whitespace().take(3).collect::<Vec<_>>(), ["0", "1", "2"]);
}

#[test]
fn a_panic_or_a_crash_costs_it_one_round() {
    for (order, kind) in [("panic", IncidentKind::Exception), ("abort", IncidentKind::Crash)] {
        let result = play(order).0;
        let incidents: Vec<_> =
            result.incidents.iter().map(|it| (it.kind, it.round, it.turn)).collect();
        assert_eq!(incidents, [(kind, 1, 5)]);
        assert_eq!(result.rounds[0].scores[0], 0.0);
        assert!(result.rounds[1].scores[0] > 0.0);
    }
}

#[test]
fn the_sandbox_refuses_what_it_could_otherwise_do() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (path, address) = (file.path().display(), listener.local_addr().unwrap());
    let unconfined = Arena::new(HostOptions { sandbox: false, ..HostOptions::default() });
    for order in [
        format!("read {path}"),
        format!("write {path}"),
        format!("connect {address}"),
        "spawn".into(),
    ] {
        assert_eq!(play(&order).1, "refused\n", "{order}");
        assert_eq!(play_in(&unconfined, &order, &rounds(2)).1, "allowed\n", "{order}");
    }
}

#[test]
fn it_keeps_data_under_its_files_name() {
    let data = tempfile::tempdir().unwrap();
    play_in(&Arena::default(), "save", &Settings { data: Some(data.path().into()), ..rounds(2) });
    assert_eq!(fs::read(data.path().join("rogue.data/note")).unwrap(), b"kept");
}

#[test]
fn other_programs_and_other_versions_are_refused() {
    let refusal = |path: &str| robot(path).err().unwrap().to_string();
    assert!(refusal(env!("CARGO_BIN_EXE_tankard")).contains("is a program, but not a tankard bot"));

    let mut program = fs::read(&*ROGUE).unwrap();
    let copy = tempfile::NamedTempFile::new().unwrap();
    let path = copy.path().to_str().unwrap();
    fs::write(path, &program).unwrap();
    assert!(refusal(path).contains("chmod +x"));

    let start = b"\x01tankard bot\x01";
    let stamp = program.windows(start.len()).position(|bytes| bytes == start).unwrap();
    program[stamp + start.len()] = b'9';
    fs::write(path, &program).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o700)).unwrap();
    assert!(refusal(path).contains("was built with tankard \"9."), "{}", refusal(path));
}

#[test]
fn run_by_hand_it_says_how_to_use_it() {
    let run = Command::new(&*ROGUE).output().unwrap();
    assert_eq!(run.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&run.stderr).contains("tankard battle"));
}
