//! The mailbox's layout, and the steps of sending and receiving that both ends share.

use std::process::Stdio;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicU32, AtomicU64};
use std::time::Duration;
use std::{io, ptr};

use super::wait_strategy::WaitStrategy;
use crate::os::{self, SharedMemory};

/// The longest message, which has room for a full queue of the largest team messages. Pages that
/// are never touched cost nothing.
pub const CHANNEL_BYTES: usize = 12 << 20;

/// The distance between the two channels, with a page for the header.
const CHANNEL_STRIDE: usize = CHANNEL_BYTES + 4096;
const MAILBOX_BYTES: usize = 2 * CHANNEL_STRIDE;

/// One direction of the mailbox. Its value is its offset in the shared memory.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(usize)]
pub enum Channel {
    ToRobot = 0,
    ToEngine = CHANNEL_STRIDE,
}

/// The start of a channel. The message follows at once, so a short one shares its cache line.
#[repr(C)]
pub struct Header {
    /// How many messages have been posted.
    posted: AtomicU32,
    /// Whether the receiver has to be woken.
    receiver_asleep: AtomicU32,
    /// The length of the last message.
    len: AtomicU32,
    /// To the robot, whether to measure CPU time. To the engine, whether start-up is over.
    pub flag: AtomicU32,
    /// To the engine, the CPU time that the last answer took.
    pub cpu_nanos: AtomicU64,
    /// The core that the last message was posted from, where its answer is likely to be read.
    core: AtomicU32,
}

/// Either end of a mailbox. The other process may write anything to the memory at any time, so
/// messages are only ever copied, and never borrowed.
pub struct Endpoint {
    memory: SharedMemory,
    incoming: Channel,
    outgoing: Channel,
    /// How many messages this end has received.
    received: u32,
    wait_strategy: WaitStrategy,
}

impl Endpoint {
    pub fn for_engine() -> io::Result<(Endpoint, Stdio)> {
        let (memory, input) = os::create_shared_memory(MAILBOX_BYTES)?;
        Ok((Endpoint::new(memory, Channel::ToEngine, Channel::ToRobot), input))
    }

    pub fn for_robot() -> io::Result<Endpoint> {
        let memory = os::inherited_shared_memory(MAILBOX_BYTES)?;
        Ok(Endpoint::new(memory, Channel::ToRobot, Channel::ToEngine))
    }

    fn new(memory: SharedMemory, incoming: Channel, outgoing: Channel) -> Endpoint {
        Endpoint { memory, incoming, outgoing, received: 0, wait_strategy: WaitStrategy::new() }
    }

    #[inline]
    pub fn header(&self, channel: Channel) -> &Header {
        // SAFETY: a channel starts on a page of the mapping, which lives as long as `self`. A
        // header holds only atomics, so any bits are valid and the other process may change them.
        unsafe { os::address_of(&self.memory).add(channel as usize).cast().as_ref() }
    }

    /// The address of a channel's message.
    #[inline]
    pub fn buffer(&self, channel: Channel) -> *mut u8 {
        os::address_of(&self.memory).as_ptr().wrapping_add(channel as usize + size_of::<Header>())
    }

    /// Whether the other end last posted from the core that this thread is on.
    #[inline]
    pub fn shares_a_core(&self) -> bool {
        self.header(self.incoming).core.load(Relaxed) == os::current_core()
    }

    /// Sends the first `len` bytes of the outgoing buffer.
    #[inline]
    pub fn post(&self, len: usize) {
        let header = self.header(self.outgoing);
        header.len.store(u32::try_from(len).unwrap_or(u32::MAX), Relaxed);
        header.core.store(os::current_core(), Relaxed);
        header.posted.fetch_add(1, SeqCst);
        if header.receiver_asleep.load(SeqCst) != 0 {
            os::wake_sleeper(&self.memory, &header.posted);
        }
    }

    /// Sends a copy of `message`.
    pub fn post_bytes(&self, message: &[u8]) {
        let (len, buffer) = (message.len(), self.buffer(self.outgoing));
        assert!(len <= CHANNEL_BYTES, "the limits on a turn's messages keep them within a channel");
        // SAFETY: the buffer has room, as just checked, and no Rust value lives in it.
        unsafe { ptr::copy_nonoverlapping(message.as_ptr(), buffer, len) };
        self.post(len);
    }

    /// Waits for the next message and returns its stated length, or `None` if the time runs out.
    #[inline]
    pub fn receive(&mut self, timeout: Option<Duration>) -> Option<usize> {
        let mut wait_strategy = self.wait_strategy;
        let (header, seen) = (self.header(self.incoming), self.received);
        let arrived = || header.posted.load(SeqCst) != seen;
        // A robot cannot know whether others are waiting for its core, so only the engine spins.
        let may_spin = || self.incoming == Channel::ToEngine && !self.shares_a_core();
        if !wait_strategy.wait_awake(arrived, may_spin) {
            header.receiver_asleep.store(1, SeqCst);
            os::sleep_on(&self.memory, &header.posted, seen, timeout);
            header.receiver_asleep.store(0, Relaxed);
        }
        let len = arrived().then(|| header.len.load(Relaxed) as usize);
        self.wait_strategy = wait_strategy;
        self.received = seen.wrapping_add(len.is_some().into());
        len
    }

    /// Copies the incoming message, or returns false if no channel could hold `len` bytes.
    #[inline]
    pub fn copy_out(&self, len: usize, message: &mut Vec<u8>) -> bool {
        if len > CHANNEL_BYTES {
            return false;
        }
        message.clear();
        message.reserve(len);
        // SAFETY: the buffer and the vector each have room for `len` bytes.
        unsafe { ptr::copy_nonoverlapping(self.buffer(self.incoming), message.as_mut_ptr(), len) };
        // SAFETY: that many bytes have just been written.
        unsafe { message.set_len(len) };
        true
    }
}
