//! Shared memory through which the engine and one robot take turns.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, FromRawFd};
use std::ptr::{self, NonNull};
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::*};
use std::time::Duration;

use super::checked;
use super::cores::current_core;
use super::patience::{Patience, owe_a_yield};

/// Room for a full queue of the largest team messages. Pages that are never touched cost nothing.
pub const LANE_BYTES: usize = 12 << 20;

const LANE_STRIDE: usize = LANE_BYTES + 4096;
const MAPPED_BYTES: usize = 2 * LANE_STRIDE;
const TO_ROBOT: usize = 0;
const TO_ENGINE: usize = LANE_STRIDE;

/// What comes just before a lane's message, so that a short one shares its cache line.
#[repr(C)]
struct Head {
    /// How many messages have been posted.
    posted: AtomicU32,
    reader_asleep: AtomicU32,
    len: AtomicU32,
    /// To the robot: whether to measure CPU time. To the engine: whether start-up is over.
    flag: AtomicU32,
    cpu_nanos: AtomicU64,
    /// Where the message was posted from, and so where its answer is likely to be read.
    core: AtomicU32,
}

/// A file that lives in memory.
pub fn memory_file() -> io::Result<File> {
    // SAFETY: the name is a C string, and nothing else owns the new descriptor.
    unsafe {
        let fd = checked(libc::memfd_create(
            c"tankard".as_ptr(),
            libc::MFD_CLOEXEC | libc::MFD_ALLOW_SEALING,
        ))?;
        Ok(File::from_raw_fd(fd))
    }
}

/// One side's hold on the mailbox. The other side may write anything to it at any time, so its
/// bytes are only ever copied, and never borrowed.
struct End {
    base: NonNull<u8>,
    incoming: usize,
    outgoing: usize,
    received: u32,
    patience: Patience,
}

// SAFETY: the mapping belongs to no thread.
unsafe impl Send for End {}

impl End {
    fn map(fd: BorrowedFd, incoming: usize, outgoing: usize) -> io::Result<End> {
        let access = libc::PROT_READ | libc::PROT_WRITE;
        // SAFETY: a new mapping at an address of the kernel's choice disturbs nothing.
        let base = unsafe {
            libc::mmap(ptr::null_mut(), MAPPED_BYTES, access, libc::MAP_SHARED, fd.as_raw_fd(), 0)
        };
        let base = NonNull::new(base.cast())
            .filter(|_| base != libc::MAP_FAILED)
            .ok_or_else(io::Error::last_os_error)?;
        Ok(End { base, incoming, outgoing, received: 0, patience: Patience::new() })
    }

    #[inline]
    fn head(&self, lane: usize) -> &Head {
        // SAFETY: lanes start on page boundaries inside the mapping, and a Head holds only atomics.
        unsafe { self.base.add(lane).cast().as_ref() }
    }

    #[inline]
    fn body(&self, lane: usize) -> *mut u8 {
        self.base.as_ptr().wrapping_add(lane + size_of::<Head>())
    }

    #[inline]
    fn shares_a_core(&self) -> bool {
        self.head(self.incoming).core.load(Relaxed) == current_core()
    }

    #[inline]
    fn post(&self, len: usize) {
        let head = self.head(self.outgoing);
        head.len.store(u32::try_from(len).unwrap_or(u32::MAX), Relaxed);
        head.core.store(current_core(), Relaxed);
        head.posted.fetch_add(1, SeqCst);
        if head.reader_asleep.load(SeqCst) != 0 {
            futex(&head.posted, libc::FUTEX_WAKE, 1, None);
        }
    }

    fn post_bytes(&self, message: &[u8]) {
        assert!(
            message.len() <= LANE_BYTES,
            "the limits on a turn's messages keep them within a lane"
        );
        // SAFETY: the lane has room, and no Rust value lives in it.
        unsafe {
            ptr::copy_nonoverlapping(message.as_ptr(), self.body(self.outgoing), message.len())
        };
        self.post(message.len());
    }

    /// Waits for the next message and returns its stated length, or none if the time runs out.
    #[inline]
    fn receive(&mut self, timeout: Option<Duration>) -> Option<usize> {
        let mut patience = self.patience;
        let (head, seen) = (self.head(self.incoming), self.received);
        let arrived = || head.posted.load(SeqCst) != seen;
        // A robot cannot know whether others are waiting for its core, so only the engine spins.
        let may_spin = || self.incoming == TO_ENGINE && !self.shares_a_core();
        if !patience.wait_awake(arrived, may_spin) {
            head.reader_asleep.store(1, SeqCst);
            futex(&head.posted, libc::FUTEX_WAIT, seen, timeout);
            head.reader_asleep.store(0, Relaxed);
        }
        let len = arrived().then(|| head.len.load(Relaxed) as usize);
        self.patience = patience;
        self.received = seen.wrapping_add(len.is_some().into());
        len
    }

