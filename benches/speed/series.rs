//! Whole series on all cores, beside another build of tankard and beside classic.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{fs, slice};

use anyhow::{Context, Result};
use tankard::league::{Division, League, LoadedLeague, Plan};
use tankard::series::{Runner, RunnerOptions};
use tankard::{Arena, Match, Store};

use crate::classic::Engine;
use crate::ours::{self, OWN_PROGRAM};
use crate::pairs::share_out;
use crate::workload::{Robots, SAMPLES, Workload};

/// The most CPU time that a light robot takes over a turn of its first battle, in microseconds.
const LIGHT_MICROS: f64 = 8.0;

/// What a series is timed against.
pub struct Baselines {
    pub other_build: Option<PathBuf>,
    pub classic: bool,
}

/// Some seasons of a challenger against lineups, each of which starts with that challenger.
struct Series {
    lineups: Vec<Workload>,
    seasons: usize,
}

/// The first `AdvancedRobot`s of a draw that turn out to be light.
pub fn draw_light(robots: &Robots, draw: i64, count: usize) -> Result<Vec<&str>> {
    let is_light = |name: &&str| -> Result<bool> {
        let duel = robots.duel(&[name, "rust.Oscillator"], 35)?;
        let robot = &duel.entrants[0].robots()[0];
        let mut playing = Match::new(&Arena::default(), &duel.entrants, &duel.settings(1))?;
        playing.watch(0).cpu_time = true;
        let start = Instant::now();
        while robot.info.advanced && playing.step()? && start.elapsed().as_secs() < 1 {}
        if playing.step()? {
            return Ok(false);
        }
        let result = playing.finish()?;
        Ok(result.incidents.is_empty() && result.cpu_time[0].mean_micros <= LIGHT_MICROS)
    };
    let drawn = robots.draw(draw, usize::MAX).into_iter();
    let light: Vec<&str> =
        drawn.filter(|name| is_light(name).unwrap_or(false)).take(count).collect();
    println!("Light robots: {}", light.join(", "));
    (light.len() == count).then_some(light).context("the folder has too few light robots")
}

impl Baselines {
    /// Duels of the first robot against each of the others.
    pub fn duels(
        &self,
        title: &str,
        robots: &Robots,
        names: &[&str],
        seasons: usize,
    ) -> Result<()> {
        let lineups = names[1..].iter().map(|other| robots.duel(&[names[0], other], 35));
        self.series(title, &Series { lineups: lineups.collect::<Result<_>>()?, seasons })
    }

    pub fn melees(&self, title: &str, robots: &Robots, names: &[&str]) -> Result<()> {
        self.series(title, &Series { lineups: vec![robots.melee(names, 35)?], seasons: 32 })
    }

    pub fn sample_melees(&self, robots: &Robots) -> Result<()> {
        self.melees("32 melees of ten samples", robots, &SAMPLES)
    }

    fn series(&self, title: &str, Series { lineups, seasons }: &Series) -> Result<()> {
        let command = |program: &Path| ours::run_bench_command(program, lineups, *seasons, None);
        let library = || ours::bench_in_library(lineups, *seasons, None);
        let battles = lineups.iter().flat_map(|lineup| vec![lineup.clone(); *seasons]);
        self.print_row(title, command, library, &battles.collect::<Vec<_>>())
    }

    /// One season of a league of these robots.
    pub fn league(&self, title: &str, robots: &Robots, names: &[&str]) -> Result<()> {
        let folder = tempfile::tempdir()?;
        for jar in robots.duel(names, 35)?.jars {
            fs::copy(&jar, folder.path().join(jar.file_name().unwrap_or_default()))?;
        }
        let command = |program: &Path| {
            let mut command = Command::new(program);
            ours::run_with_new_store(command.args(["rumble", "run"]).arg(folder.path()))
        };
        let library = || {
            let mut runner = Runner::new(Store::in_memory()?, RunnerOptions::default());
            let division = Division::default();
            let league = League::resume(None, division, 1, runner.conditions(&division.rules()))?;
            let loaded = LoadedLeague::enter(&mut runner, league, folder.path(), &mut ())?;
            Ok(loaded.play(&mut runner, &Plan::default(), &mut ())?)
        };
        self.print_row(title, command, library, &[])
    }

    /// Times each way of playing in turn. Classic plays `battles`, if there are any.
    fn print_row(
        &self,
        title: &str,
        command: impl Fn(&Path) -> Result<()>,
        library: impl Fn() -> Result<()>,
        battles: &[Workload],
    ) -> Result<()> {
        let own = seconds(|| command(OWN_PROGRAM.as_ref()))?;
        println!("{title}: {own:.1} s, and {:.1} s through the library", seconds(library)?);
        let compare =
            |label: &str, theirs: f64| println!("  {label}: {theirs:.1} s; {:.2}x", theirs / own);
        if let Some(program) = &self.other_build {
            compare("the other build", seconds(|| command(program))?);
        }
        if let (true, Some(first)) = (self.classic, battles.first()) {
            let mut short = first.clone();
            short.rules.rounds = 1;
            let play = |engine: &mut Engine, battle: &Workload| {
                seconds(|| engine.play(battle, 1).map(drop))
            };
            let times = share_out("classic", battles, false, || Engine::warmed_on(&short), play)?;
            let workers = tankard_jvm_host::allowed_cores().len() as f64;
            compare("classic as shipped", times.iter().sum::<f64>() / workers);
        }
        Ok(())
    }

    /// Fills both builds' caches, so that no row pays for probing the Java.
    pub fn warm_up(&self, robots: &Robots) -> Result<()> {
        let duel = robots.light_duel(1)?;
        let mut programs = self.other_build.as_deref().into_iter().chain([Path::new(OWN_PROGRAM)]);
        programs.try_for_each(|it| ours::run_bench_command(it, slice::from_ref(&duel), 1, None))
    }
}

fn seconds(job: impl FnOnce() -> Result<()>) -> Result<f64> {
    let start = Instant::now();
    job().map(|()| start.elapsed().as_secs_f64())
}
