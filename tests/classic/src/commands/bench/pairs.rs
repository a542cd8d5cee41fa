//! Many short series on all cores, with one long-lived engine for each core, as RoboRunner plays them.

use std::sync::Mutex;
use std::thread;

use anyhow::{Error, Result};
use tankard_arena::{Arena, Settings};
use tankard_classic::{Classic, Mode, Setup, maven};
use tankard_jvm_host::{allowed_cores, pin_to_core};

use super::{DUEL, Trial, seconds};

const BATTLES: i64 = 5;

pub struct Times {
    pub total: Trial,
    /// The geometric mean over the pairs.
    pub mean: Trial,
}

pub fn measure(pairs: &[Setup]) -> Result<Times> {
    let cores = allowed_cores();
    let engines = cores.iter().map(|_| {
        // Its start, with the five seconds in which it measures the CPU, is not timed.
        let mut classic = Classic::new(Mode::AsShipped)?;
        classic.play(&Setup::new(vec![maven::samples()?], &DUEL))?.map_err(Error::msg)?;
        Ok(classic)
    });
    let (classic_total, classic_mean) =
        share_out(pairs, engines.collect::<Result<_>>()?, |classic, pair| {
            (1..=BATTLES).try_for_each(|seed| {
                classic.play(&Setup { seed, ..pair.clone() })?.map(drop).map_err(Error::msg)
            })
        })?;
    let arena = Arena::default();
    let (tankard_total, tankard_mean) = share_out(pairs, cores, |core, pair| {
        pin_to_core(*core);
        let (entrants, settings) = (pair.tankard_entrants()?, pair.tankard_settings()?);
        Ok((1..=BATTLES).try_for_each(|seed| {
            arena.play(&entrants, &Settings { seed, ..settings.clone() }).map(drop)
        })?)
    })?;
    Ok(Times {
        total: Trial { classic: classic_total, tankard: tankard_total },
        mean: Trial { classic: classic_mean, tankard: tankard_mean },
    })
}

/// Gives each worker a thread, and the next pair whenever it is free. Returns the total and the mean time.
fn share_out<W: Send>(
    pairs: &[Setup],
    workers: Vec<W>,
    play: impl Fn(&mut W, &Setup) -> Result<()> + Sync,
) -> Result<(f64, f64)> {
    let queue = Mutex::new(pairs.iter());
    let work = |mut worker| -> Result<f64> {
        let next =
            std::iter::from_fn(|| queue.lock().expect("nothing panics while holding it").next());
        next.map(|pair| Ok(seconds(|| play(&mut worker, pair))?.0.ln())).sum()
    };
    let (total, logarithms) = seconds(|| {
        thread::scope(|scope| {
            let threads: Vec<_> =
                workers.into_iter().map(|worker| scope.spawn(|| work(worker))).collect();
            threads
                .into_iter()
                .map(|thread| thread.join().expect("a worker panicked"))
                .sum::<Result<f64>>()
        })
    })?;
    Ok((total, (logarithms / pairs.len() as f64).exp()))
}
