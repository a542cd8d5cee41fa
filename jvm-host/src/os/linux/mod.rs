//! Linux's side of the interface, which `os/mod.rs` lists and documents.

mod cores;
mod files;
mod java;
mod limits;
mod proc;
mod processes;
mod sandbox;
mod shared_memory;
mod syscalls;

use std::io;

pub use cores::*;
pub use files::*;
pub use java::*;
pub use limits::*;
pub use proc::*;
pub use processes::*;
pub use sandbox::*;
pub use shared_memory::*;

/// The C library calls every function in `.init_array` before `main`.
macro_rules! before_main {
    ($name:ident, $function:path) => {
        #[used]
        #[allow(unsafe_code)]
        #[unsafe(link_section = ".init_array")]
        static $name: extern "C" fn() = $function;
    };
}
pub(crate) use before_main;

/// Turns a C call's -1 into the error that it stands for.
fn checked(result: libc::c_int) -> io::Result<libc::c_int> {
    if result == -1 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

/// Has this process ignore a signal.
fn ignore_signal(signal: libc::c_int) {
    // SAFETY: ignoring a signal installs no code.
    unsafe { libc::signal(signal, libc::SIG_IGN) };
}
