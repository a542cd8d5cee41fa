//! Randomness, clocks, the work budget and warm robots.

use std::collections::HashSet;
use std::io::{BufReader, Cursor, Read};
use std::process::Command;

use tankard::{Arena, BattleResult, HostOptions, Match, Settings};
use tankard_engine::{IncidentKind, Input, JavaRandom, Watch, stream_seed};
use zip::ZipArchive;

use crate::battles::{play_and_listen, robot, rounds};

/// Plays one round, and gives the lines that the robot printed in it.
fn listen(arena: &Arena, name: &str, seed: i64) -> (BattleResult, Vec<String>) {
    let entrants = [robot(name), robot("rust.StopAndGo")];
    let (result, console) = play_and_listen(arena, &entrants, &Settings { seed, ..rounds(1) });
    let lines = console.lines().filter(|line| !line.starts_with("SYSTEM"));
    (result, lines.map(String::from).collect())
}

fn starting<'a>(word: &str, lines: &'a [String]) -> Vec<&'a str> {
    lines.iter().filter_map(|line| line.strip_prefix(word)?.strip_prefix(' ')).collect()
}

#[test]
fn every_source_of_randomness_follows_the_seed() {
    let arena = Arena::default();
    let (_, first) = listen(&arena, "repeat.Chancer", 1);
    let (_, reseeded) = listen(&arena, "repeat.Chancer", 2);
    assert_eq!(first.len(), 18);
    assert_eq!(first, listen(&Arena::default(), "repeat.Chancer", 1).1);
    assert_eq!(first.iter().chain(&reseeded).collect::<HashSet<_>>().len(), 36);

    // The other sources were drawn from first, and have left the robot's own stream alone.
    let mut stream = JavaRandom::new(stream_seed(1, "repeat.Chancer 1.0"));
    let doubles = [(); 5].map(|()| stream.next_double().to_bits().to_string());
    let seeded = [(); 3].map(|()| JavaRandom::new(stream.next_long()).next_long().to_string());
    assert_eq!(starting("double", &first), doubles);
    assert_eq!(starting("seeded", &first), seeded);
}

#[test]
fn orders_and_the_machine_look_the_same_everywhere() {
    let (_, lines) = listen(&Arena::default(), "repeat.Sorter", 1);
    assert_eq!(lines[..4], ["[d, a, c, b]"; 4]);
    assert_eq!(lines[4..6], ["{b=1, c=2, a=3}"; 2]);
    assert_eq!(lines[6..], ["{a=0, b=0}", "[a, b, c]", "1 402653184 536870912"]);
}

#[test]
fn clocks_advance_with_turns_and_work_alone() {
    let (_, lines) = listen(&Arena::default(), "repeat.Timekeeper", 1);
    assert_eq!(lines, listen(&Arena::default(), "repeat.Timekeeper", 1).1);
    let readings = starting("now", &lines);
    assert_eq!(readings, [readings[0]; 12]);
    let micros = ["turn 1000", "sleep 20000", "unit 300", "park 40", "wait 5000", "work 1920"];
    assert_eq!(lines[12..], micros);
}

#[test]
fn exceptions_keep_their_messages_in_optimised_code() {
    assert_eq!(listen(&Arena::default(), "repeat.Catcher", 1).1, ["blank 0"]);
}

/// Such a loop is twenty times slower once exceptions keep their traces.
#[test]
fn a_handler_that_ignores_its_exception_leaves_throwing_cheap() {
    let code =
        tankard_robot_jar::open_library(tankard_classic::robots::jar("repeat").unwrap()).unwrap();
    let mut jar =
        ZipArchive::new(Cursor::new(tankard_rewriter::prepare(code.files(), &[]).jar)).unwrap();
    let watches = ["repeat/Skipper.class", "repeat/Catcher.class"].map(|path| {
        let bytes: Vec<u8> =
            BufReader::new(jar.by_name(path).unwrap()).bytes().map(Result::unwrap).collect();
        String::from_utf8_lossy(&bytes).contains("hooks/Caught")
    });
    assert_eq!(watches, [false, true]);
}

#[test]
fn shortcuts_give_the_same_results() {
    let (_, lines) = listen(&Arena::default(), "shortcut.Checker", 1);
    assert_eq!(lines, ["arcs 0", "powers 0", "searches 0", "vectors 0"]);
}

#[test]
fn a_robot_may_start_a_thread_but_the_battle_is_marked() {
    let (result, lines) = listen(&Arena::default(), "repeat.Threader", 1);
    assert_eq!(lines, ["done true"]);
    assert!(!result.repeatable);
    assert_eq!(result.incidents[0].kind, IncidentKind::Threads);
}

