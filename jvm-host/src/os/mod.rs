//! All that tankard asks of an operating system.
//!
//! To add a system, make a folder beside `linux/`, select it as `system` below, and work down the
//! list in this file. The compiler names each item that is missing or has another signature. Its
//! dependencies go under its own target in `Cargo.toml`.
//!
//! The shim knows a little of Linux too: `OpenFiles.checkPlace` names its devices, and `DataFiles`
//! lists its C library's words for a failing disk.
//!
//! A system supplies mechanisms only. Timeouts, blame, audits and the mailbox's protocol are the
//! same everywhere and live outside this folder, which imports nothing else from the crate.

mod types;

#[cfg(target_os = "linux")]
#[path = "linux/mod.rs"]
mod system;

#[cfg(not(target_os = "linux"))]
compile_error!("tankard runs only on Linux; jvm-host/src/os/mod.rs lists what a port must supply");

use std::ffi::OsString;
use std::fs::{File, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::ptr::NonNull;
use std::sync::atomic::AtomicU32;
use std::time::Duration;

use libloading::Library;
use tempfile::TempDir;
pub use types::{Activity, BoxedError, Confinement, ProcessUsage, Remedies};

/// A mapping of memory that two processes share, which is `Send` and is unmapped when dropped.
pub use system::SharedMemory;

/// `before_main!(NAME, function)` defines the static `NAME`, which has an `extern "C" fn()` run
/// before `main` in any program that uses the static.
pub(crate) use system::before_main;

/// Defines each listed constant and function as the system's own of that name.
macro_rules! supplied_by_system {
    () => {};
    ($(#[$doc:meta])+ const $name:ident: $type:ty; $($rest:tt)*) => {
        $(#[$doc])+
        pub const $name: $type = system::$name;
        supplied_by_system!($($rest)*);
    };
    (
        $(#[$doc:meta])+ fn $name:ident($($arg:ident: $type:ty),* $(,)?) $(-> $out:ty)?;
        $($rest:tt)*
    ) => {
        $(#[$doc])+
        #[inline]
        pub fn $name($($arg: $type),*) $(-> $out)? {
            system::$name($($arg),*)
        }
        supplied_by_system!($($rest)*);
    };
}

// 1. Shared memory. The last three run on every turn, so they must not allocate.
supplied_by_system! {
    /// Makes zeroed memory, and the standard input through which a child can share it. The child
    /// must not be able to make the mapping invalid, as by shrinking it.
    fn create_shared_memory(len: usize) -> io::Result<(SharedMemory, Stdio)>;
    /// Maps the shared memory that this process was given as standard input.
    fn inherited_shared_memory(len: usize) -> io::Result<SharedMemory>;
    /// The start of the memory. It is aligned to a page, and valid until the mapping is dropped.
    fn address_of(memory: &SharedMemory) -> NonNull<u8>;
    /// Sleeps if a word of the memory still holds `value`, until the other process wakes it or the
    /// time runs out. It may return early.
    fn sleep_on(memory: &SharedMemory, word: &AtomicU32, value: u32, timeout: Option<Duration>);
    /// Wakes the thread that sleeps on a word of the memory, if there is one.
    fn wake_sleeper(memory: &SharedMemory, word: &AtomicU32);
}

// 2. Cores and CPU time.
supplied_by_system! {
    /// The cores that the calling thread may use. Robots' processes that it starts get the same.
    fn allowed_cores() -> Vec<usize>;
    /// Keeps the calling thread on these cores. It affects only speed, so it may do nothing.
    fn restrict_to_cores(cores: &[usize]);
    /// The core that the calling thread is on. It is asked on every turn, and may be a guess.
    fn current_core() -> u32;
    /// The CPU time that the calling thread has used, in nanoseconds.
    fn thread_cpu_nanos() -> u64;
}

// 3. Starting and ending processes.
supplied_by_system! {
    /// A command that runs this program again in the named role, with an empty environment.
    /// Ctrl-C must not reach the child, or its parent would take its death for a crash.
    fn rerun_as(role: &str) -> Command;
    /// This process's arguments if it was started in the named role. It must work before `main`.
    fn arguments_in_role(role: &str) -> Option<Vec<OsString>>;
    /// Has this process killed when its parent ends, and fails if that has happened already.
    /// It may be killed as soon as the parent's thread that started it ends.
    fn end_with_parent(parent_id: u32) -> io::Result<()>;
    /// Closes all that this process inherited but its standard streams. Call it before `main`.
    fn close_inherited_files();
    /// Keeps this process running when it is asked to end, as all of a cancelled job's are.
    fn ignore_requests_to_end();
    /// Ends this process without running exit handlers.
    fn exit_at_once(status: i32) -> !;
    /// Turns this process into another program, in the named role and with one argument. The
    /// program is confined before its first instruction, and `when_confined` is called just before
    /// that. Returns only on failure.
    fn become_program(
        program: &Path,
        role: &str,
        argument: &str,
        confinement: Option<&Confinement>,
        when_confined: impl FnOnce(),
    ) -> Result<(), BoxedError>;
    /// Makes a file with no name and no need of a disk, to be a child's standard output.
    fn create_log_file() -> io::Result<File>;
    /// Reads from a place in a file without moving the position at which a child writes to it.
    fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize>;
    /// This process's standard output, as a file that shares its position.
    fn standard_output_file() -> io::Result<File>;
}

// 4. Watching a child. `None` means that the system cannot say just now.
supplied_by_system! {
    /// What the busiest thread of a process is doing.
    fn activity(process_id: u32) -> Option<Activity>;
    /// The CPU time and the threads of a process.
    fn usage(process_id: u32) -> Option<ProcessUsage>;
    /// The bytes of memory that a process shares with no other.
    fn private_memory(process_id: u32) -> Option<u64>;
    /// Whether a process ended in a way that a confined robot cannot bring about by itself.
    fn was_ended_from_outside(status: ExitStatus) -> bool;
}

// 5. The sandbox, which must keep the promises of `docs/security.md`.
supplied_by_system! {
    /// Fails with what is missing if this machine cannot confine a process.
    fn check_sandbox_support() -> Result<(), String>;
    /// Fails with the cause and a remedy if a child could not have all that `confinement` allows.
    fn check_limits(confinement: &Confinement) -> Result<(), String>;
    /// Limits this process's files and memory for good. Call it while there is only one thread.
    fn restrict_files(confinement: &Confinement) -> Result<(), BoxedError>;
    /// Cuts every thread of this process off from the network and from other processes for good.
    /// A debugger that has connected already stays connected.
    fn restrict_system_calls() -> Result<(), BoxedError>;
    /// The files and folders that any program must be able to read in order to start.
    const SYSTEM_LIBRARIES: &[&str];
}

// 6. The machine's limits.
supplied_by_system! {
    /// The bytes of memory that this process and its children may use together.
    fn total_memory() -> u64;
    /// How many threads this process and its children may have together.
    fn thread_limit() -> u64;
    /// How many files this process may have open.
    fn open_file_limit() -> u64;
    /// How many files this process has open, of those that the system numbers below `limit`.
    fn open_files_below(limit: i32) -> usize;
    /// Whether a folder's disk has room for this many more bytes, and for a few more files.
    fn has_room_on_disk(folder: &Path, bytes: u64) -> io::Result<bool>;
    /// Whether a call failed because the machine ran short of something, such as open files.
    fn is_shortage(error: &io::Error) -> bool;
    /// The parts of error messages that tell a user what to do on this system.
    const REMEDIES: Remedies;
}

// 7. Files and the shell.
supplied_by_system! {
    /// A path to the working folder that reads the same in every process, as robots can see it.
    const WORKING_FOLDER: &str;
    /// Makes a folder that only this user can enter, with a name that starts with `prefix`.
    fn create_private_folder(parent: &Path, prefix: &str) -> io::Result<TempDir>;
    /// Whether a file or a folder belongs to the user who runs this process.
    fn is_owned_by_user(metadata: &Metadata) -> bool;
    /// Whether `path` still leads to the open `file`, which may have been removed or replaced.
    fn is_same_file(file: &File, path: &Path) -> io::Result<bool>;
    /// Whether a file that starts with these bytes is a program for this system.
    fn is_program_header(header: [u8; 4]) -> bool;
    /// Whether a file's permissions let it be run.
    fn is_executable(path: &Path) -> bool;
    /// Makes a symbolic link to a file or a folder.
    #[cfg(test)]
    fn create_link(target: &Path, link: &Path) -> io::Result<()>;
    /// Quotes a word for the system's usual shell. Returns `None` if no quoting can express it.
    fn quote_for_shell(word: &str) -> Option<String>;
}

// 8. Java's files, and loading a JVM.
supplied_by_system! {
    /// The character between the entries of a class path.
    const CLASS_PATH_SEPARATOR: char;
    /// That character in words, such as "a colon".
    const CLASS_PATH_SEPARATOR_NAME: &str;
    /// The path of the `java` program within an installation.
    const JAVA_PROGRAM: &str;
    /// The path of the JVM's library within an installation.
    const JVM_LIBRARY: &str;
    /// The options that a robot's JVM needs on this system alone.
    const JVM_FLAGS: &[&str];
    /// The options that make a robot's JVM faster on this system alone.
    const JVM_TUNING_FLAGS: &[&str];
    /// The environment variables under which a JVM encodes file names in UTF-8.
    const JVM_ENVIRONMENT: &[(&str, &str)];
    /// The path of one of an installation's native libraries, given a name such as `zip`.
    fn jdk_library(java_home: &Path, name: &str) -> PathBuf;
    /// The system's files that must be readable for these libraries to be loaded.
    fn files_needed_by(libraries: &[PathBuf]) -> Vec<PathBuf>;
    /// Loads one of the JDK's libraries for good, with its symbols visible to the others.
    fn load_jdk_library(path: &Path) -> Result<&'static Library, libloading::Error>;
    /// Readies this process for a JVM: applies [`JVM_ENVIRONMENT`], and empties standard input so
    /// that no robot can reach the mailbox as a file. Call it while there is only one thread.
    fn before_jvm_starts();
    /// Removes [`JVM_ENVIRONMENT`] again. Call it before any Java code of ours or a robot's runs.
    fn after_jvm_starts();
}
