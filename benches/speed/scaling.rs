//! tankard alone: on a busy machine, and on more work.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use anyhow::Result;
use tankard::Arena;

use crate::ours;
use crate::workload::{Robots, SAMPLES, Timed, Workload};

/// Turns a second in all, with this many warm arenas playing side by side and none of them pinned.
fn throughput(workload: &Workload, arenas: &[Arena], battles: usize) -> Result<f64> {
    let timed = Timed::of(|| {
        thread::scope(|scope| {
            let players: Vec<_> = arenas
                .iter()
                .map(|arena| scope.spawn(move || ours::play(arena, workload, 0..battles)))
                .collect();
            players.into_iter().map(|player| player.join().expect("battles do not panic")).sum()
        })
    });
    Ok(timed?.rate())
}

fn beside_busy_threads<T>(count: usize, job: impl FnOnce() -> T) -> T {
    let done = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in 0..count {
            scope.spawn(|| {
                while !done.load(Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let outcome = job();
        done.store(true, Ordering::Relaxed);
        outcome
    })
}

pub fn report(robots: &Robots) -> Result<()> {
    let cores = tankard_jvm_host::allowed_cores().len();
    let rumble = robots.duel(&["jam.micro.RaikoMicro 1.44", "voidious.mini.Komarious 1.88"], 35)?;
    for (name, workload, battles) in
        [("Light duel", &robots.light_duel(35)?, 30), ("RaikoMicro v Komarious", &rumble, 3)]
    {
        let arenas: Vec<Arena> = (0..2 * cores).map(|_| Arena::default()).collect();
        throughput(workload, &arenas, battles)?;
        let quiet = throughput(workload, &arenas[..cores], battles)?;
        let doubled = throughput(workload, &arenas, battles)? / quiet;
        let crowded =
            beside_busy_threads(cores, || throughput(workload, &arenas[..cores], battles))?
                / (quiet / 2.0);
        println!("{name}, a battle for each core: {quiet:.0} turns/s");
        println!("  twice as many battles: {:.0}% of that", 100.0 * doubled);
        println!("  beside a busy thread for each core: {:.0}% of a half share", 100.0 * crowded);
    }

    println!("Whole process, in µs a turn:");
    let micros = |timed: Timed| 1e6 / timed.rate();
    for rounds in [350, 3500] {
        println!(
            "  light duel of {rounds} rounds: {:.2}",
            micros(ours::time_battle_command(&robots.light_duel(rounds)?, 1)?)
        );
    }
    for copies in [1, 5] {
        let mut melee = robots.melee(&SAMPLES, 35)?;
        melee.jars = (0..copies).flat_map(|_| melee.jars.clone()).collect();
        println!(
            "  melee of {}: {:.1}",
            melee.jars.len(),
            micros(ours::time_battle_command(&melee, 1)?)
        );
    }
    for battles in [40, 400] {
        let timed = Timed::of(|| {
            ours::run_bench_command(
                ours::OWN_PROGRAM.as_ref(),
                &[robots.light_duel(35)?],
                battles,
                None,
            )
            .map(|()| 0)
        })?;
        println!(
            "tankard bench, {battles} light battles: {:.1} ms a battle",
            1e3 * timed.seconds / battles as f64
        );
    }
    Ok(())
}
