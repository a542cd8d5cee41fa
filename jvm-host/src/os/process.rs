//! A robot's process, from the engine's side.

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tankard_engine::IncidentKind;
use tankard_java_shim::layout::{ABANDONED, MACHINE_FAILED, MORE_THREADS, NO_THREAD};

use super::mailbox::{Arrival, EngineEnd, memory_file};
use super::supervisor::{MAX_THREADS, Supervised};
use super::syscalls::OUTSIDE_SIGNALS;
use super::watchdog::{CHECK_INTERVAL, MAX_STOPPED, Overrun, TurnWatchdog};
use super::{Launch, Program, limits, proc, sandbox};
use crate::options::TimeLimits;
use crate::{DataFolder, Error, Failure, Usage};

static LIVE_PROCESSES: AtomicU64 = AtomicU64::new(0);

/// Whether robots' processes are so many that the limits on files or processes are coming near.
pub fn is_crowded() -> bool {
    LIVE_PROCESSES.load(Ordering::Relaxed) > limits::max_robot_processes()
}

/// It is killed when this is dropped, and when its parent ends.
pub struct RobotProcess {
    name: String,
    process: Supervised,
    mailbox: EngineEnd,
    /// Its standard output and error, which robots' consoles do not go through.
    log: File,
    folder: Arc<DataFolder>,
    answer: Vec<u8>,
    /// None if it may take as long as it likes, as under a debugger.
    time_limits: Option<TimeLimits>,
    /// Whether it runs the shim, which alone chooses its exit status. A bot could give any.
    is_jvm: bool,
    /// The memory that it is promised, if it is confined.
    max_memory_bytes: Option<u64>,
}

impl RobotProcess {
    /// Returns at once. Its first answer shows whether it got going.
    pub fn start(
        name: &str,
        launch: &Launch,
        folder: Arc<DataFolder>,
        time_limits: Option<TimeLimits>,
    ) -> Result<RobotProcess, Error> {
        if let Some(confinement) = &launch.confinement {
            sandbox::check_support().map_err(Error::NoSandbox)?;
            confinement
                .check_limits()
                .map_err(|trouble| Error::Machine { robot: name.to_owned(), trouble })?;
        }
        let start = || -> io::Result<RobotProcess> {
            let ((mailbox, shared), log) = (EngineEnd::create()?, memory_file()?);
            let mut command = launch.command(name)?;
            command
                .current_dir(folder.parent())
                .stdin(shared)
                .stdout(log.try_clone()?)
                .stderr(log.try_clone()?);
            let process = Supervised::spawn(command)?;
            LIVE_PROCESSES.fetch_add(1, Ordering::Relaxed);
            Ok(RobotProcess {
                name: name.to_owned(),
                process,
                mailbox,
                log,
                folder,
                answer: Vec::new(),
                time_limits,
                is_jvm: matches!(launch.program, Program::Jvm(_)),
                max_memory_bytes: launch.confinement.as_ref().map(|it| it.max_memory_bytes),
            })
        };
        start().map_err(|error| Error::Start { robot: name.to_owned(), cause: error.to_string() })
    }

    /// Has its data folder and its threads watched, or with none, leaves it in peace between battles.
    pub fn supervise(&self, allowance: Option<Usage>) {
        self.process.ward().limits = allowance.map(|allowance| (self.folder.clone(), allowance));
    }

    pub fn is_alive(&self) -> bool {
        matches!(self.process.ward().child.try_wait(), Ok(None))
    }

    pub fn private_memory(&self) -> u64 {
        proc::private_memory(self.process.ward().child.id())
    }

    #[inline]
    pub fn post(&self, message: &[u8], measure_cpu: bool) {
        self.mailbox.post(message, measure_cpu);
    }

    /// Waits for the answer to the last message.
    #[inline]
    pub fn receive(&mut self) -> Result<&[u8], Failure> {
        let mut watchdog = TurnWatchdog::default();
        loop {
            match self.mailbox.receive(&mut self.answer, CHECK_INTERVAL) {
                Arrival::Message => return Ok(&self.answer),
                Arrival::Oversized => {
                    return Err(Failure::bad_answer("a message longer than its mailbox"));
                }
                Arrival::Nothing => self.check_health(&mut watchdog)?,
            }
        }
    }

