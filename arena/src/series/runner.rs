//! Plays the battles that the store lacks, one on each core.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::OnceLock;
use std::thread;

use tankard_engine::Rules;
use tankard_jvm_host::{Java, total_memory};

use super::Contender;
use super::crew::{Crew, Executor};
use crate::store::{Conditions, Key, Meeting};
use crate::{Arena, BattleResult, Entrant, Error, HostOptions, Program, Settings, Store};

#[derive(Clone, Debug, Default)]
pub struct RunnerOptions {
    pub host: HostOptions,
    /// Battles at a time. Without it, one for each core.
    pub jobs: Option<NonZero<usize>>,
    /// The bytes that idle robots may hold in all. Without it, each job has its core's part of a
    /// third of the machine's memory, so that several runs fit side by side.
    pub memory: Option<u64>,
}

/// Told how a series is getting on. `()` takes no notice.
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
pub(crate) struct Card<'a> {
    pub stage: &'a str,
    pub conditions: &'a Conditions,
    pub contenders: &'a [&'a Contender],
    pub fixtures: &'a [Fixture],
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fixture {
    /// Places among the card's contenders, in entry order.
    pub lineup: Vec<usize>,
    pub seed: i64,
    /// One worker plays a group's fixtures, in order, unless another has nothing to do.
    pub group: usize,
}

impl Card<'_> {
    fn meeting(&self, fixture: &Fixture) -> Meeting<'_> {
        let robots = fixture.lineup.iter().map(|&place| self.contenders[place]);
        let robots = robots.map(|robot| (robot.name(), robot.content())).collect();
        Meeting { conditions: self.conditions, robots, seed: fixture.seed }
    }

    pub fn key(&self, fixture: &Fixture) -> Key {
        self.meeting(fixture).key()
    }
}

/// Plays the battles that its store lacks, on all cores.
///
/// Its robots stay warm from one series to the next, until it is dropped.
pub struct Runner {
    store: Store,
    crew: Crew,
    host: HostOptions,
    memory_per_job: u64,
    played: usize,
    java_identity: OnceLock<Option<String>>,
}

impl Runner {
    pub fn new(store: Store, options: RunnerOptions) -> Runner {
        let host = options.host.clone();
        Runner::with_executors(store, options, |memory| {
            let arena = Arena::with_memory_budget(host.clone(), memory);
            Box::new(move |entrants, settings| arena.play_to_keep(entrants, settings))
        })
    }

    /// Has this function play the battles, such as to simulate them. Its results are stored as real ones.
    pub fn with_player(
        store: Store,
        options: RunnerOptions,
        play: impl Fn(&[Entrant], &Settings) -> Result<BattleResult, Error>
        + Clone
        + Send
        + Sync
        + 'static,
    ) -> Runner {
        Runner::with_executors(store, options, |_| Box::new(play.clone()))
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
        let crew = Crew::new((0..jobs).map(|_| executor(memory_per_job)).collect());
        Runner {
            store,
            crew,
            host: options.host,
            memory_per_job,
            played: 0,
            java_identity: OnceLock::new(),
        }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// How many battles it has played, as opposed to found in the store.
    pub fn played(&self) -> usize {
        self.played
    }

    /// Those of its battles under these rules.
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
            let members = contender.entrant().members().iter();
            members
                .filter_map(|member| match &member.program {
                    Program::Java(robot) => Some(robot.java_needed),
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
        card: &Card,
        observer: &mut dyn Observer,
    ) -> Result<(), Error> {
        let missing = self
            .store
            .lacking(card.fixtures.iter().map(|fixture| card.key(fixture)), self.java_identity())?;
        observer.begin(card.stage, missing.len());
        let before = self.played;
        self.crew.play(card, &missing, |finished| {
            let meetings =
                finished.into_iter().map(|(at, result)| (card.meeting(&card.fixtures[at]), result));
            self.played += self.store.save(meetings)?;
            observer.advance(self.played - before);
            Ok(())
        })
    }

    /// Plays the whole card without the store, and gives its results in its order.
    pub(crate) fn replay(
        &self,
        card: &Card,
        observer: &mut dyn Observer,
    ) -> Result<Vec<BattleResult>, Error> {
        observer.begin(card.stage, card.fixtures.len());
        let mut results = BTreeMap::new();
        self.crew.play(card, &Vec::from_iter(0..card.fixtures.len()), |finished| {
            results.extend(finished);
            observer.advance(results.len());
            Ok(())
        })?;
        Ok(results.into_values().collect())
    }

    /// Completes the card, and gives its results in its order.
    pub(crate) fn results(
        &mut self,
        card: &Card,
        observer: &mut dyn Observer,
    ) -> Result<Vec<BattleResult>, Error> {
        self.complete(card, observer)?;
        self.store
            .results(card.fixtures.iter().map(|fixture| card.key(fixture)), self.java_identity())
    }
}
