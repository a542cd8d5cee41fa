//! Starting and ending processes.

use std::ffi::{CString, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::os::unix::process::{CommandExt, ExitStatusExt, parent_id};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::{env, ptr};

use super::shared_memory::memory_file;
use super::{checked, ignore_signal, restrict_files, syscalls};
use crate::os::{BoxedError, Confinement};

/// The role stands in for the program's name, and a process group of its own keeps Ctrl-C away.
pub fn rerun_as(role: &str) -> Command {
    let mut command = Command::new("/proc/self/exe");
    command.arg0(role).env_clear().process_group(0);
    command
}

pub fn arguments_in_role(role: &str) -> Option<Vec<OsString>> {
    let mut arguments = env::args_os();
    (arguments.next()? == role).then(|| arguments.collect())
}

pub fn end_with_parent(parent: u32) -> io::Result<()> {
    // SAFETY: the call passes no memory.
    checked(unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL) })?;
    if parent_id() == parent {
        Ok(())
    } else {
        Err(io::Error::other("the parent process has ended"))
    }
}

pub fn close_inherited_files() {
    // SAFETY: the call passes no memory, and before `main` no Rust value owns a descriptor.
    unsafe { libc::syscall(libc::SYS_close_range, 3, libc::c_uint::MAX, 0) };
}

pub fn ignore_requests_to_end() {
    [libc::SIGINT, libc::SIGTERM, libc::SIGHUP].into_iter().for_each(ignore_signal);
}

pub fn exit_at_once(status: i32) -> ! {
    // SAFETY: the call runs no more code in this process.
    unsafe { libc::_exit(status) }
}

pub fn become_program(
    program: &Path,
    role: &str,
    argument: &str,
    confinement: Option<&Confinement>,
    when_confined: impl FnOnce(),
) -> Result<(), BoxedError> {
    let path = CString::new(program.as_os_str().as_bytes())?;
    let (role, argument) = (CString::new(role)?, CString::new(argument)?);
    let arguments = [role.as_ptr(), argument.as_ptr(), ptr::null()];
    let environment = [ptr::null::<libc::c_char>()];
    // Another exec, from another thread, would shed the signal that ends the process with its
    // parent. So the filter allows only one that carries this key, which the exec wipes out.
    let mut key = [0; 8];
    File::open("/dev/urandom")?.read_exact(&mut key)?;
    let key = u64::from_ne_bytes(key);
    if let Some(confinement) = confinement {
        restrict_files(confinement)?;
        seccompiler::apply_filter(&syscalls::filter(Some(key))?)?;
    }
    when_confined();
    // SAFETY: the path is a C string, and both lists hold C strings and end with null.
    unsafe {
        libc::syscall(
            libc::SYS_execve,
            path.as_ptr(),
            arguments.as_ptr(),
            environment.as_ptr(),
            key,
        )
    };
    Err(format!("cannot run {}: {}", program.display(), io::Error::last_os_error()).into())
}

pub fn create_log_file() -> io::Result<File> {
    memory_file()
}

pub fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    file.read_at(buffer, offset)
}

pub fn standard_output_file() -> io::Result<File> {
    Ok(io::stdout().as_fd().try_clone_to_owned()?.into())
}

pub fn was_ended_from_outside(status: ExitStatus) -> bool {
    status.signal().is_some_and(|signal| syscalls::OUTSIDE_SIGNALS.contains(&signal))
}
