//! Plays the battles that the store lacks, one on each core.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::OnceLock;
use std::thread;

use tankard_arena::{Arena, BattleResult, Entrant, Error, HostOptions, Implementation, Settings};
use tankard_engine::Rules;
use tankard_jvm_host::{Java, LaneProcess, total_memory};

use super::Contender;
use super::workers::{Executor, WorkerPool};
use crate::Store;
use crate::store::{BattleKey, Conditions, KeyHash};

/// How a [`Runner`] uses the machine.
#[derive(Clone, Debug, Default)]
pub struct RunnerOptions {
    /// How robots' processes are run.
    pub host: HostOptions,
    /// How many jobs play battles side by side. Without it, there is one for each core.
    pub jobs: Option<NonZero<usize>>,
    /// The bytes that idle robots may hold in all. Without it, each job has its core's part of a
    /// third of the machine's memory, so that several runs fit side by side.
    pub memory: Option<u64>,
}

/// Something that is told how a series is getting on. `()` takes no notice.
pub trait Observer {
    /// A stage begins, with this many battles that the store lacks.
    fn begin(&mut self, _stage: &str, _battles: usize) {}
    /// This many of the stage's battles are now safe in the store.
    fn advance(&mut self, _battles: usize) {}
    /// A line for the user, which may quote text from a jar.
    fn note(&mut self, _line: &str) {}
}

impl Observer for () {}

/// Battles to play under the same conditions.
pub(crate) struct Batch<'a> {
    pub stage: &'a str,
    pub conditions: &'a Conditions,
    pub contenders: &'a [&'a Contender],
    pub planned: &'a [PlannedBattle],
    /// Whether the battles of a group have the same robots, which lets them share processes.
    pub repeats_lineups: bool,
}

/// A battle of a [`Batch`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlannedBattle {
    /// Its entrants' places among the batch's contenders, in entry order.
    pub lineup: Vec<usize>,
    pub seed: i64,
    /// Its group. One worker plays a group's battles, in order, unless another has nothing to do.
    pub group: usize,
}

impl Batch<'_> {
    fn battle_key(&self, battle: &PlannedBattle) -> BattleKey<'_> {
        let robots = battle.lineup.iter().map(|&place| self.contenders[place]);
        let robots = robots.map(|robot| (robot.name(), robot.content())).collect();
        BattleKey { conditions: self.conditions, robots, seed: battle.seed }
    }

    pub fn key(&self, battle: &PlannedBattle) -> KeyHash {
        self.battle_key(battle).hash()
    }
}

/// Plays the battles that its store lacks, on all cores.
///
/// Its robots stay warm from one series to the next, until it is dropped.
pub struct Runner {
    store: Store,
    workers: WorkerPool,
    host: HostOptions,
    memory_per_job: u64,
    played: usize,
    has_suggested_java: bool,
    java_identity: OnceLock<Option<String>>,
}

/// A runner whose battles this function plays, for tests and benchmarks. Its results are stored as
/// real ones.
pub fn simulated_runner(
    store: Store,
    options: RunnerOptions,
    play: impl Fn(&[Entrant], &Settings) -> Result<BattleResult, Error> + Clone + Send + Sync + 'static,
) -> Runner {
    Runner::with_executors(store, options, |_| {
        let play = play.clone();
        Box::new(move |source| {
            while let Some(battle) = source.next() {
                source.finished(battle.number, play(&battle.entrants, &battle.settings)?);
            }
            Ok(())
        })
    })
}

impl Runner {
    /// A runner that keeps its results in this store.
    pub fn new(store: Store, options: RunnerOptions) -> Runner {
        let host = options.host.clone();
        Runner::with_executors(store, options, |memory| {
            let arena = Arena::with_memory_budget(host.clone(), memory);
            Box::new(move |source| tankard_arena::play_many(&arena, source))
        })
    }

    fn with_executors(
        store: Store,
        options: RunnerOptions,
        executor: impl Fn(u64) -> Executor,
    ) -> Runner {
        let usable = thread::available_parallelism().map_or(1, NonZero::get);
        let jobs = options.jobs.map_or(usable, NonZero::get);
        let memory_per_job = options
            .memory
            .map_or_else(|| total_memory() / 3 / jobs.max(usable) as u64, |all| all / jobs as u64);
        let workers = WorkerPool::new((0..jobs).map(|_| executor(memory_per_job)).collect());
        Runner {
            store,
            workers,
            host: options.host,
            memory_per_job,
            played: 0,
            has_suggested_java: false,
            java_identity: OnceLock::new(),
        }
    }

