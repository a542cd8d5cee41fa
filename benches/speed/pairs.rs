//! Some battles for each of many pairs, with a worker on each core taking the next pair.

use std::path::Path;
use std::sync::Barrier;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, slice};

use anyhow::Result;
use tankard::{Arena, Rules};

use crate::classic::Engine;
use crate::ours;
use crate::workload::{Robots, Timed, Workload, on_core};

pub fn choose(
    robots: &Robots,
    file: Option<&Path>,
    draw: i64,
    count: usize,
) -> Result<Vec<Workload>> {
    let text = file.map(fs::read_to_string).transpose()?;
    let names = match &text {
        Some(text) => text
            .lines()
            .flat_map(|line| line.split(','))
            .map(str::trim)
            .filter(|name| !name.is_empty())
            .collect(),
        None => robots.draw(draw, 2 * count),
    };
    names.chunks(2).take(count).map(|pair| robots.duel(pair, 35)).collect()
}

/// Each pair's seconds, as the job reports them. Workers are made before any job starts.
pub fn share_out<W>(
    label: &str,
    pairs: &[Workload],
    pinned: bool,
    new_worker: impl Fn() -> Result<W> + Sync,
    job: impl Fn(&mut W, &Workload) -> Result<f64> + Sync,
) -> Result<Vec<f64>> {
    eprintln!("Timing {} lineups: {label}", pairs.len());
    let cores = tankard_jvm_host::allowed_cores();
    let (next, ready) = (AtomicUsize::new(0), Barrier::new(cores.len()));
    let work = || {
        let worker = new_worker();
        ready.wait();
        let mut worker = worker?;
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&at| at < pairs.len());
        taken.map(|at| Ok((at, job(&mut worker, &pairs[at])?))).collect::<Result<Vec<_>>>()
    };
    let mut times = std::thread::scope(|scope| {
        let workers: Vec<_> = cores
            .iter()
            .map(|&core| scope.spawn(move || on_core(pinned.then_some(core), work)))
            .collect();
        workers
            .into_iter()
            .map(|worker| worker.join().expect("workers do not panic"))
            .collect::<Result<Vec<_>>>()
    })?
    .concat();
    times.sort_by_key(|(at, _)| *at);
    Ok(times.into_iter().map(|(_, seconds)| seconds).collect())
}

fn seconds(job: impl FnOnce() -> Result<u64>) -> Result<f64> {
    Ok(Timed::of(job)?.seconds)
}

pub fn report(pairs: &[Workload], battles: usize, pinned_too: bool) -> Result<()> {
    // One round of each fills the cache of rewritten classes.
    for pair in pairs {
        let rules = Rules { rounds: 1, ..pair.rules.clone() };
        ours::play(&Arena::default(), &Workload { rules, ..pair.clone() }, 0..1)?;
    }
    let library = share_out(
        "the library",
        pairs,
        true,
        || Ok(()),
        |(), pair| {
            seconds(|| ours::bench_in_library(slice::from_ref(pair), battles, Some(1)).map(|()| 0))
        },
    )?;
    let command = share_out(
        "the command line",
        pairs,
        true,
        || Ok(()),
        |(), pair| {
            seconds(|| {
                ours::run_bench_command(
                    ours::OWN_PROGRAM.as_ref(),
                    slice::from_ref(pair),
                    battles,
                    Some(1),
                )
                .map(|()| 0)
            })
        },
    )?;
    let mut baselines = Vec::new();
    for (label, pinned) in
        [("as shipped", false), ("pinned", true)].into_iter().take(1 + usize::from(pinned_too))
    {
        let play = |engine: &mut Engine, pair: &Workload| {
            seconds(|| (0..battles).map(|seed| engine.play(pair, seed)).sum())
        };
        baselines.push((
            label,
            share_out(
                &format!("classic {label}"),
                pairs,
                pinned,
                || Engine::warmed_on(&pairs[0]),
                play,
            )?,
        ));
    }

    println!(
        "Pairs, {battles} battles each, in seconds of one worker: library, command line, classic"
    );
    for (at, pair) in pairs.iter().enumerate() {
        let times =
            [&library, &command].into_iter().chain(baselines.iter().map(|(_, times)| times));
        println!(
            "  {}  {}",
            times.map(|times| format!("{:7.2}", times[at])).collect::<String>(),
            pair.names().join(" v ")
        );
    }
    let total = |times: &[f64]| times.iter().sum::<f64>();
    for (way, times) in [("library", &library), ("command line", &command)] {
        println!("Pairs, {way}: {:.1} s", total(times));
        for (label, theirs) in &baselines {
            let mut ratios: Vec<f64> =
                theirs.iter().zip(times).map(|(theirs, ours)| theirs / ours).collect();
            ratios.sort_by(f64::total_cmp);
            let mean =
                (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
            let (overall, lowest, highest) =
                (total(theirs) / total(times), ratios[0], ratios[ratios.len() - 1]);
            println!(
                "  classic {label}: {:.1} s; {overall:.1}x in total, {mean:.1}x as the geometric mean ({lowest:.1}-{highest:.1})",
                total(theirs)
            );
        }
    }
    Ok(())
}
