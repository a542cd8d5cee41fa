//! The least time that a battle could take: the robots' own code, and the bare hand-offs.

use std::sync::LazyLock;

use anyhow::Result;
use tankard::{Arena, Match, Resolver, Rules};

use crate::ours;
use crate::workload::{Timed, Workload, first_core, on_core};

/// The seconds for one waking of a robot that does nothing, on one core and on two.
static HAND_OFF: LazyLock<[f64; 2]> = LazyLock::new(|| {
    [first_core(), None].map(|core| on_core(core, hand_off).expect("the test robots can be built"))
});

fn hand_off() -> Result<f64> {
    let jar = tankard_classic::robots::jar("floor")?;
    let idler = Resolver::new(&[] as &[&str])?.resolve(&jar.to_string_lossy())?;
    let rules = Rules { rounds: 1, inactivity_time: 200_000, ..Rules::default() };
    let workload = Workload { entrants: vec![idler.clone(), idler], jars: vec![], rules };
    let arena = Arena::default();
    ours::play(&arena, &workload, 0..1)?;
    Ok(0.5 / Timed::of(|| ours::play(&arena, &workload, 1..2))?.rate())
}

/// A turn costs the CPU time of its slowest robot, or of all of them shared among the cores, if
/// that is more. That time includes the shim's share, and whatever the robot ran before it was
/// compiled.
pub fn of(arena: &Arena, workload: &Workload, seed: usize, cores: usize) -> Result<Timed> {
    let hand_off = HAND_OFF[usize::from(cores > 1)];
    let in_process: Vec<bool> = workload
        .entrants
        .iter()
        .flat_map(|entrant| entrant.robots())
        .map(|member| matches!(member.implementation, tankard::Implementation::Rust(_)))
        .collect();
    let mut game = Match::new(arena, &workload.entrants, &workload.settings(seed))?;
    (0..in_process.len()).for_each(|robot| game.watch(robot).cpu_time = !in_process[robot]);
    let mut seconds = 0.0;
    while game.step()? {
        let (mut slowest, mut all, mut woken) = (0.0f64, 0.0, 0.0);
        for nanos in game.answers().filter_map(|(_, _, output)| output.cpu_nanos) {
            let thought = (nanos as f64 / 1e9 - *CLOCK_COST).max(0.0);
            (slowest, all, woken) = (slowest.max(thought), all + thought, woken + 1.0);
        }
        seconds += slowest.max(all / cores as f64) + woken * hand_off;
    }
    Ok(Timed { seconds, turns: game.finish()?.turns() })
}

/// What reading the CPU clock adds to each reading.
static CLOCK_COST: LazyLock<f64> = LazyLock::new(|| {
    let readings: Vec<u64> = (0..=10_000).map(|_| tankard_jvm_host::thread_cpu_nanos()).collect();
    (readings[10_000] - readings[0]) as f64 / 1e13
});

pub fn describe_hand_off() -> String {
    format!(
        "a bare hand-off takes {:.2} µs on one core, and {:.2} µs on all",
        HAND_OFF[0] * 1e6,
        HAND_OFF[1] * 1e6
    )
}