    /// Waits for it to print a line with this start, and returns the rest, or all that it printed if it ends.
    pub fn await_line(&self, start: &str) -> Result<String, String> {
        loop {
            let (alive, log) = (self.is_alive(), self.end_of_log());
            match log.split_once(start).and_then(|(_, rest)| rest.split_once('\n')) {
                Some((rest, _)) => return Ok(rest.to_owned()),
                None if alive => std::thread::sleep(CHECK_INTERVAL),
                None => return Err(log.trim().lines().next().unwrap_or_default().to_owned()),
            }
        }
    }

    pub fn cpu_nanos(&self) -> u64 {
        self.mailbox.cpu_nanos()
    }

    #[cold]
    fn check_health(&self, watchdog: &mut TurnWatchdog) -> Result<(), Failure> {
        let mut ward = self.process.ward();
        if let Ok(Some(status)) = ward.child.try_wait() {
            ward.limits = None;
            return Err(ward.failure.take().unwrap_or_else(|| self.explain_exit(status)));
        }
        let pid = ward.child.id();
        drop(ward);
        match self.time_limits.and_then(|limits| watchdog.check(pid, limits)) {
            None => Ok(()),
            Some(Overrun::Slow(complaint)) => Err(self.blame(IncidentKind::Timeout, complaint)),
            Some(Overrun::Stopped) => Err(self.blame_machine(format!(
                "its process was stopped from outside for {} s; stop and continue tankard along with its robots",
                MAX_STOPPED.as_secs()
            ))),
        }
    }

    fn explain_exit(&self, status: ExitStatus) -> Failure {
        if status.signal().is_some_and(|signal| OUTSIDE_SIGNALS.contains(&signal)) {
            return Failure::Killed;
        }
        let log = self.end_of_log();
        let last_line = log.lines().last().unwrap_or_default();
        match status.code().filter(|_| self.is_jvm) {
            Some(MACHINE_FAILED) => return self.blame_machine(last_line.to_owned()),
            Some(NO_THREAD) if limits::has_room_for_threads(2 * MAX_THREADS) => {
                return self
                    .blame(IncidentKind::OverLimit, "it left no room for another thread".into());
            }
            Some(NO_THREAD) => {
                return self.blame_machine(format!("no thread could be started; {MORE_THREADS}"));
            }
            _ => {}
        }
        // A robot could print these words, so the machine is asked too.
        if log.contains("os::commit_memory")
            && !self.max_memory_bytes.is_some_and(limits::has_room_in_memory)
        {
            return self.blame_machine("its heap could not grow; free some memory, raise `ulimit -d`, or lower the heap size or the number of jobs".into());
        }
        let last_words = last_line.split_once(' ');
        match last_words.and_then(|(kind, message)| Some((IncidentKind::named(kind)?, message))) {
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

    /// Until robot code can have run, any failure is ours.
    fn blame(&self, kind: IncidentKind, cause: String) -> Failure {
        if self.mailbox.has_started() {
            Failure::Robot(kind, cause)
        } else {
            Failure::Ours(Error::Start { robot: self.name.clone(), cause })
        }
    }

    fn end_of_log(&self) -> String {
        let mut tail = [0; 2048];
        let from =
            self.log.metadata().map_or(0, |facts| facts.len().saturating_sub(tail.len() as u64));
        let len = self.log.read_at(&mut tail, from).unwrap_or(0);
        String::from_utf8_lossy(&tail[..len]).into_owned()
    }
}

impl Drop for RobotProcess {
    fn drop(&mut self) {
        let mut ward = self.process.ward();
        ward.limits = None;
        ward.child.kill().and_then(|()| ward.child.wait()).ok();
        LIVE_PROCESSES.fetch_sub(1, Ordering::Relaxed);
    }
}
