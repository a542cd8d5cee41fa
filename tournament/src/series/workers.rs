//! The threads that play a series' battles.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, mpsc};
use std::thread;

use tankard_arena::{BattleResult, BattleSource, Error, NumberedBattle, Settings};
use tankard_jvm_host::{allowed_cores, pin_to_core};

use super::queue::Queue;
use super::{Batch, SeriesError};

/// What plays one worker's battles.
pub(super) type Executor = Box<dyn Fn(&mut dyn BattleSource) -> Result<(), Error> + Send + Sync>;

/// How many results may wait to be stored before a worker has to wait too.
const MAX_WAITING_RESULTS: usize = 256;
/// About how many of them are stored together, and so are lost together if the disk is full.
const RESULTS_PER_COMMIT: usize = 16;

/// The workers of a runner, and the queue that they draw battles from.
pub(super) struct WorkerPool {
    /// Each worker's executor, with the core that it keeps to.
    workers: Vec<(Executor, Option<usize>)>,
    queue: Mutex<Queue>,
}

impl WorkerPool {
    pub fn new(executors: Vec<Executor>) -> WorkerPool {
        let jobs = executors.len();
        // A run on some of the cores cannot know which are free, and leaves that to the kernel.
        // Runs on all of them load each alike, and start from different ones in case their jobs run
        // out.
        let cores = allowed_cores();
        let first = std::process::id() as usize;
        let core = |job: usize| {
            jobs.is_multiple_of(cores.len()).then(|| cores[(first + job) % cores.len()])
        };
        let workers = executors.into_iter().zip((0..jobs).map(core)).collect();
        WorkerPool { workers, queue: Mutex::default() }
    }

    /// Plays the chosen battles of a batch, and passes them to `take` as they end: several at once,
    /// if they end faster than they are taken.
    pub fn play(
        &self,
        batch: &Batch,
        chosen: &[usize],
        mut take: impl FnMut(Vec<(usize, BattleResult)>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let queue = || self.queue.lock().expect("nothing panics while holding it");
        queue().assign(chosen.iter().map(|&at| (batch.planned[at].group, at)));
        let failed = &AtomicBool::new(false);
        thread::scope(|scope| {
            let (sender, finished) = mpsc::sync_channel(MAX_WAITING_RESULTS);
            let mut threads = Vec::new();
            for (worker, (executor, core)) in self.workers.iter().enumerate() {
                let next = move || queue().next(worker).filter(|_| !failed.load(Ordering::Relaxed));
                let mut source = WorkerSource { batch, next, results: sender.clone(), failed };
                let work = move || {
                    core.iter().copied().for_each(pin_to_core);
                    executor(&mut source).inspect_err(|_| failed.store(true, Ordering::Relaxed))
                };
                let started = thread::Builder::new().spawn_scoped(scope, work);
                threads.push(started.map_err(SeriesError::Thread)?);
            }
            drop(sender);
            while let Ok(first) = finished.recv() {
                take(
                    [first]
                        .into_iter()
                        .chain(finished.try_iter().take(threads.len().max(RESULTS_PER_COMMIT)))
                        .collect(),
                )?;
            }
            threads.into_iter().try_for_each(|thread| {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        })
    }
}

/// One worker's side of the queue.
struct WorkerSource<'a, F> {
    batch: &'a Batch<'a>,
    /// Gives the place of the worker's next battle in the batch.
    next: F,
    results: mpsc::SyncSender<(usize, BattleResult)>,
    failed: &'a AtomicBool,
}

impl<F: Fn() -> Option<usize>> BattleSource for WorkerSource<'_, F> {
    fn repeats_lineups(&self) -> bool {
        self.batch.repeats_lineups
    }

    fn next(&mut self) -> Option<NumberedBattle> {
        let number = (self.next)()?;
        let (battle, contenders) = (&self.batch.planned[number], self.batch.contenders);
        let entrants = battle.lineup.iter().map(|&place| contenders[place].entrant().clone());
        let rules = self.batch.conditions.rules.clone();
        let settings = Settings { rules, seed: battle.seed, ..Settings::default() };
        Some(NumberedBattle { number, entrants: entrants.collect(), settings })
    }

    fn finished(&mut self, number: usize, result: BattleResult) {
        if self.results.send((number, result)).is_err() {
            self.failed.store(true, Ordering::Relaxed);
        }
    }
}
