//! Starts, confines and talks to robots' processes.
//!
//! A robot's process is this program run again: a hook before `main` confines it and starts a JVM
//! or a bot's executable. So any program that links this crate can host robots with no set-up.
//!
//! [`JavaProcess`], [`LaneProcess`] and [`BotProcess`] are the ways in. Below them:
//!
//! | Module | Holds |
//! |---|---|
//! | `process` | Starting, auditing and timing a process, and who is to blame for its end |
//! | `mailbox`, `codec` | The shared memory that carries each turn, and the records in it |
//! | `jvm` | Inside a Java robot's process: starting the JVM, and the shim's native methods |
//! | `hotspot` | All that relies on HotSpot's internals, with a table of it |
//! | `os` | All that depends on the operating system, with a list of what a port must supply |

#![warn(missing_docs)]

mod bot;
mod cache;
mod codec;
mod data_folder;
mod error;
mod hotspot;
mod java;
mod java_process;
mod java_runtime;
mod jvm;
mod lane_process;
mod mailbox;
#[allow(unsafe_code)]
mod native_methods;
mod new_file;
mod options;
#[allow(unsafe_code)]
mod os;
mod process;
mod role;
mod scratch;
#[cfg(feature = "testing")]
pub mod testing;

pub use bot::{BotExecutable, BotProcess, serve_bot};
pub use data_folder::{DataFolder, Usage};
pub use error::{Error, Failure};
pub use java::Java;
pub use java_process::JavaProcess;
pub use lane_process::LaneProcess;
pub use new_file::{NewFile, UNFINISHED_PREFIX};
pub use options::{HostOptions, TurnTimeout};
pub use os::{
    REMEDIES, Remedies, allowed_cores, is_same_file, is_shortage, quote_for_shell,
    thread_cpu_nanos, total_memory,
};
pub use process::is_crowded;

/// Keeps the calling thread, and the robots' processes that it starts, on one of [`allowed_cores`].
pub fn pin_to_core(core: usize) {
    os::restrict_to_cores(&[core]);
}
