//! The place where battles are played, which keeps robots warm between them.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use tankard_jvm_host::{HostOptions, Java, LaneProcess};
use tankard_robot_jar::JavaRobot;

use crate::lanes::{CodeKey, key_of};
use crate::slot::RobotSlot;
use crate::{BattleResult, Entrant, Error, Match, Settings};

/// Plays battles, and keeps Java robots warm between them.
///
/// Clones share their robots. The processes end when the last clone is dropped.
#[derive(Clone)]
pub struct Arena(Arc<Shared>);

struct Shared {
    options: HostOptions,
    /// Looked for only when a Java robot enters.
    java: OnceLock<Java>,
    memory_budget: u64,
    /// The part of that budget which processes with open lanes are using.
    memory_in_lanes: AtomicU64,
    /// The idle slots, each with the memory that it holds. The longest unused comes first.
    idle: Mutex<VecDeque<(RobotSlot, u64)>>,
    /// Whether each robot that has been looked into can play in lanes.
    fit_for_lanes: Mutex<HashMap<CodeKey, bool>>,
}

/// The most slots that are kept, since each holds a folder and a file descriptor.
const MAX_IDLE_SLOTS: usize = 128;

impl Default for Arena {
    fn default() -> Arena {
        Arena::new(HostOptions::default())
    }
}

impl Arena {
    /// An arena whose idle robots may hold a quarter of the machine's memory.
    pub fn new(options: HostOptions) -> Arena {
        Arena::with_memory_budget(options, tankard_jvm_host::total_memory() / 4)
    }

    /// An arena whose idle robots may hold this many bytes.
    ///
    /// Idle robots are ended, the longest unused first, when they hold more, or when the limits on
    /// files and processes come near.
    pub fn with_memory_budget(options: HostOptions, memory_budget: u64) -> Arena {
        Arena(Arc::new(Shared {
            options,
            java: OnceLock::new(),
            memory_budget,
            memory_in_lanes: AtomicU64::new(0),
            idle: Mutex::default(),
            fit_for_lanes: Mutex::default(),
        }))
    }

    /// Plays one battle to its end.
    pub fn play(&self, entrants: &[Entrant], settings: &Settings) -> Result<BattleResult, Error> {
        Match::new(self, entrants, settings)?.finish()
    }

    /// Plays a battle whose result is to be kept. One that may not repeat, or that the machine
    /// broke off, is played again on fresh processes, and the second outcome stands.
    pub fn play_to_keep(
        &self,
        entrants: &[Entrant],
        settings: &Settings,
    ) -> Result<BattleResult, Error> {
        self.confirm(self.play_undisturbed(entrants, settings), entrants, settings)
    }

    fn play_undisturbed(
        &self,
        entrants: &[Entrant],
        settings: &Settings,
    ) -> Result<BattleResult, Error> {
        Match::new(self, entrants, settings)?.finish_undisturbed()
    }

    /// The outcome to keep, given that of a battle's first playing.
    pub(crate) fn confirm(
        &self,
        first: Result<BattleResult, Error>,
        entrants: &[Entrant],
        settings: &Settings,
    ) -> Result<BattleResult, Error> {
        match first {
            Ok(result) if result.repeatable => return Ok(result),
            Err(error) if error.is_bad_input() => return Err(error),
            Ok(_) => {}
            // Idle robots may hold what the machine was short of.
            Err(_) => self.idle().clear(),
        }
        Arena::new(self.options().clone()).play_undisturbed(entrants, settings)
    }

    pub(crate) fn memory_budget(&self) -> u64 {
        self.0.memory_budget
    }

    /// Whether a robot can share its process among battles, on this Java.
    pub(crate) fn can_use_lanes(&self, robot: &JavaRobot) -> Result<bool, Error> {
        if !LaneProcess::runs_on(self.java()?) {
            return Ok(false);
        }
        Ok(match self.fit_for_lanes().entry(key_of(robot)) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                *new.insert(LaneProcess::obstacle(self.options(), robot)?.is_none())
            }
        })
    }

    /// Has a robot whose shared process failed play alone from now on.
    pub(crate) fn keep_out_of_lanes(&self, robot: CodeKey) {
        self.fit_for_lanes().insert(robot, false);
    }

    fn fit_for_lanes(&self) -> MutexGuard<'_, HashMap<CodeKey, bool>> {
        self.0.fit_for_lanes.lock().expect("nothing panics while holding it")
    }

    /// How its robots' processes are run.
    pub fn options(&self) -> &HostOptions {
        &self.0.options
    }

    pub(crate) fn java(&self) -> Result<&Java, Error> {
        if let Some(java) = self.0.java.get() {
            return Ok(java);
        }
        let found = Java::find(self.0.options.java.as_deref())?;
        Ok(self.0.java.get_or_init(|| found))
    }

    /// The idle slot of this class that was used last, among the preferred if there are any, or
    /// else a new one.
    pub(crate) fn take_slot(
        &self,
        class_name: &str,
        is_preferred: impl Fn(&RobotSlot) -> bool,
    ) -> Result<RobotSlot, Error> {
        let mut idle = self.idle();
        let own = (0..idle.len()).filter(|&at| idle[at].0.class_name == class_name);
        match own.max_by_key(|&at| is_preferred(&idle[at].0)).and_then(|at| idle.remove(at)) {
            Some((slot, _)) => Ok(slot),
            None => RobotSlot::new(class_name),
        }
    }

    /// Keeps a slot for a later battle, and drops the oldest if there are then too many.
    pub(crate) fn return_slot(&self, slot: RobotSlot) {
        let memory = slot.memory();
        self.idle().push_back((slot, memory));
        self.drop_oldest_slots();
    }

    /// Keeps this many bytes of the budget for processes that are playing in lanes.
    pub(crate) fn leave_room_for(&self, bytes: u64) {
        self.0.memory_in_lanes.store(bytes, Ordering::Relaxed);
        self.drop_oldest_slots();
    }

    fn drop_oldest_slots(&self) {
        let in_lanes = self.0.memory_in_lanes.load(Ordering::Relaxed);
        let (mut idle, budget) = (self.idle(), self.0.memory_budget.saturating_sub(in_lanes));
        while idle.len() > MAX_IDLE_SLOTS
            || idle.iter().map(|(_, memory)| memory).sum::<u64>() > budget
            || !idle.is_empty() && tankard_jvm_host::is_crowded()
        {
            idle.pop_front();
        }
    }

    fn idle(&self) -> MutexGuard<'_, VecDeque<(RobotSlot, u64)>> {
        self.0.idle.lock().expect("nothing panics while holding it")
    }
}
