//! Resource limits, and room on disks.

use std::ffi::CString;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::{io, mem};

use super::{checked, proc};
use crate::os::Remedies;

pub const REMEDIES: Remedies = Remedies {
    get_sandbox: "use Linux 5.13 or newer with Landlock",
    more_files: "raise `ulimit -n`, or lower the number of jobs",
    more_files_or_processes: "raise `ulimit -n` or `ulimit -u`",
    more_threads: "raise `ulimit -u` or the control group's pids.max, or lower the number of jobs",
    more_room: "set TMPDIR to a folder that you can write to and that has room",
    more_memory: "raise `ulimit -d`",
    make_executable: "allow that with `chmod +x`",
    writable_cache: "set XDG_CACHE_HOME to a folder that you can write to",
    other_cache: "set XDG_CACHE_HOME to another folder",
};

/// This process's soft and hard limits on a resource.
pub(super) fn limit_on(resource: libc::__rlimit_resource_t) -> libc::rlimit {
    let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: the kernel writes one rlimit.
    unsafe { libc::getrlimit(resource, &mut limit) };
    limit
}

pub fn thread_limit() -> u64 {
    proc::max_tasks().min(limit_on(libc::RLIMIT_NPROC).rlim_cur)
}

pub fn has_room_on_disk(folder: &Path, bytes: u64) -> io::Result<bool> {
    const SOME_FILES: u64 = 16;
    let path = CString::new(folder.as_os_str().as_bytes())?;
    // SAFETY: a statvfs is plain numbers.
    let mut disk: libc::statvfs = unsafe { mem::zeroed() };
    // SAFETY: the path is a C string, and the kernel writes one statvfs.
    checked(unsafe { libc::statvfs(path.as_ptr(), &mut disk) })?;
    // A file system with no fixed size gives totals of 0.
    Ok((disk.f_blocks == 0 || disk.f_bavail.saturating_mul(disk.f_frsize) >= bytes)
        && (disk.f_files == 0 || disk.f_favail >= SOME_FILES))
}

pub fn is_shortage(error: &io::Error) -> bool {
    matches!(error.raw_os_error(), Some(libc::EMFILE | libc::ENFILE | libc::ENOMEM | libc::EIO))
}

pub fn open_file_limit() -> u64 {
    limit_on(libc::RLIMIT_NOFILE).rlim_cur
}

pub fn open_files_below(limit: i32) -> usize {
    // `poll` refuses more descriptors than the process may have open.
    let descriptors = (0..limit).take(open_file_limit().try_into().unwrap_or(usize::MAX));
    let mut all: Vec<_> =
        descriptors.map(|fd| libc::pollfd { fd, events: 0, revents: 0 }).collect();
    // SAFETY: the kernel reads and writes only the stated number of pollfds.
    unsafe { libc::poll(all.as_mut_ptr(), all.len() as libc::nfds_t, 0) };
    all.iter().filter(|file| file.revents & libc::POLLNVAL == 0).count()
}
