//! The battles to time, and what a timing is.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use tankard::bot::JavaRandom;
use tankard::{Entrant, Resolver, Rules, Settings};

pub const SAMPLES: [&str; 10] = [
    "sample.Corners 1.0",
    "sample.Crazy 1.0",
    "sample.Fire 1.0",
    "sample.MyFirstRobot 1.0",
    "sample.RamFire 1.0",
    "sample.SpinBot 1.0",
    "sample.TrackFire 1.0",
    "sample.Tracker 1.0",
    "sample.VelociRobot 1.0",
    "sample.Walls 1.0",
];

#[derive(Clone)]
pub struct Workload {
    pub entrants: Vec<Entrant>,
    /// The jars of the entrants that are not bundled.
    pub jars: Vec<PathBuf>,
    pub rules: Rules,
}

impl Workload {
    pub fn settings(&self, seed: usize) -> Settings {
        Settings { rules: self.rules.clone(), seed: seed as i64, ..Settings::default() }
    }

    pub fn names(&self) -> Vec<&str> {
        self.entrants.iter().map(Entrant::name).collect()
    }
}

pub struct Robots {
    resolver: Resolver,
    /// Each jar's own robot.
    jars: Vec<(String, PathBuf)>,
}

impl Robots {
    pub fn new(folder: &Path) -> Result<Robots> {
        let resolver = Resolver::new(&[folder.canonicalize()?])?;
        let listed =
            resolver.catalog().list().entrants.into_iter().filter(|listed| listed.principal);
        Ok(Robots { jars: listed.map(|listed| (listed.name, listed.path)).collect(), resolver })
    }

    pub fn draw(&self, seed: i64, count: usize) -> Vec<&str> {
        let mut order = Vec::new();
        JavaRandom::new(seed).shuffle(self.jars.len(), &mut order);
        order.into_iter().take(count).map(|at| &self.jars[at].0[..]).collect()
    }

    pub fn duel(&self, names: &[&str], rounds: u32) -> Result<Workload> {
        let entrants = names
            .iter()
            .map(|name| self.resolver.resolve(name).context("it must be in the folder"));
        let jar_of = |name: &&str| Some(self.jars.iter().find(|jar| jar.0 == *name)?.1.clone());
        let jars = names.iter().filter_map(jar_of);
        Ok(Workload {
            entrants: entrants.collect::<Result<_>>()?,
            jars: jars.collect(),
            rules: Rules { rounds, ..Rules::default() },
        })
    }

    pub fn light_duel(&self, rounds: u32) -> Result<Workload> {
        self.duel(&["sample.Walls 1.0", "sample.SpinBot 1.0"], rounds)
    }

    pub fn melee(&self, names: &[&str], rounds: u32) -> Result<Workload> {
        let duel = self.duel(names, rounds)?;
        Ok(Workload { rules: Rules { width: 1000, height: 1000, ..duel.rules }, ..duel })
    }
}

#[derive(Clone, Copy, Default)]
pub struct Timed {
    pub seconds: f64,
    /// The turns played, or 0 where they are not known.
    pub turns: u64,
}

impl Timed {
    /// Times a job that returns the turns that it played.
    pub fn of(job: impl FnOnce() -> Result<u64>) -> Result<Timed> {
        let start = Instant::now();
        let turns = job()?;
        Ok(Timed { seconds: start.elapsed().as_secs_f64(), turns })
    }

    pub fn rate(self) -> f64 {
        self.turns as f64 / self.seconds
    }
}

/// Runs a job, and the processes that it starts, on one core or on all.
pub fn on_core<T: Send>(core: Option<usize>, job: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let pinned = scope.spawn(|| {
            core.into_iter().for_each(tankard_jvm_host::pin_to_core);
            job()
        });
        pinned.join().expect("the job does not panic")
    })
}

pub fn first_core() -> Option<usize> {
    tankard_jvm_host::allowed_cores().first().copied()
}
