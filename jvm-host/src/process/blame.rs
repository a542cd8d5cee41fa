//! Decides whose fault it is when a robot's process does not answer: the robot's, the machine's,
//! or ours.

use std::process::ExitStatus;

use tankard_engine::IncidentKind;
use tankard_java_shim::layout::{
    ABANDONED, MACHINE_LACKS_FILES, MACHINE_LACKS_ROOM, MACHINE_LACKS_THREADS, NO_THREAD,
};

use super::supervisor::MAX_THREADS;
use super::watchdog::{MAX_STOPPED, Overrun, TurnWatchdog};
use super::{RobotProcess, capacity};
use crate::{Error, Failure, hotspot, os};

impl RobotProcess {
    /// Fails if the process has ended, or has taken too long over this turn.
    #[cold]
    pub(super) fn check_health(&self, watchdog: &mut TurnWatchdog) -> Result<(), Failure> {
        let mut supervised = self.child.lock();
        if let Ok(Some(status)) = supervised.child.try_wait() {
            supervised.allowance = None;
            return Err(supervised.failure.take().unwrap_or_else(|| self.explain_exit(status)));
        }
        let pid = supervised.child.id();
        drop(supervised);
        match self.time_limits.and_then(|limits| watchdog.check(pid, limits)) {
            None => Ok(()),
            Some(Overrun::Slow(complaint)) => Err(self.blame(IncidentKind::Timeout, complaint)),
            Some(Overrun::Stopped) => Err(self.blame_machine(format!(
                "its process was stopped from outside for {} s; stop and continue tankard along \
                 with its robots",
                MAX_STOPPED.as_secs()
            ))),
        }
    }

    /// The failure that an exit stands for, judged by its status and the end of the log.
    fn explain_exit(&self, status: ExitStatus) -> Failure {
        if os::was_ended_from_outside(status) {
            return Failure::Killed;
        }
        let log = self.end_of_log();
        let last_line = log.lines().last().unwrap_or_default();
        let shortage = |cause, remedy| self.blame_machine(format!("{cause}; {remedy}"));
        match status.code().filter(|_| self.is_jvm) {
            Some(MACHINE_LACKS_ROOM) => return shortage(last_line, os::REMEDIES.more_room),
            Some(MACHINE_LACKS_FILES) => return shortage(last_line, os::REMEDIES.more_files),
            Some(NO_THREAD) if capacity::has_room_for_threads(2 * MAX_THREADS) => {
                return self
                    .blame(IncidentKind::OverLimit, "it left no room for another thread".into());
            }
            Some(NO_THREAD | MACHINE_LACKS_THREADS) => {
                return shortage("no thread could be started", os::REMEDIES.more_threads);
            }
            _ => {}
        }
        // A robot could print the JVM's words itself, so the machine is asked too.
        if hotspot::says_heap_could_not_grow(&log)
            && !self.max_memory_bytes.is_some_and(capacity::has_room_in_memory)
        {
            return self.blame_machine(format!(
                "its heap could not grow; free some memory, {}, or lower the heap size or the \
                 number of jobs",
                os::REMEDIES.more_memory
            ));
        }
        let report = last_line.split_once(' ');
        match report.and_then(|(kind, message)| Some((IncidentKind::named(kind)?, message))) {
            Some((kind, message)) if status.code() == Some(ABANDONED) && kind.disables() => {
                self.blame(kind, message.to_owned())
            }
            _ => {
                let log = log.split_whitespace().collect::<Vec<_>>().join(" ");
                self.blame(
                    IncidentKind::Crash,
                    format!("its process ended ({status}) {log}").trim_end().to_owned(),
                )
            }
        }
    }

    fn blame_machine(&self, trouble: String) -> Failure {
        Failure::Ours(Error::Machine { robot: self.name.clone(), trouble })
    }

    /// Blames the robot, unless none of its code can have run yet.
    fn blame(&self, kind: IncidentKind, cause: String) -> Failure {
        if self.mailbox.has_started() {
            Failure::Robot(kind, cause)
        } else {
            Failure::Ours(Error::Start { robot: self.name.clone(), cause })
        }
    }
}
