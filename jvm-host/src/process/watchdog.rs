//! Holds one turn of a robot's process to its time limits.

use std::time::Duration;

use crate::options::TimeLimits;
use crate::os::{self, Activity};

/// How long to wait for an answer between checks on the process.
pub(super) const CHECK_INTERVAL: Duration = Duration::from_millis(50);
/// How long to wait for a process that was stopped from outside while this one runs.
pub(super) const MAX_STOPPED: Duration = Duration::from_secs(60);

/// The time that one turn has taken so far. It is added up check by check, so none passes while
/// this process is itself suspended.
#[derive(Default)]
pub(super) struct TurnWatchdog {
    cpu_at_first_check: Option<Duration>,
    blocked: Duration,
    stopped: Duration,
}

/// The way in which a turn took too long.
pub(super) enum Overrun {
    /// The robot went over a time limit, which the text names.
    Slow(String),
    /// The process was stopped from outside for more than [`MAX_STOPPED`].
    Stopped,
}

impl TurnWatchdog {
    /// Counts one [`CHECK_INTERVAL`] without an answer, and returns the limit that has been passed,
    /// if any. An interval does not count if the system cannot say what the process is doing.
    pub fn check(&mut self, pid: u32, limits: TimeLimits) -> Option<Overrun> {
        match os::activity(pid)? {
            Activity::Busy => {}
            Activity::Blocked => self.blocked += CHECK_INTERVAL,
            Activity::Stopped => self.stopped += CHECK_INTERVAL,
        }
        let cpu_time = os::usage(pid)?.cpu_time;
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
