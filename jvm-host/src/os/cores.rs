//! Which cores a thread runs on.

use std::mem;

/// The cores that the calling thread may use. Robot processes that it starts get the same.
pub fn allowed_cores() -> Vec<usize> {
    // SAFETY: a cpu_set_t is plain bits, the kernel writes no more than its size, and each index is within it.
    unsafe {
        let mut set: libc::cpu_set_t = mem::zeroed();
        libc::sched_getaffinity(0, size_of_val(&set), &mut set);
        (0..libc::CPU_SETSIZE as usize).filter(|&core| libc::CPU_ISSET(core, &set)).collect()
    }
}

/// The core that the calling thread is on, which may change at any moment.
#[inline]
pub(super) fn current_core() -> u32 {
    // SAFETY: it takes no arguments.
    unsafe { libc::sched_getcpu() }.cast_unsigned()
}

/// Keeps the calling thread, and the robot processes that it starts, on one of [`allowed_cores`].
pub fn pin_to_core(core: usize) {
    restrict_to(&[core]);
}

/// This only affects speed, so a refusal is ignored.
pub(super) fn restrict_to(cores: &[usize]) {
    // SAFETY: a cpu_set_t is plain bits, and CPU_SET checks its index.
    unsafe {
        let mut set: libc::cpu_set_t = mem::zeroed();
        cores.iter().for_each(|&core| libc::CPU_SET(core, &mut set));
        libc::sched_setaffinity(0, size_of_val(&set), &set);
    }
}
