//! A robot's process, from the engine's side.

mod blame;
mod capacity;
mod launch;
mod supervisor;
mod watchdog;

use std::fs::File;
use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use capacity::LIVE_PROCESSES;
pub use capacity::is_crowded;
pub use launch::{Launch, LaunchTarget};
use supervisor::ChildHandle;
use watchdog::{CHECK_INTERVAL, TurnWatchdog};

use crate::mailbox::{EngineEnd, Received};
use crate::options::TimeLimits;
use crate::{DataFolder, Error, Failure, Usage, os};

/// A running process that hosts one robot. It is killed when this is dropped, or when this process
/// ends.
pub struct RobotProcess {
    /// The robot's name, for messages.
    name: String,
    child: ChildHandle,
    mailbox: EngineEnd,
    /// The process's standard output and error. A Java robot's console does not go there.
    log: File,
    folder: Arc<DataFolder>,
    /// A copy of the last answer.
    answer: Vec<u8>,
    /// The limits on a turn, or `None` if it may take any time, as under a debugger.
    time_limits: Option<TimeLimits>,
    /// Whether the exit status can be trusted: the shim chooses a JVM's, but a bot chooses its own.
    is_jvm: bool,
    /// The memory that the process is promised, if it is confined.
    max_memory_bytes: Option<u64>,
}

/// A process that ended before it printed the line that was awaited.
pub struct EndedEarly {
    /// The end of what the process printed.
    pub log: String,
}

impl EndedEarly {
    /// The first line of the log, which is where a JVM says why it gave up.
    pub fn cause(&self) -> String {
        self.log.trim().lines().next().unwrap_or_default().to_owned()
    }
}

impl RobotProcess {
    /// Starts the process without waiting for it. Its first answer shows whether it got going.
    pub fn start(
        name: &str,
        launch: &Launch,
        folder: Arc<DataFolder>,
        time_limits: Option<TimeLimits>,
    ) -> Result<RobotProcess, Error> {
        if let Some(confinement) = &launch.confinement {
            os::check_sandbox_support().map_err(Error::NoSandbox)?;
            os::check_limits(confinement)
                .map_err(|trouble| Error::Machine { robot: name.to_owned(), trouble })?;
        }
        let start = || -> io::Result<RobotProcess> {
            let ((mailbox, shared), log) = (EngineEnd::create()?, os::create_log_file()?);
            let mut command = launch.command(name)?;
            command
                .current_dir(folder.parent())
                .stdin(shared)
                .stdout(log.try_clone()?)
                .stderr(log.try_clone()?);
            let child = ChildHandle::spawn(command)?;
            LIVE_PROCESSES.fetch_add(1, Ordering::Relaxed);
            Ok(RobotProcess {
                name: name.to_owned(),
                child,
                mailbox,
                log,
                folder,
                answer: Vec::new(),
                time_limits,
                is_jvm: matches!(launch.target, LaunchTarget::Jvm(_)),
                max_memory_bytes: launch.confinement.as_ref().map(|it| it.max_memory_bytes),
            })
        };
        start().map_err(|error| Error::Start { robot: name.to_owned(), cause: error.to_string() })
    }

    /// Starts audits of the process's threads and data folder, or stops them if given `None`.
    pub fn supervise(&self, allowance: Option<Usage>) {
        self.child.lock().allowance = allowance.map(|allowance| (self.folder.clone(), allowance));
    }

    pub fn is_alive(&self) -> bool {
        matches!(self.child.lock().child.try_wait(), Ok(None))
    }

    /// The bytes of memory that the process shares with no other.
    pub fn private_memory(&self) -> u64 {
        os::private_memory(self.child.lock().child.id()).unwrap_or(0)
    }

    /// Sends a message without waiting for the answer.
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
                Received::Message => return Ok(&self.answer),
                Received::Oversized => {
                    return Err(Failure::bad_answer("a message longer than its mailbox"));
                }
                Received::Nothing => self.check_health(&mut watchdog)?,
            }
        }
    }

    /// The last answer that was received.
    #[inline]
    pub fn answer(&self) -> &[u8] {
        &self.answer
    }

    /// Waits for the process to print a line with this start, and returns the rest of the line.
    pub fn await_line(&self, start: &str) -> Result<String, EndedEarly> {
        loop {
            let (alive, log) = (self.is_alive(), self.end_of_log());
            match log.split_once(start).and_then(|(_, rest)| rest.split_once('\n')) {
                Some((rest, _)) => return Ok(rest.to_owned()),
                None if alive => std::thread::sleep(CHECK_INTERVAL),
                None => return Err(EndedEarly { log }),
            }
        }
    }

    /// The CPU time that the robot says its last answer took.
    pub fn cpu_nanos(&self) -> u64 {
        self.mailbox.cpu_nanos()
    }

    /// The file that the process prints to.
    #[cfg(feature = "testing")]
    pub fn log(&self) -> &File {
        &self.log
    }

    /// The last 2 KB that the process has printed.
    fn end_of_log(&self) -> String {
        let mut tail = [0; 2048];
        let from = self.log.metadata().map_or(0, |it| it.len().saturating_sub(tail.len() as u64));
        let len = os::read_at(&self.log, &mut tail, from).unwrap_or(0);
        String::from_utf8_lossy(&tail[..len]).into_owned()
    }
}

impl Drop for RobotProcess {
    fn drop(&mut self) {
        let mut supervised = self.child.lock();
        supervised.allowance = None;
        supervised.child.kill().and_then(|()| supervised.child.wait()).ok();
        LIVE_PROCESSES.fetch_sub(1, Ordering::Relaxed);
    }
}