    /// Returns false if the stated length is impossible.
    #[inline]
    fn copy_out(&self, len: usize, message: &mut Vec<u8>) -> bool {
        if len > LANE_BYTES {
            return false;
        }
        message.clear();
        message.reserve(len);
        // SAFETY: both sides have room for `len` bytes, and any bits are valid bytes.
        unsafe {
            ptr::copy_nonoverlapping(self.body(self.incoming), message.as_mut_ptr(), len);
            message.set_len(len);
        }
        true
    }
}

impl Drop for End {
    fn drop(&mut self) {
        // SAFETY: this is the mapping made in `map`, and nothing borrows from it any more.
        unsafe { libc::munmap(self.base.as_ptr().cast(), MAPPED_BYTES) };
    }
}

fn futex(word: &AtomicU32, operation: libc::c_int, value: u32, timeout: Option<Duration>) {
    let timeout = timeout.map(|time| libc::timespec {
        tv_sec: time.as_secs().cast_signed(),
        tv_nsec: time.subsec_nanos().into(),
    });
    // SAFETY: both pointers outlive the call. Callers check their condition whatever it returns.
    unsafe {
        libc::syscall(
            libc::SYS_futex,
            word.as_ptr(),
            operation,
            value,
            timeout.as_ref().map_or(ptr::null(), ptr::from_ref),
        )
    };
}

pub struct EngineEnd(End);

pub enum Arrival {
    Message,
    Oversized,
    Nothing,
}

impl EngineEnd {
    /// Also returns the file for the robot's process to map.
    pub fn create() -> io::Result<(EngineEnd, File)> {
        let file = memory_file()?;
        file.set_len(MAPPED_BYTES as u64)?;
        // SAFETY: this passes no memory. Sealed, the file cannot be cut short under our mapping.
        checked(unsafe {
            libc::fcntl(
                file.as_raw_fd(),
                libc::F_ADD_SEALS,
                libc::F_SEAL_SHRINK | libc::F_SEAL_GROW,
            )
        })?;
        Ok((EngineEnd(End::map(file.as_fd(), TO_ENGINE, TO_ROBOT)?), file))
    }

    #[inline]
    pub fn post(&self, message: &[u8], measure_cpu: bool) {
        self.0.head(TO_ROBOT).flag.store(measure_cpu.into(), Relaxed);
        self.0.post_bytes(message);
        if self.0.shares_a_core() {
            owe_a_yield();
        }
    }

    #[inline]
    pub fn receive(&mut self, message: &mut Vec<u8>, timeout: Duration) -> Arrival {
        match self.0.receive(Some(timeout)) {
            Some(len) if self.0.copy_out(len, message) => Arrival::Message,
            Some(_) => Arrival::Oversized,
            None => Arrival::Nothing,
        }
    }

    /// The CPU time that the robot says its last answer took.
    pub fn cpu_nanos(&self) -> u64 {
        self.0.head(TO_ENGINE).cpu_nanos.load(Relaxed)
    }

    pub fn has_started(&self) -> bool {
        self.0.head(TO_ENGINE).flag.load(Acquire) != 0
    }
}

pub struct RobotEnd(End);

thread_local! {
    /// A thread's CPU clock starts at 0, so this is right for one that was started during a turn too.
    static CPU_AT_WAKING: std::cell::Cell<u64> = const { std::cell::Cell::new(0) };
}

impl RobotEnd {
    /// The mailbox arrives as standard input.
    pub fn from_stdin() -> io::Result<RobotEnd> {
        Ok(RobotEnd(End::map(io::stdin().as_fd(), TO_ROBOT, TO_ENGINE)?))
    }

    /// From here on, the death of this process is the robot's fault.
    pub fn announce_start(&self) {
        self.0.head(TO_ENGINE).flag.store(1, Release);
    }

    /// Where messages are read and written, each with room for [`LANE_BYTES`].
    pub fn lanes(&self) -> [*mut u8; 2] {
        [self.0.body(TO_ROBOT), self.0.body(TO_ENGINE)]
    }

    /// Posts what has been written to the outgoing lane.
    #[inline]
    pub fn post(&self, len: usize) {
        self.note_cpu_time();
        self.0.post(len);
    }

    pub fn post_bytes(&self, message: &[u8]) {
        self.note_cpu_time();
        self.0.post_bytes(message);
    }

    pub fn receive_bytes(&mut self, message: &mut Vec<u8>) {
        let len = self.receive();
        self.0.copy_out(len, message);
    }

    /// Sleeps until a message is in the incoming lane, and returns its length.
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
            self.0
                .head(TO_ENGINE)
                .cpu_nanos
                .store(thread_cpu_nanos() - CPU_AT_WAKING.get(), Relaxed);
        }
    }

    #[inline]
    fn is_timed(&self) -> bool {
        self.0.head(TO_ROBOT).flag.load(Relaxed) != 0
    }
}

/// The CPU time that the calling thread has used.
pub fn thread_cpu_nanos() -> u64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the kernel writes one timespec.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut time) };
    time.tv_sec.cast_unsigned() * 1_000_000_000 + time.tv_nsec.cast_unsigned()
}
