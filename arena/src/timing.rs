//! The time that robots take, and whether slow ones skip turns.

use std::hint::black_box;
use std::time::Duration;

use tankard_engine::JavaRandom;
use tankard_jvm_host::thread_cpu_nanos;

use crate::CpuTime;

/// Whether slow robots skip turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Timing {
    /// The engine waits for every robot, so the battle repeats.
    #[default]
    Lockstep,
    /// A robot skips a turn for each time that it uses up this much CPU time.
    Classic {
        /// The CPU time that one turn may take.
        budget: Duration,
    },
}

impl Timing {
    /// About what classic allows on this machine: the time of 6,250 rounds of its test arithmetic.
    pub fn classic_budget() -> Duration {
        let mut random = JavaRandom::new(0);
        let trial = |_| {
            let start = thread_cpu_nanos();
            for _ in 0..6250 {
                let x = random.next_double();
                let logs: f64 = (0..6).map(|_| black_box(x.atan()).ln()).sum();
                let powers: f64 = (0..62).map(|_| black_box(x).exp()).sum();
                black_box(logs.abs().sqrt().hypot((10.0 * x).cbrt()) / powers);
            }
            Duration::from_nanos(thread_cpu_nanos() - start)
        };
        (0..3).map(trial).min().unwrap_or_default()
    }

    /// Classic allows 300 budgets for starting a round, and 10 for its first turn.
    pub(crate) fn turns_late(self, turn: u32, cpu_nanos: u64) -> u32 {
        let Timing::Classic { budget } = self else { return 0 };
        let allowed = match turn {
            0 => 300,
            1 => 10,
            _ => 1,
        };
        let budgets = u128::from(cpu_nanos).div_ceil(budget.as_nanos().max(1));
        u32::try_from(budgets.saturating_sub(allowed)).unwrap_or(u32::MAX)
    }
}

/// One robot's CPU time so far in a battle.
#[derive(Default)]
pub(crate) struct CpuTally {
    nanos: u64,
    worst_nanos: u64,
    turns: u64,
    last_turn: u32,
    pub skipped_turns: u64,
}

impl CpuTally {
    /// Adds a turn. Turns that the robot slept through since the last count too, at no cost.
    pub fn add(&mut self, turn: u32, nanos: u64) {
        if turn > 1 {
            self.nanos = self.nanos.saturating_add(nanos);
            self.worst_nanos = self.worst_nanos.max(nanos);
            self.turns += u64::from(turn.saturating_sub(self.last_turn.max(1)));
        }
        self.last_turn = turn;
    }

    pub fn report(&self, robot: &str) -> CpuTime {
        CpuTime {
            robot: robot.to_owned(),
            mean_micros: self.nanos as f64 / self.turns.max(1) as f64 / 1e3,
            worst_micros: self.worst_nanos as f64 / 1e3,
            skipped_turns: self.skipped_turns,
        }
    }
}
