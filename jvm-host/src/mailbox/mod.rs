//! The mailbox: shared memory through which the engine and one robot take turns.
//!
//! It has a channel in each direction, which holds one message. A sender writes the message and
//! raises a counter. The receiver waits for that, awake at first and then asleep.

#[allow(unsafe_code)]
mod endpoint;
mod wait_strategy;

use std::cell::Cell;
use std::io;
use std::process::Stdio;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::time::Duration;

pub use endpoint::CHANNEL_BYTES;
use endpoint::{Channel, Endpoint};

use crate::os::thread_cpu_nanos;

/// The engine's end of a mailbox.
pub struct EngineEnd(Endpoint);

/// The outcome of the engine's wait for an answer.
pub enum Received {
    Message,
    /// The robot claimed to have sent more than a channel holds.
    Oversized,
    /// The time ran out.
    Nothing,
}

impl EngineEnd {
    /// Makes a mailbox, and the standard input through which a robot's process gets the other end.
    pub fn create() -> io::Result<(EngineEnd, Stdio)> {
        Endpoint::for_engine().map(|(endpoint, input)| (EngineEnd(endpoint), input))
    }

    /// Sends a message, and says whether the robot is to measure the CPU time of its answer.
    #[inline]
    pub fn post(&self, message: &[u8], measure_cpu: bool) {
        self.0.header(Channel::ToRobot).flag.store(measure_cpu.into(), Relaxed);
        self.0.post_bytes(message);
        if self.0.shares_a_core() {
            wait_strategy::yield_before_spinning();
        }
    }

    /// Waits for an answer, and copies it into `message`.
    #[inline]
    pub fn receive(&mut self, message: &mut Vec<u8>, timeout: Duration) -> Received {
        match self.0.receive(Some(timeout)) {
            Some(len) if self.0.copy_out(len, message) => Received::Message,
            Some(_) => Received::Oversized,
            None => Received::Nothing,
        }
    }

    /// The CPU time that the robot says its last answer took.
    pub fn cpu_nanos(&self) -> u64 {
        self.0.header(Channel::ToEngine).cpu_nanos.load(Relaxed)
    }

    /// Whether the other process has called [`RobotEnd::announce_start`].
    pub fn has_started(&self) -> bool {
        self.0.header(Channel::ToEngine).flag.load(Acquire) != 0
    }
}

/// The robot's end of a mailbox.
pub struct RobotEnd(Endpoint);

thread_local! {
    /// The thread's CPU time when its turn began. 0 is right for a thread made during the turn.
    static CPU_AT_WAKING: Cell<u64> = const { Cell::new(0) };
}

impl RobotEnd {
    /// Opens the mailbox that this process was given as standard input.
    pub fn from_stdin() -> io::Result<RobotEnd> {
        Endpoint::for_robot().map(RobotEnd)
    }

    /// Tells the engine that start-up is over, after which a crash is the robot's fault.
    pub fn announce_start(&self) {
        self.0.header(Channel::ToEngine).flag.store(1, Release);
    }

    /// The addresses of the incoming and the outgoing message, each of [`CHANNEL_BYTES`].
    pub fn buffers(&self) -> [*mut u8; 2] {
        [self.0.buffer(Channel::ToRobot), self.0.buffer(Channel::ToEngine)]
    }

    /// Sends the first `len` bytes of the outgoing buffer.
    #[inline]
    pub fn post(&self, len: usize) {
        self.note_cpu_time();
        self.0.post(len);
    }

    /// Sends a copy of `message`.
    pub fn post_bytes(&self, message: &[u8]) {
        self.note_cpu_time();
        self.0.post_bytes(message);
    }

    /// Waits for the next message, and copies it into `message`.
    pub fn receive_bytes(&mut self, message: &mut Vec<u8>) {
        let len = self.receive();
        self.0.copy_out(len, message);
    }

    /// Waits until a message is in the incoming buffer, and returns its length.
    #[inline]
    pub fn receive(&mut self) -> usize {
        loop {
            if let Some(len) = self.0.receive(None) {
                if self.is_timed() {
                    CPU_AT_WAKING.set(thread_cpu_nanos());
                }
                return len;
            }
        }
    }

    #[inline]
    fn note_cpu_time(&self) {
        if self.is_timed() {
            let used = thread_cpu_nanos() - CPU_AT_WAKING.get();
            self.0.header(Channel::ToEngine).cpu_nanos.store(used, Relaxed);
        }
    }

    #[inline]
    fn is_timed(&self) -> bool {
        self.0.header(Channel::ToRobot).flag.load(Relaxed) != 0
    }
}
