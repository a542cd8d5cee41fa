//! Robot code cannot reach the shim's internals, or run code that has not been rewritten.

use tankard::Arena;
use tankard_engine::IncidentKind;

use crate::battles::{play_and_listen, robot, rounds};

/// What became of each of the robot's attempts, and whether the battle lists a denial.
fn outcomes(name: &str) -> (Vec<String>, bool) {
    let entrants = [robot(name), robot("rust.StopAndGo")];
    let (result, console) = play_and_listen(&Arena::default(), &entrants, &rounds(1));
    assert!(result.incidents.iter().all(|it| it.kind == IncidentKind::Denied), "{result:?}");
    let lines = console.lines().filter(|line| !line.starts_with("SYSTEM"));
    let outcomes = lines.map(|line| line.split_once(": ").unwrap().1.to_owned());
    (outcomes.collect(), !result.incidents.is_empty())
}

#[track_caller]
fn assert_denied(name: &str, expected: &[&str]) {
    let (outcomes, listed) = outcomes(name);
    assert_eq!(outcomes, expected);
    assert!(listed);
}

const DENIED: &str = "SecurityException";

#[test]
fn linking_does_not_reach_the_shim() {
    assert_denied("escape.Linker", &["LinkageError", DENIED, "ClassNotFoundException", DENIED]);
}

#[test]
fn reflection_does_not_reach_the_shim_the_seed_or_unsafe() {
    assert_denied("escape.Reflector", &[DENIED; 11]);
}

#[test]
fn method_handles_do_not_reach_the_shim() {
    assert_denied("escape.Handler", &[DENIED; 6]);
}

#[test]
fn the_jdk_does_not_act_for_a_robot() {
    assert_denied("escape.Delegator", &[DENIED; 5]);
}

#[test]
fn a_robot_defines_no_classes() {
    assert_denied("escape.Definer", &[&[DENIED; 4][..], &["InvalidClassException"; 3]].concat());
}

#[test]
fn ordinary_reflection_works() {
    assert_eq!(outcomes("escape.Introvert"), (vec!["got through".to_owned(); 9], false));
}
