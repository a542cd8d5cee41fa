//! What robots may use of Java, and that `check` and battles agree on it.

use std::net::TcpListener;
use std::num::NonZero;
use std::sync::Arc;

use tankard::engine::IncidentKind;
use tankard::jar::{self, Catalog, CheckOptions};
use tankard::{Arena, HostOptions, TurnTimeout};
use tankard_classic::robots;

use crate::battles::{play_and_listen, robot, rounds};
use crate::jars::fixtures::Folder;
use crate::program::{json, run};

fn warnings(package: &str) -> String {
    let report = Catalog::default().check(&robots::jar(package).unwrap(), CheckOptions::default());
    report
        .problems
        .iter()
        .map(|it| it.message.clone())
        .filter(|it| it.starts_with("code in"))
        .collect()
}

#[test]
fn harmless_parts_of_the_jdk_work_and_get_no_warning() {
    let entrants = [robot("ordinary.Everyday"), robot("rust.StopAndGo")];
    let (result, console) = play_and_listen(&Arena::default(), &entrants, &rounds(1));
    let lines: Vec<_> = console.lines().filter(|line| !line.starts_with("SYSTEM")).collect();
    let expected = "xml a, png 20, jpeg 20, map -1, filter InvalidClassException, lambda 0.0, services 0, \
        cpu true, logging null, random 0, secure 0, direct 200, future 2, beans false";
    assert_eq!(lines.join(", "), expected);
    assert_eq!((result.incidents, warnings("ordinary")), (vec![], String::new()));
}

#[test]
fn check_warns_of_what_a_battle_denies() {
    let text = warnings("escape");
    assert!(text.contains("denied to robots") && text.contains("native code"), "{text}");
}

#[test]
fn what_only_the_kernel_refuses_is_listed_too() {
    let (listener, folder) = (TcpListener::bind("127.0.0.1:0").unwrap(), Folder::of(&[]));
    let target = format!("{} {}", listener.local_addr().unwrap().port(), folder.path().display());
    let intruder = robot("hostile.Intruder").renamed(&target);
    let result = Arena::default().play(&[intruder, robot("rust.StopAndGo")], &rounds(1)).unwrap();
    let denied = result.incidents.iter().find(|it| it.kind == IncidentKind::Denied).unwrap();
    assert!(denied.message.contains("java.net.Socket"), "{denied:?}");
    assert!(warnings("hostile").contains("uses the network"));
}

#[test]
fn check_takes_libraries_and_looks_into_them() {
    let classes = Arc::new(jar::open_library(robots::jar("escape").unwrap()).unwrap());
    let (library, own): (Vec<_>, Vec<_>) = (classes.files().clone().into_iter())
        .filter(|(path, _)| path.contains("Attempts") || path.contains("Delegator"))
        .partition(|(path, _)| path.contains("Step"));
    let folder = Folder::of(&[]);
    folder.jar("library.jar", &library);
    folder.jar("escape.Delegator_1.0.jar", &own);
    let line = "check escape.Delegator_1.0.jar";
    assert_eq!(run(folder.path(), line).0, 1);
    let bench = "bench escape.Delegator_1.0.jar --against rust.StopAndGo --seasons 1 --rounds 1";
    for line in [line, &format!("{line} --json"), bench] {
        let printed = run(folder.path(), line).1;
        assert!(printed.contains("library jars (--library)"), "{printed}");
    }
    assert_eq!(json(folder.path(), &format!("{line} --library library.jar"))["ok"], true);
}

#[test]
fn without_the_sandbox_nothing_is_refused_and_the_battle_is_marked() {
    let arena = Arena::new(HostOptions { sandbox: false, ..HostOptions::default() });
    for name in ["escape.Definer", "escape.Delegator", "escape.Reflector"] {
        let (result, console) =
            play_and_listen(&arena, &[robot(name), robot("rust.StopAndGo")], &rounds(1));
        assert!(
            console.contains("got through") && !console.contains("SecurityException"),
            "{console}"
        );
        assert!(!console.contains("IllegalArgumentException"), "{console}");
        assert_eq!(
            (result.incidents[0].kind, result.repeatable),
            (IncidentKind::OutsideRules, false)
        );
    }
}

#[test]
fn the_limits_on_a_turn_can_be_raised_or_lifted() {
    let kinds = |deed: &str, turn_timeout| {
        let arena = Arena::new(HostOptions { turn_timeout, ..HostOptions::default() });
        let entrants = [robot("hostile.Villain").renamed(deed), robot("rust.StopAndGo")];
        let result = arena.play(&entrants, &rounds(2)).unwrap();
        result.incidents.iter().map(|it| it.kind).collect::<Vec<_>>()
    };
    let minute = TurnTimeout::Seconds(NonZero::new(60).unwrap());
    assert_eq!(kinds("nap", TurnTimeout::Usual), [IncidentKind::OverBudget]);
    assert_eq!(kinds("nap", minute), []);
    assert_eq!(kinds("stall", TurnTimeout::Usual), [IncidentKind::Timeout]);
    assert_eq!(kinds("stall", TurnTimeout::Lifted), []);

    let folder = Folder::of(&[]);
    let line = "bench rust.StopAndGo --against rust.Oscillator --seasons 1 --turn-timeout none";
    let command = &json(folder.path(), line)["worst_battle"];
    assert!(command.as_str().unwrap().contains("--turn-timeout=none"), "{command}");
}
