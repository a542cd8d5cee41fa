//! The plain data that passes between a system's folder and the rest of the crate.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// Any error inside a child process, which can only print it and end.
pub type BoxedError = Box<dyn std::error::Error + Send + Sync>;

/// What the sandbox lets a robot's process use.
#[derive(Clone, Serialize, Deserialize)]
pub struct Confinement {
    /// The files and folders that the process may read and load as code.
    pub readable: Vec<PathBuf>,
    /// The one folder that the process may write to.
    pub data_folder: PathBuf,
    /// The size past which writing to a file fails.
    pub max_file_bytes: u64,
    /// The size of the address space, which also bounds memory outside the heap.
    pub max_memory_bytes: u64,
}

/// What a thread is doing, from the least busy to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    /// Waiting of its own accord, as for a lock.
    Blocked,
    /// Suspended from outside, as by a debugger.
    Stopped,
    /// Running, or waiting for a core or a disk.
    Busy,
}

/// What a process has used.
pub struct ProcessUsage {
    /// The CPU time of all its threads since it started.
    pub cpu_time: Duration,
    /// The number of threads that it has now.
    pub threads: u32,
}

/// Advice that depends on the system. Each is a clause that starts with a verb.
pub struct Remedies {
    /// How to get a system that has a sandbox.
    pub get_sandbox: &'static str,
    /// How to need fewer open files, or to allow more.
    pub more_files: &'static str,
    /// How to allow more open files and more processes.
    pub more_files_or_processes: &'static str,
    /// How to allow more threads.
    pub more_threads: &'static str,
    /// How to move scratch files to a disk with room.
    pub more_room: &'static str,
    /// How to allow a process more memory.
    pub more_memory: &'static str,
    /// How to let a program be run.
    pub make_executable: &'static str,
    /// How to move the cache to a folder that can be written to.
    pub writable_cache: &'static str,
    /// How to move the cache to any other folder.
    pub other_cache: &'static str,
}
