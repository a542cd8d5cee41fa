//! Shared memory as a sealed `memfd`, with futexes to sleep on.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, FromRawFd};
use std::process::Stdio;
use std::ptr::{self, NonNull};
use std::sync::atomic::AtomicU32;
use std::time::Duration;

use super::checked;

/// A shared mapping of a whole file.
pub struct SharedMemory {
    base: NonNull<u8>,
    len: usize,
}

// SAFETY: a mapping belongs to the process, so any thread may use it or unmap it.
unsafe impl Send for SharedMemory {}

impl Drop for SharedMemory {
    fn drop(&mut self) {
        // SAFETY: `map` made this mapping, and its address is promised only until now.
        unsafe { libc::munmap(self.base.as_ptr().cast(), self.len) };
    }
}

/// Makes an empty file that lives in memory.
pub(super) fn memory_file() -> io::Result<File> {
    let flags = libc::MFD_CLOEXEC | libc::MFD_ALLOW_SEALING;
    // SAFETY: the name is a C string.
    let fd = checked(unsafe { libc::memfd_create(c"tankard".as_ptr(), flags) })?;
    // SAFETY: the descriptor is new, so nothing else owns it.
    Ok(unsafe { File::from_raw_fd(fd) })
}

pub fn create_shared_memory(len: usize) -> io::Result<(SharedMemory, Stdio)> {
    let file = memory_file()?;
    file.set_len(len as u64)?;
    let seals = libc::F_SEAL_SHRINK | libc::F_SEAL_GROW;
    // SAFETY: the call passes no memory.
    checked(unsafe { libc::fcntl(file.as_raw_fd(), libc::F_ADD_SEALS, seals) })?;
    Ok((map(file.as_fd(), len)?, file.into()))
}

pub fn inherited_shared_memory(len: usize) -> io::Result<SharedMemory> {
    map(io::stdin().as_fd(), len)
}

fn map(fd: BorrowedFd, len: usize) -> io::Result<SharedMemory> {
    let (access, fd) = (libc::PROT_READ | libc::PROT_WRITE, fd.as_raw_fd());
    // SAFETY: a new mapping at an address of the kernel's choice disturbs no other memory.
    let base = unsafe { libc::mmap(ptr::null_mut(), len, access, libc::MAP_SHARED, fd, 0) };
    let base = NonNull::new(base.cast()).filter(|_| base != libc::MAP_FAILED);
    Ok(SharedMemory { base: base.ok_or_else(io::Error::last_os_error)?, len })
}

#[inline]
pub fn address_of(memory: &SharedMemory) -> NonNull<u8> {
    memory.base
}

#[inline]
pub fn sleep_on(_: &SharedMemory, word: &AtomicU32, value: u32, timeout: Option<Duration>) {
    futex(word, libc::FUTEX_WAIT, value, timeout);
}

#[inline]
pub fn wake_sleeper(_: &SharedMemory, word: &AtomicU32) {
    futex(word, libc::FUTEX_WAKE, 1, None);
}

/// Makes a futex call. Its result is dropped, since a sleeper checks its condition in any case.
fn futex(word: &AtomicU32, operation: libc::c_int, value: u32, timeout: Option<Duration>) {
    let timeout = timeout.map(|time| libc::timespec {
        tv_sec: time.as_secs().cast_signed(),
        tv_nsec: time.subsec_nanos().into(),
    });
    let timeout = timeout.as_ref().map_or(ptr::null(), ptr::from_ref);
    // SAFETY: the kernel only reads through the two pointers, which outlive the call.
    unsafe { libc::syscall(libc::SYS_futex, word.as_ptr(), operation, value, timeout) };
}
