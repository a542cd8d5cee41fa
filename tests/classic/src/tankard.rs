//! Plays a battle in tankard, and records it as the driver records classic's.

use std::os::unix::fs::symlink;
use std::sync::Arc;

use anyhow::Result;
use tankard_arena::{
    Arena, Entrant, Error, Games, HostOptions, Implementation, Match, Resolver, Settings,
};
use tankard_engine::{Rules, Score, Snapshot, StartPosition};
use tankard_jvm_host::LaneProcess;
use tankard_robot_jar::{open_library, parse_start_positions};

use crate::record::{self, Record, Turn};
use crate::{Setup, maven};

const IDLE_MEMORY: u64 = 1 << 30;

/// Tankard, as an engine to compare with classic. Robots stay warm from one battle to the next, as
/// they do in a series.
pub struct Tankard {
    arena: Arena,
}

impl Tankard {
    /// An engine whose robots get the Kotlin library if classic's do.
    pub fn new() -> Result<Tankard> {
        let mut libraries = Vec::new();
        for jar in maven::chosen_classic()? {
            if jar
                .file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with("kotlin-stdlib"))
            {
                libraries.push(Arc::new(open_library(jar)?));
            }
        }
        let options = HostOptions { libraries, ..HostOptions::default() };
        Ok(Tankard { arena: Arena::with_memory_budget(options, IDLE_MEMORY) })
    }

    /// Plays a battle with fresh data. The error says why tankard could not play these robots.
    pub fn play(&self, setup: &Setup) -> Result<Record, String> {
        self.record(setup).map_err(|error| format!("{error:#}"))
    }

    /// Plays a battle in a lane, between two others. The inner error
    /// says why its first robot cannot do that.
    pub fn digest_in_a_lane(&self, setup: &Setup) -> Result<Result<String, String>> {
        let (entrants, settings) = (setup.tankard_entrants()?, setup.tankard_settings()?);
        if let Implementation::Java(robot) = &entrants[0].robots()[0].implementation
            && let Some(obstacle) = LaneProcess::obstacle(self.arena.options(), robot)?
        {
            return Ok(Err(format!("it uses {obstacle}")));
        }
        let mut games = Games::new(&self.arena);
        let mut add = |offset: i64| {
            games.add(
                &[],
                &entrants,
                &Settings { seed: settings.seed + offset, ..settings.clone() },
            )
        };
        let [_, own, _] = [add(1)?, add(0)?, add(2)?];
        Ok(match games.step().into_iter().find(|ended| ended.0 == own).map(|ended| ended.1) {
            Some(Err(Error::Interrupted)) | None => Err("its shared process failed".to_owned()),
            Some(outcome) => Ok(outcome?.digest),
        })
    }

    fn record(&self, setup: &Setup) -> Result<Record> {
        let entrants = setup.tankard_entrants()?;
        let mut game = Match::new(&self.arena, &entrants, &setup.tankard_settings()?)?;
        let mut consoles = vec![String::new(); game.battle().roster().robots().len()];
        for robot in 0..consoles.len() {
            game.watch(robot).console = true;
        }
        let mut turns = Vec::new();
        while game.step()? {
            for (robot, notice) in game.battle().notices() {
                consoles[*robot] += &format!("{notice}\n");
            }
            for (robot, _, output) in game.answers() {
                consoles[robot] += &output.console;
            }
            // Classic's first snapshot of a round comes after its first turn.
            if game.battle().turn() > 0 {
                let printed = consoles.iter_mut().map(std::mem::take).collect();
                turns.push(turn(&game.battle().snapshot(), printed));
            }
        }
        let result = game.finish()?;
        let incidents = result.incidents.iter().map(|incident| {
            let (robot, kind) = (&incident.robot, incident.kind.name());
            format!(
                "{kind} in {robot}, round {}, turn {}: {}",
                incident.round, incident.turn, incident.message
            )
        });
        Ok(Record {
            turns,
            round_lengths: result.rounds.iter().map(|round| round.turns).collect(),
            entrants: result
                .results
                .iter()
                .map(|standing| entrant(&standing.name, &standing.score))
                .collect(),
            incidents: incidents.collect(),
            digest: result.digest,
        })
    }
}

impl Setup {
    pub fn tankard_entrants(&self) -> Result<Vec<Entrant>> {
        let folder = tempfile::tempdir()?;
        for jar in &self.jars {
            let link = folder.path().join(jar.file_name().unwrap_or_default());
            if !link.exists() {
                symlink(std::path::absolute(jar)?, link)?;
            }
        }
        let resolver = Resolver::new(&[folder.path()])?;
        let entrants = self.entrants.iter().map(|name| {
            let own_jar = folder.path().join(format!("{name}.jar"));
            Ok(if own_jar.exists() {
                resolver.catalog().open(own_jar)?.into()
            } else {
                resolver.resolve(name)?
            })
        });
        entrants.collect()
    }

    pub fn tankard_settings(&self) -> Result<Settings> {
        let starts = parse_start_positions(&self.start_positions)
            .map_err(|problem| anyhow::anyhow!("{problem:?}"))?;
        let rules = Rules {
            width: self.width,
            height: self.height,
            rounds: self.rounds,
            gun_cooling_rate: self.gun_cooling_rate,
            inactivity_time: self.inactivity_time,
            hide_enemy_names: self.hide_enemy_names,
            sentry_border_size: self.sentry_border_size,
            start_positions: starts
                .into_iter()
                .map(|[x, y, heading_degrees]| StartPosition { x, y, heading_degrees })
                .collect(),
        };
        Ok(Settings { rules, seed: self.seed, ..Settings::default() })
    }
}

fn turn(snapshot: &Snapshot, consoles: Vec<String>) -> Turn {
    let robots = snapshot.robots.iter().map(|robot| {
        let state = (robot.state as u8).into();
        [
            state,
            robot.energy,
            robot.x,
            robot.y,
            robot.velocity,
            robot.heading,
            robot.gun_heading,
            robot.radar_heading,
            robot.gun_heat,
            robot.score,
        ]
    });
    let bullets = snapshot.bullets.iter().map(|bullet| {
        let victim = bullet.victim.map_or(-1.0, |victim| victim as f64);
        let state = (bullet.state as u8).into();
        [
            bullet.id.into(),
            bullet.owner as f64,
            victim,
            state,
            bullet.x,
            bullet.y,
            bullet.heading,
            bullet.power,
            bullet.frame.into(),
        ]
    });
    Turn {
        round: snapshot.round,
        time: snapshot.turn,
        robots: robots.collect(),
        bullets: bullets.collect(),
        consoles,
    }
}

fn entrant(name: &str, score: &Score) -> record::Entrant {
    let scores = [
        score.total,
        score.survival,
        score.last_survivor_bonus,
        score.bullet_damage,
        score.bullet_bonus,
        score.ram_damage,
        score.ram_bonus,
        score.firsts.into(),
        score.seconds.into(),
        score.thirds.into(),
    ];
    record::Entrant { name: name.to_owned(), scores }
}
