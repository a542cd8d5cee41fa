//! The cores that a thread runs on, and its CPU time.

use std::mem;

pub fn allowed_cores() -> Vec<usize> {
    let mut set = no_cores();
    // SAFETY: the kernel writes no more than the stated size.
    unsafe { libc::sched_getaffinity(0, size_of_val(&set), &mut set) };
    // SAFETY: each index is below the size of the set.
    (0..libc::CPU_SETSIZE as usize).filter(|&core| unsafe { libc::CPU_ISSET(core, &set) }).collect()
}

pub fn restrict_to_cores(cores: &[usize]) {
    let mut set = no_cores();
    for &core in cores {
        // SAFETY: CPU_SET checks its index.
        unsafe { libc::CPU_SET(core, &mut set) };
    }
    // SAFETY: the kernel reads no more than the stated size.
    unsafe { libc::sched_setaffinity(0, size_of_val(&set), &set) };
}

fn no_cores() -> libc::cpu_set_t {
    // SAFETY: a cpu_set_t is plain bits.
    unsafe { mem::zeroed() }
}

#[inline]
pub fn current_core() -> u32 {
    // SAFETY: the call passes no memory.
    unsafe { libc::sched_getcpu() }.cast_unsigned()
}

pub fn thread_cpu_nanos() -> u64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the kernel writes one timespec.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut time) };
    time.tv_sec.cast_unsigned() * 1_000_000_000 + time.tv_nsec.cast_unsigned()
}
