//! Holds one turn of a robot's process to its time limits.

use std::time::Duration;

use super::proc::{self, Activity};
use crate::options::TimeLimits;

pub(super) const CHECK_INTERVAL: Duration = Duration::from_millis(50);
/// How long a process that was stopped from outside is waited for, while we ourselves run.
pub(super) const MAX_STOPPED: Duration = Duration::from_secs(60);

/// Time is added up by checks, so none passes while this process is itself suspended.
#[derive(Default)]
pub(super) struct TurnWatchdog {
    cpu_at_first_check: Option<Duration>,
    blocked: Duration,
    stopped: Duration,
}

pub(super) enum Overrun {
    /// What the robot did.
    Slow(String),
    Stopped,
}

impl TurnWatchdog {
    /// Call it after each [`CHECK_INTERVAL`] without an answer. What cannot be read does not count.
    pub fn check(&mut self, pid: u32, limits: TimeLimits) -> Option<Overrun> {
        match proc::activity(pid)? {
            Activity::Busy => {}
            Activity::Blocked => self.blocked += CHECK_INTERVAL,
            Activity::Stopped => self.stopped += CHECK_INTERVAL,
        }
        let cpu_time = proc::stat(pid)?.cpu_time;
        let used = cpu_time.saturating_sub(*self.cpu_at_first_check.get_or_insert(cpu_time));
        let (blocked, cpu) = (limits.blocked.as_secs(), limits.cpu.as_secs());
        if self.blocked > limits.blocked {
            Some(Overrun::Slow(format!("it was blocked for over {blocked} s in one turn")))
        } else if used > limits.cpu {
            Some(Overrun::Slow(format!("it used over {cpu} s of CPU time in one turn")))
        } else {
            (self.stopped > MAX_STOPPED).then_some(Overrun::Stopped)
        }
    }
}
