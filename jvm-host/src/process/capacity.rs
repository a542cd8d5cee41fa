//! How many more processes, threads and bytes the machine has room for.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{LazyLock, RwLock};
use std::thread;

use crate::os;

/// About how many threads a robot's JVM has.
const THREADS_PER_JVM: u64 = 20;
/// The open files that starting a process, the results store and the audits need.
const SPARE_FILES: u64 = 40;

/// How many robots' processes this process has now.
pub(super) static LIVE_PROCESSES: AtomicU64 = AtomicU64::new(0);

/// Whether robots' processes take up over half of the limit on open files or on threads, so that
/// idle ones should be ended.
pub fn is_crowded() -> bool {
    static MOST: LazyLock<u64> = LazyLock::new(|| {
        let files = os::open_file_limit().saturating_sub(SPARE_FILES);
        files.min(os::thread_limit() / THREADS_PER_JVM) / 2
    });
    LIVE_PROCESSES.load(Ordering::Relaxed) > *MOST
}

/// Whether this many more threads could run now. Only trying covers every kind of limit.
pub(super) fn has_room_for_threads(count: u32) -> bool {
    let gate = RwLock::new(());
    thread::scope(|scope| {
        let _closed = gate.write();
        let start =
            || thread::Builder::new().stack_size(1 << 16).spawn_scoped(scope, || drop(gate.read()));
        (0..count).all(|_| start().is_ok())
    })
}

/// Whether the system would promise this much more memory now.
pub(super) fn has_room_in_memory(bytes: u64) -> bool {
    let mut room = Vec::<u8>::new();
    let has_room = room.try_reserve_exact(bytes.try_into().unwrap_or(usize::MAX)).is_ok();
    // The compiler may leave out an allocation that nothing uses.
    std::hint::black_box(room);
    has_room
}
