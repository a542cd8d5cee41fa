//! Nothing that a robot holds in one battle is missed in the next.

use tankard::engine::IncidentKind;
use tankard::{Arena, Entrant, HostOptions};

use crate::battles::{robot, rounds};

/// The incidents of some battles in one arena.
fn incidents(entrant: Entrant, battles: usize) -> Vec<IncidentKind> {
    let arena = Arena::new(HostOptions { heap_megabytes: 100, ..HostOptions::default() });
    let entrants = [entrant, robot("rust.StopAndGo")];
    let results = (0..battles).map(|_| arena.play(&entrants, &rounds(1)).unwrap());
    results.flat_map(|result| result.incidents).map(|incident| incident.kind).collect()
}

#[test]
fn files_that_a_robot_forgets_or_keeps_open_never_run_out() {
    assert_eq!(incidents(robot("leaky.Leaker").renamed("forget"), 2), []);
    assert_eq!(incidents(robot("leaky.Leaker").renamed("keep"), 4), []);
}

#[test]
fn a_robot_that_holds_too_many_files_is_told() {
    assert_eq!(incidents(robot("leaky.Leaker").renamed("hoard"), 1), [IncidentKind::OverLimit]);
}

#[test]
fn memory_outside_the_heap_and_old_classes_are_let_go() {
    assert_eq!(incidents(robot("leaky.Leaker").renamed("deflate"), 1), []);
    assert_eq!(incidents(robot("leaky.Leaker").renamed("buffer"), 4), []);
    assert_eq!(incidents(robot("pinned.Pinner"), 5), []);
}