#[test]
fn a_robot_over_budget_is_disabled_for_one_round() {
    use IncidentKind::{Exit, OverBudget};
    let entrants = [robot("budget.Looper"), robot("rust.StopAndGo")];
    let (result, console) = play_and_listen(&Arena::default(), &entrants, &rounds(8));
    let incidents: Vec<_> = result.incidents.iter().map(|it| (it.round, it.kind)).collect();
    let kinds = [OverBudget, OverBudget, OverBudget, OverBudget, Exit, OverBudget, OverBudget];
    assert_eq!(incidents, (1..).zip(kinds).collect::<Vec<_>>());
    assert!(console.contains("well behaved"), "{console}");
    // The last comes after the robot has lost its process.
    let budgets = [(0, "5 billion"), (1, "500 million"), (2, "50 million"), (6, "50 million")];
    for (at, budget) in budgets {
        assert!(result.incidents[at].message.contains(budget), "{:?}", result.incidents[at]);
    }
}

#[test]
fn a_cut_budget_leaves_room_for_the_longest_turn_so_far() {
    let entrants = [robot("budget.Ponderer"), robot("rust.StopAndGo")];
    let result = Arena::default().play(&entrants, &rounds(5)).unwrap();
    let incidents: Vec<_> = result.incidents.iter().map(|it| (it.round, it.turn)).collect();
    assert_eq!(incidents, [(1, 1), (2, 1), (3, 1), (4, 1), (5, 1)]);
}

#[test]
fn the_jdks_work_moves_the_clock_by_its_size() {
    let (_, lines) = listen(&Arena::default(), "repeat.Toiler", 1);
    assert_eq!(lines.len(), 19);
    for line in &lines {
        let [small, large] =
            [1, 2].map(|at| line.split(' ').nth(at).unwrap().parse::<u64>().unwrap());
        assert!(large > 20 * small, "a hundred times the input: {line}");
    }
}

#[test]
fn what_the_jvm_leaves_to_chance_is_the_same_warm_and_cold() {
    let arena = Arena::default();
    let (result, cold) = listen(&arena, "drift.Drifter", 1);
    assert!(result.repeatable, "{:?}", result.incidents);
    let expected = [
        "classes [1, 1, 1]",
        "locked true",
        "weak 100 true true",
        "clock true true",
        "files [a, b, c, d] [a, b, c, d] true",
        "path /proc/self/cwd/Drifter.data",
        "digits 2.0E23 [5.684341886080802E-14] 3.0E10",
        "java 17 17 17",
        "copies [4, 1, 2] [4, 1, 2] [16, 1, 2]",
    ];
    assert_eq!(cold[..expected.len()], expected);
    assert_ne!(listen(&arena, "drift.Drifter", 2).1, cold);
    assert_eq!(listen(&arena, "drift.Drifter", 1).1, cold);
}

#[test]
fn what_cannot_be_made_to_repeat_marks_the_battle() {
    let deeds = [
        ("catch", "filled its stack"),
        ("finally", "filled its stack"),
        ("future", "filled its stack"),
        ("task", "FutureTask"),
        ("skip", "ConcurrentSkipListMap"),
        ("heap", "filled its heap"),
        ("weak", "weak references"),
        ("space", "File.getUsableSpace"),
        ("entropy", "/dev/urandom"),
    ];
    let arena = Arena::new(HostOptions { heap_megabytes: 32, ..HostOptions::default() });
    for (deed, words) in deeds {
        let entrants = [robot("drift.Chancy").renamed(deed), robot("rust.StopAndGo")];
        let result = arena.play(&entrants, &rounds(1)).unwrap();
        let [incident] = &result.incidents[..] else { panic!("{deed}: {:?}", result.incidents) };
        assert_eq!((incident.kind, result.repeatable), (IncidentKind::Unrepeatable, false));
        assert!(incident.message.contains(words), "{deed}: {incident:?}");
    }
}

#[test]
fn statics_start_afresh_in_a_warm_battle_as_in_a_new_jvm() {
    let classes = tankard_classic::robots::class_folder("warm").unwrap();
    let code = tankard_robot_jar::open_library(&classes).unwrap();
    assert!(tankard_rewriter::prepare(code.files(), &[]).warm);
    let mut java: Command = tankard_classic::jdk::tool("java").unwrap();
    let plain = java.arg("-cp").arg(classes).arg("warm.Script").output().unwrap();
    let expected: Vec<_> = str::from_utf8(&plain.stdout).unwrap().lines().collect();

    let arena = Arena::default();
    let cold = listen(&arena, "warm.Forgetter", 1);
    assert_eq!(cold.1[..cold.1.len() - 1], expected);
    assert_ne!(listen(&arena, "warm.Forgetter", 2), cold);
    assert_eq!(listen(&arena, "warm.Forgetter", 1), cold);
}

#[test]
fn a_battle_in_which_a_viewer_took_part_is_marked() {
    let is_repeatable = |act: fn(&mut Watch)| {
        let entrants = [robot("faulty.Fumbler"), robot("rust.StopAndGo")];
        let mut game = Match::new(&Arena::default(), &entrants, &rounds(1)).unwrap();
        (0..5).for_each(|_| assert!(game.step().unwrap()));
        act(game.watch(0));
        game.finish().unwrap().repeatable
    };
    assert!(is_repeatable(|watch| watch.console = true));
    assert!(!is_repeatable(|watch| watch.painting = true));
    assert!(!is_repeatable(|watch| watch.inputs.push(Input { id: 401, ..Input::default() })));
}
