//! The place where battles are played, which keeps robots warm between them.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use tankard_jvm_host::{HostOptions, Java};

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
    /// The idle slots, each with the memory that it holds. The longest unused comes first.
    idle: Mutex<VecDeque<(RobotSlot, u64)>>,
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
            idle: Mutex::default(),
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
        let play = |arena: &Arena| Match::new(arena, entrants, settings)?.finish_undisturbed();
        match play(self) {
            Ok(result) if result.repeatable => return Ok(result),
            Err(error) if error.is_bad_input() => return Err(error),
            Ok(_) => {}
            // Idle robots may hold what the machine was short of.
            Err(_) => self.idle().clear(),
        }
        play(&Arena::new(self.options().clone()))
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

    /// The idle slot that this class used last, or else a new one.
    pub(crate) fn take_slot(&self, class_name: &str) -> Result<RobotSlot, Error> {
        let mut idle = self.idle();
        match idle
            .iter()
            .rposition(|(slot, _)| slot.class_name == class_name)
            .and_then(|at| idle.remove(at))
        {
            Some((slot, _)) => Ok(slot),
            None => RobotSlot::new(class_name),
        }
    }

    /// Keeps a slot for a later battle, and drops the oldest if there are then too many.
    pub(crate) fn return_slot(&self, slot: RobotSlot) {
        let memory = slot.memory();
        let mut idle = self.idle();
        idle.push_back((slot, memory));
        while idle.len() > MAX_IDLE_SLOTS
            || idle.iter().map(|(_, memory)| memory).sum::<u64>() > self.0.memory_budget
            || !idle.is_empty() && tankard_jvm_host::is_crowded()
        {
            idle.pop_front();
        }
    }

    fn idle(&self) -> MutexGuard<'_, VecDeque<(RobotSlot, u64)>> {
        self.0.idle.lock().expect("nothing panics while holding it")
    }
}