    /// Its results store.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// How many battles it has played, as opposed to found in the store.
    pub fn played(&self) -> usize {
        self.played
    }

    /// The conditions that a battle under `rules` is stored with.
    pub fn conditions(&self, rules: &Rules) -> Conditions {
        Conditions::new(rules, &self.host)
    }

    pub(crate) fn host(&self) -> &HostOptions {
        &self.host
    }

    /// What tells our Java from others, if there is one.
    pub(crate) fn java_identity(&self) -> Option<&str> {
        let find = || Java::find(self.host.java.as_deref()).ok().map(|java| java.identity);
        self.java_identity.get_or_init(find).as_deref()
    }

    #[cfg(test)]
    pub(crate) fn pretend_java(&mut self, identity: &str) {
        self.java_identity = Some(identity.to_owned()).into();
    }

    /// About how many Java robots a job can keep warm.
    pub(crate) fn warm_robots(&self) -> usize {
        const TYPICAL_BYTES: u64 = 100 << 20;
        usize::try_from(self.memory_per_job / TYPICAL_BYTES).unwrap_or(usize::MAX)
    }

    /// Why each of these cannot run on our Java, if it cannot. With no Java at all, it fails.
    pub(crate) fn java_faults(
        &self,
        contenders: &[&Contender],
    ) -> Result<Vec<Option<String>>, Error> {
        let needs = |contender: &&Contender| {
            let robots = contender.entrant().robots().iter();
            robots
                .filter_map(|robot| match &robot.implementation {
                    Implementation::Java(robot) => Some(robot.java_needed),
                    _ => None,
                })
                .max()
        };
        if contenders.iter().all(|contender| needs(contender).is_none()) {
            return Ok(vec![None; contenders.len()]);
        }
        let java = Java::find(self.host.java.as_deref())?;
        let fault = |it: &&Contender| Some(java.require(it.name(), needs(it)?).err()?.to_string());
        Ok(contenders.iter().map(fault).collect())
    }

    /// Plays what the store lacks, and commits each battle as it ends.
    pub(crate) fn complete(
        &mut self,
        batch: &Batch,
        observer: &mut dyn Observer,
    ) -> Result<(), Error> {
        let missing = self
            .store
            .lacking(batch.planned.iter().map(|battle| batch.key(battle)), self.java_identity())?;
        self.suggest_newer_java(batch, missing.len(), observer);
        observer.begin(batch.stage, missing.len());
        let before = self.played;
        self.workers.play(batch, &missing, |finished| {
            let keyed = finished
                .into_iter()
                .map(|(at, result)| (batch.battle_key(&batch.planned[at]), result));
            self.played += self.store.save(keyed)?;
            observer.advance(self.played - before);
            Ok(())
        })
    }

    /// Says once what a Java with lanes would gain, if there is enough to play for it to matter.
    fn suggest_newer_java(&mut self, batch: &Batch, battles: usize, observer: &mut dyn Observer) {
        const ENOUGH_BATTLES: usize = 100;
        let mut robots = batch.contenders.iter().flat_map(|it| it.entrant().robots());
        if battles >= ENOUGH_BATTLES
            && batch.repeats_lineups
            && !self.has_suggested_java
            && robots.any(|robot| matches!(robot.implementation, Implementation::Java(_)))
            && let Ok(java) = Java::find(self.host.java.as_deref())
            && !LaneProcess::runs_on(&java)
        {
            self.has_suggested_java = true;
            observer.note(&format!(
                "note: this is Java {}, and light robots play up to twice as fast on Java 25; name one as the Java to use",
                java.release
            ));
        }
    }

    /// Plays the whole batch without the store, and gives its results in its order.
    pub(crate) fn replay(
        &self,
        batch: &Batch,
        observer: &mut dyn Observer,
    ) -> Result<Vec<BattleResult>, Error> {
        observer.begin(batch.stage, batch.planned.len());
        let mut results = BTreeMap::new();
        self.workers.play(batch, &Vec::from_iter(0..batch.planned.len()), |finished| {
            results.extend(finished);
            observer.advance(results.len());
            Ok(())
        })?;
        Ok(results.into_values().collect())
    }

    /// Completes the batch, and gives its results in its order.
    pub(crate) fn results(
        &mut self,
        batch: &Batch,
        observer: &mut dyn Observer,
    ) -> Result<Vec<BattleResult>, Error> {
        self.complete(batch, observer)?;
        self.store
            .results(batch.planned.iter().map(|battle| batch.key(battle)), self.java_identity())
    }
}
