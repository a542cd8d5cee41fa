//! Helpers that play a battle in both engines. All tests share the engines, since starting a JVM
//! costs more than a battle.

use std::sync::{LazyLock, Mutex, PoisonError};

use tankard_classic::{Classic, Mode, Record, Setup, Tankard, robots};

static CLASSIC: LazyLock<Mutex<Classic>> = LazyLock::new(|| {
    Mutex::new(
        Classic::new(Mode::Repeatable).unwrap().keeping_files_in(env!("CARGO_TARGET_TMPDIR")),
    )
});
static TANKARD: LazyLock<Tankard> = LazyLock::new(|| Tankard::new().unwrap());

/// One round between robots or teams of `tests/robots/probe`.
pub fn probes(classes: &[&str]) -> Setup {
    let names: Vec<_> = classes.iter().map(|class| format!("probe.{class} 1.0")).collect();
    Setup::new(vec![robots::jar("probe").unwrap()], &names)
}

/// The same as `probes`, with start positions written as in a `.battle` file.
pub fn placed(start_positions: &str, classes: &[&str]) -> Setup {
    Setup { start_positions: start_positions.into(), ..probes(classes) }
}

pub fn in_classic(setup: &Setup) -> Record {
    let mut classic = CLASSIC.lock().unwrap_or_else(PoisonError::into_inner);
    classic.play(setup).unwrap().expect("classic did not play")
}

pub fn in_tankard(setup: &Setup) -> Record {
    TANKARD.play(setup).expect("tankard did not play")
}

/// Asserts that every turn, result and report is the same in both, and returns tankard's battle.
#[track_caller]
pub fn conforming(setup: &Setup) -> Record {
    let (classic, tankard) = (in_classic(setup), in_tankard(setup));
    let differences = [classic.state_difference(&tankard), classic.report_difference(&tankard)];
    let differences: Vec<_> = differences.iter().flatten().map(ToString::to_string).collect();
    assert!(
        differences.is_empty(),
        "{:?}, seed {}:\n{}",
        setup.entrants,
        setup.seed,
        differences.join("\n")
    );
    tankard
}

/// The reports of one robot that contain some text.
pub fn reported(battle: &Record, robot: usize, text: &str) -> Vec<String> {
    battle.reports(robot).into_iter().filter(|line| line.contains(text)).collect()
}

#[track_caller]
pub fn assert_reported(battle: &Record, robot: usize, texts: &[&str]) {
    let reports = battle.reports(robot);
    for text in texts {
        let start = &reports[..reports.len().min(40)];
        assert!(
            reports.iter().any(|line| line.contains(text)),
            "{text:?} is missing from {start:#?}"
        );
    }
}
