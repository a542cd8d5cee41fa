//! The thread that starts robot processes and holds them to the limits that the kernel cannot.
//!
//! The kernel kills a child when the *thread* that started it ends, so one that never ends starts them all.

use std::io;
use std::process::{Child, Command};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, Weak};
use std::thread;
use std::time::{Duration, Instant};

use super::proc;
use crate::{DataFolder, Usage};

const AUDIT_INTERVAL: Duration = Duration::from_millis(25);
/// The JVM's own threads, about twenty, count too.
const MAX_THREADS: u32 = 100;

pub struct Ward {
    pub child: Child,
    /// Set while it is in a battle.
    pub limits: Option<(Arc<DataFolder>, Usage)>,
    /// Why it was killed.
    pub offence: Option<String>,
}

#[derive(Clone)]
pub struct Supervised(Arc<Mutex<Ward>>);

type Request = (Command, Sender<io::Result<Supervised>>);

static REQUESTS: LazyLock<Sender<Request>> = LazyLock::new(|| {
    let (sender, requests) = mpsc::channel::<Request>();
    thread::spawn(move || {
        let mut wards: Vec<Weak<Mutex<Ward>>> = Vec::new();
        let mut audited = Instant::now();
        loop {
            let wait = if wards.is_empty() { Duration::MAX } else { AUDIT_INTERVAL };
            match requests.recv_timeout(wait) {
                Ok((mut command, answer)) => {
                    let started = command.spawn().map(|child| {
                        Arc::new(Mutex::new(Ward { child, limits: None, offence: None }))
                    });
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
    });
    sender
});

impl Supervised {
    pub fn spawn(command: Command) -> io::Result<Supervised> {
        let (answer, started) = mpsc::channel();
        REQUESTS.send((command, answer)).expect("the supervisor never ends");
        started.recv().expect("the supervisor answers every request")
    }

    pub fn ward(&self) -> MutexGuard<'_, Ward> {
        self.0.lock().expect("nothing panics while holding it")
    }
}

impl Ward {
    fn audit(&mut self) {
        let Some((folder, allowance)) = &self.limits else { return };
        self.offence = if folder.exceeds(*allowance) {
            Some("it wrote more to its data folder than its quota allows".to_owned())
        } else if proc::stat(self.child.id()).threads > MAX_THREADS {
            Some(format!("its process had over {MAX_THREADS} threads"))
        } else {
            return;
        };
        self.limits = None;
        self.child.kill().ok();
    }
}
