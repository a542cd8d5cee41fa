//! A robot's process, from the engine's side.

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::Arc;
use std::time::Duration;

use tankard_engine::IncidentKind;
use tankard_java_shim::layout::ABANDONED;

use super::mailbox::{Arrival, EngineEnd, memory_file};
use super::supervisor::Supervised;
use super::{Launch, proc, sandbox};
use crate::{DataFolder, Error, Failure, Usage};

const CHECK_INTERVAL: Duration = Duration::from_millis(50);
/// Both limits are measured so that load on the machine, or suspending it, does not count.
const MAX_BLOCKED: Duration = Duration::from_secs(2);
const MAX_CPU_TIME: Duration = Duration::from_secs(20);

/// It is killed when this is dropped, and when its parent ends.
pub struct RobotProcess {
    name: String,
    process: Supervised,
    mailbox: EngineEnd,
    /// Its standard output and error, which robots' consoles do not go through.
    log: File,
    folder: Arc<DataFolder>,
    answer: Vec<u8>,
    /// Whether it may take as long as it likes, as under a debugger.
    pub unhurried: bool,
}

impl RobotProcess {
    /// Returns at once. Its first answer shows whether it got going.
    pub fn start(
        name: &str,
        launch: &Launch,
        folder: Arc<DataFolder>,
    ) -> Result<RobotProcess, Error> {
        if launch.confinement.is_some() {
            sandbox::check_support().map_err(Error::NoSandbox)?;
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
            Ok(RobotProcess {
                name: name.to_owned(),
                process,
                mailbox,
                log,
                folder,
                answer: Vec::new(),
                unhurried: false,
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
        let mut vigil = None;
        loop {
            match self.mailbox.receive(&mut self.answer, CHECK_INTERVAL) {
                Arrival::Message => return Ok(&self.answer),
                Arrival::Oversized => {
                    return Err(Failure::bad_answer("a message longer than its mailbox"));
                }
                Arrival::Nothing => self.check_health(&mut vigil)?,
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
                None => return Err(log.lines().next().unwrap_or_default().to_owned()),
            }
        }
    }

    pub fn cpu_nanos(&self) -> u64 {
        self.mailbox.cpu_nanos()
    }

    /// The vigil holds the CPU time at the first check of this turn, and how long it has been blocked.
    #[cold]
    fn check_health(&self, vigil: &mut Option<(Duration, Duration)>) -> Result<(), Failure> {
        let mut ward = self.process.ward();
        if let Ok(Some(status)) = ward.child.try_wait() {
            ward.limits = None;
            return Err(match ward.offence.take() {
                Some(offence) => Failure::Robot(IncidentKind::OverLimit, offence),
                None => self.explain_exit(status),
            });
        }
        let pid = ward.child.id();
        drop(ward);
        if self.unhurried {
            return Ok(());
        }
        let cpu_time = proc::stat(pid).cpu_time;
        let (cpu_at_start, blocked) = vigil.get_or_insert((cpu_time, Duration::ZERO));
        if !proc::has_busy_thread(pid) {
            *blocked += CHECK_INTERVAL;
        }
        let complaint = if *blocked > MAX_BLOCKED {
            format!("it was blocked for over {} s in one turn", MAX_BLOCKED.as_secs())
        } else if cpu_time > *cpu_at_start + MAX_CPU_TIME {
            format!("it used over {} s of CPU time in one turn", MAX_CPU_TIME.as_secs())
        } else {
            return Ok(());
        };
        Err(self.blame(IncidentKind::Timeout, complaint))
    }

    fn explain_exit(&self, status: ExitStatus) -> Failure {
        let log = self.end_of_log();
        if status.signal() == Some(libc::SIGKILL) {
            return Failure::Robot(IncidentKind::Crash, "its process was killed".to_owned());
        }
        let last_words = log.lines().last().and_then(|line| line.split_once(' '));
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
    }
}
