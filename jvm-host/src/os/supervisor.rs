//! The thread that starts robot processes and holds them to the limits that the kernel cannot.
//!
//! The kernel kills a child when the *thread* that started it ends, so one that never ends starts them all.

use std::io;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::thread;
use std::time::{Duration, Instant};

use tankard_engine::IncidentKind;

use super::proc;
use crate::{DataFolder, Failure, Usage};

const AUDIT_INTERVAL: Duration = Duration::from_millis(25);
/// The JVM's own threads, about twenty, count too.
pub(super) const MAX_THREADS: u32 = 100;

pub struct Ward {
    pub child: Child,
    /// Set while it is in a battle.
    pub limits: Option<(Arc<DataFolder>, Usage)>,
    /// Why it was killed.
    pub failure: Option<Failure>,
}

#[derive(Clone)]
pub struct Supervised(Arc<Mutex<Ward>>);

type Request = (Command, Sender<io::Result<Supervised>>);

/// The way to the supervisor, once it has been started.
static REQUESTS: Mutex<Option<Sender<Request>>> = Mutex::new(None);

fn supervise(requests: Receiver<Request>) {
    let mut wards: Vec<Weak<Mutex<Ward>>> = Vec::new();
    let mut audited = Instant::now();
    loop {
        let wait = if wards.is_empty() { Duration::MAX } else { AUDIT_INTERVAL };
        match requests.recv_timeout(wait) {
            Ok((mut command, answer)) => {
                let ward =
                    |child| Arc::new(Mutex::new(Ward { child, limits: None, failure: None }));
                let started = command.spawn().map(ward);
                wards.extend(started.iter().map(Arc::downgrade));
                answer.send(started.map(Supervised)).ok();
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if audited.elapsed() >= AUDIT_INTERVAL {
            wards.retain(|ward| {
                ward.upgrade().map(|ward| Supervised(ward).ward().audit()).is_some()
            });
            audited = Instant::now();
        }
    }
}

impl Supervised {
    pub fn spawn(command: Command) -> io::Result<Supervised> {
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

    pub fn ward(&self) -> MutexGuard<'_, Ward> {
        self.0.lock().expect("nothing panics while holding it")
    }
}

impl Ward {
    fn audit(&mut self) {
        let Some((folder, allowance)) = &self.limits else { return };
        let offence = |what: String| Failure::Robot(IncidentKind::OverLimit, what);
        // What cannot be measured now is measured at the next audit, and when the battle ends.
        self.failure = Some(if folder.exceeds(*allowance).unwrap_or(false) {
            offence("it wrote more to its data folder than its quota allows".to_owned())
        } else if proc::stat(self.child.id()).is_some_and(|it| it.threads > MAX_THREADS) {
            offence(format!("its process had over {MAX_THREADS} threads"))
        } else if let Err(error) = folder.check_room() {
            Failure::Ours(error)
        } else {
            return;
        });
        self.limits = None;
        self.child.kill().ok();
    }
}
