//! What the machine allows this process and its robots.

use std::ffi::CString;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::{LazyLock, RwLock};
use std::{io, mem, thread};

use super::{checked, proc};

/// About how many threads a robot's JVM has. A limit on processes counts each.
const THREADS_PER_JVM: u64 = 20;
/// The descriptors that starting a process, the store and the audits need.
const SPARE_FILES: u64 = 40;

pub(super) fn limit_on(resource: libc::__rlimit_resource_t) -> libc::rlimit {
    let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: the kernel writes one rlimit.
    unsafe { libc::getrlimit(resource, &mut limit) };
    limit
}

/// How many robots' processes may live before idle ones are ended: half of what the limits allow.
pub(super) fn max_robot_processes() -> u64 {
    static MOST: LazyLock<u64> = LazyLock::new(|| {
        let files = limit_on(libc::RLIMIT_NOFILE).rlim_cur.saturating_sub(SPARE_FILES);
        let threads = proc::max_tasks().min(limit_on(libc::RLIMIT_NPROC).rlim_cur);
        files.min(threads / THREADS_PER_JVM) / 2
    });
    *MOST
}

/// Whether this many more threads could run now, whatever kind of limit stands in the way.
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

/// Whether the folder's disk has room for this many more bytes, and for some more files.
pub fn has_room_on_disk(folder: &Path, bytes: u64) -> io::Result<bool> {
    const SOME_FILES: u64 = 16;
    let path = CString::new(folder.as_os_str().as_bytes())?;
    // SAFETY: a statvfs is plain numbers, and the kernel writes one.
    let disk = unsafe {
        let mut disk: libc::statvfs = mem::zeroed();
        checked(libc::statvfs(path.as_ptr(), &mut disk))?;
        disk
    };
    // A file system with no fixed size gives totals of 0.
    Ok((disk.f_blocks == 0 || disk.f_bavail.saturating_mul(disk.f_frsize) >= bytes)
        && (disk.f_files == 0 || disk.f_favail >= SOME_FILES))
}

/// Whether a call failed for want of something that the machine should have had.
pub fn is_shortage(error: &io::Error) -> bool {
    matches!(error.raw_os_error(), Some(libc::EMFILE | libc::ENFILE | libc::ENOMEM | libc::EIO))
}

/// How many files this process may have open.
pub fn open_file_limit() -> u64 {
    limit_on(libc::RLIMIT_NOFILE).rlim_cur
}

/// How many of the descriptors below this one are open.
pub fn open_files_below(descriptor: i32) -> usize {
    // `poll` takes no more than the process may have.
    let descriptors = (0..descriptor).take(open_file_limit().try_into().unwrap_or(usize::MAX));
    let mut all: Vec<_> =
        descriptors.map(|fd| libc::pollfd { fd, events: 0, revents: 0 }).collect();
    // SAFETY: the kernel reads and writes that many pollfds.
    unsafe { libc::poll(all.as_mut_ptr(), all.len() as libc::nfds_t, 0) };
    all.iter().filter(|file| file.revents & libc::POLLNVAL == 0).count()
}
