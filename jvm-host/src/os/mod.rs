//! All that depends on Linux.

mod cores;
mod entry;
mod janitor;
mod limits;
mod mailbox;
mod native;
mod patience;
mod proc;
mod process;
mod sandbox;
mod supervisor;
mod syscalls;
mod watchdog;

use std::io;

pub use cores::{allowed_cores, pin_to_core};
pub use entry::{Launch, Program};
pub use janitor::{empty_folder, scratch_folder};
pub use limits::{has_room_on_disk, is_shortage, open_file_limit, open_files_below};
pub use mailbox::{LANE_BYTES, RobotEnd, thread_cpu_nanos};
pub use native::{NativeLaunch, Printed, SYSTEM_LIBRARIES, is_executable};
pub use proc::total_memory;
pub use process::{RobotProcess, is_crowded};
pub use sandbox::Confinement;

/// Turns a C call's -1 into the error that it stands for.
fn checked(result: libc::c_int) -> io::Result<libc::c_int> {
    if result == -1 { Err(io::Error::last_os_error()) } else { Ok(result) }
}
