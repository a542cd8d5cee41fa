//! The thread that starts robots' processes, and audits the limits that the sandbox cannot enforce.
//!
//! A system may kill a child when the thread that started it ends, so this thread never ends.

use std::io;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::thread;
use std::time::{Duration, Instant};

use tankard_engine::IncidentKind;

use crate::{DataFolder, Failure, Usage, os};

/// The time between audits, for which a robot can be over its limits unnoticed.
const AUDIT_INTERVAL: Duration = Duration::from_millis(25);
/// The most threads that a robot's process may have, with the JVM's own twenty or so.
pub(super) const MAX_THREADS: u32 = 100;

/// A child process, as its owner and the supervisor's thread both see it.
pub struct SupervisedChild {
    pub child: Child,
    /// The data folder to audit and the most that it may hold, or `None` between battles.
    pub allowance: Option<(Arc<DataFolder>, Usage)>,
    /// Why an audit killed the process, if one did.
    pub failure: Option<Failure>,
}

/// The owner's handle to a [`SupervisedChild`]. Audits stop when the last is dropped.
#[derive(Clone)]
pub struct ChildHandle(Arc<Mutex<SupervisedChild>>);

/// A command for the supervisor to run, and where to send the outcome.
type Request = (Command, Sender<io::Result<ChildHandle>>);

/// The channel to the supervisor's thread, once that has been started.
static REQUESTS: Mutex<Option<Sender<Request>>> = Mutex::new(None);

/// The supervisor's loop, which starts processes on request and audits them in between.
fn supervise(requests: Receiver<Request>) {
    let mut children: Vec<Weak<Mutex<SupervisedChild>>> = Vec::new();
    let mut audited = Instant::now();
    loop {
        let wait = if children.is_empty() { Duration::MAX } else { AUDIT_INTERVAL };
        match requests.recv_timeout(wait) {
            Ok((mut command, answer)) => {
                let started = command.spawn().map(|child| {
                    Arc::new(Mutex::new(SupervisedChild { child, allowance: None, failure: None }))
                });
                children.extend(started.iter().map(Arc::downgrade));
                answer.send(started.map(ChildHandle)).ok();
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if audited.elapsed() >= AUDIT_INTERVAL {
            children.retain(|child| {
                child.upgrade().map(|child| ChildHandle(child).lock().audit()).is_some()
            });
            audited = Instant::now();
        }
    }
}

impl ChildHandle {
    /// Has the supervisor run a command, and starts the supervisor first if need be.
    pub fn spawn(command: Command) -> io::Result<ChildHandle> {
        let (answer, started) = mpsc::channel();
        let mut supervisor = REQUESTS.lock().expect("nothing panics while holding it");
        let requests = match &mut *supervisor {
            Some(requests) => requests,
            vacant => {
                let (sender, requests) = mpsc::channel();
                thread::Builder::new().spawn(|| supervise(requests))?;
                vacant.insert(sender)
            }
        };
        requests.send((command, answer)).expect("the supervisor never ends");
        started.recv().expect("the supervisor answers every request")
    }

    pub fn lock(&self) -> MutexGuard<'_, SupervisedChild> {
        self.0.lock().expect("nothing panics while holding it")
    }
}

impl SupervisedChild {
    /// Kills the process if it is over a limit, or if its data folder's disk is full.
    fn audit(&mut self) {
        let Some((folder, allowance)) = &self.allowance else { return };
        let offence = |what: String| Failure::Robot(IncidentKind::OverLimit, what);
        // What cannot be measured now is measured at the next audit, and when the battle ends.
        self.failure = Some(if folder.exceeds(*allowance).unwrap_or(false) {
            offence("it wrote more to its data folder than its quota allows".to_owned())
        } else if os::usage(self.child.id()).is_some_and(|it| it.threads > MAX_THREADS) {
            offence(format!("its process had over {MAX_THREADS} threads"))
        } else if let Err(error) = folder.check_room() {
            Failure::Ours(error)
        } else {
            return;
        });
        self.allowance = None;
        self.child.kill().ok();
    }
}
