//! Becoming a bot's executable. It is confined before its first instruction, so it need not be trusted.

use std::error::Error;
use std::ffi::CString;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::os::fd::AsFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::ptr;

use serde::{Deserialize, Serialize};

use super::{Confinement, RobotEnd, syscalls};

/// What the dynamic loader reads.
pub const SYSTEM_LIBRARIES: [&str; 5] =
    ["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache"];

#[derive(Serialize, Deserialize)]
pub struct NativeLaunch {
    pub path: PathBuf,
    pub args: [String; 2],
}

impl NativeLaunch {
    /// Returns only on failure.
    pub(super) fn run(
        self,
        confinement: Option<Confinement>,
    ) -> Result<(), Box<dyn Error + Send + Sync>> {
        let path = CString::new(self.path.as_os_str().as_bytes())?;
        let [role, folder] = self.args.map(CString::new);
        let (role, folder) = (role?, folder?);
        let argv = [role.as_ptr(), folder.as_ptr(), ptr::null()];
        // Another exec, from another thread, would shed the signal that ends the process with its
        // parent. So the filter allows only one that carries this key, which the exec wipes out.
        let mut key = [0; 8];
        File::open("/dev/urandom")?.read_exact(&mut key)?;
        let key = u64::from_ne_bytes(key);
        if let Some(confinement) = confinement {
            confinement.restrict_files()?;
            seccompiler::apply_filter(&syscalls::filter(Some(key))?)?;
        }
        RobotEnd::from_stdin()?.announce_start();
        // SAFETY: all are C strings or null-terminated lists of them. `argv[2..]` is an empty environment.
        unsafe {
            libc::syscall(libc::SYS_execve, path.as_ptr(), argv.as_ptr(), argv[2..].as_ptr(), key)
        };
        Err(format!("cannot run {}: {}", self.path.display(), io::Error::last_os_error()).into())
    }
}

pub fn is_executable(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|facts| facts.permissions().mode() & 0o111 != 0)
}

/// The file in memory that a robot's process has for standard output and error.
pub struct Printed(File);

impl Printed {
    pub fn open() -> io::Result<Printed> {
        Ok(Printed(io::stdout().as_fd().try_clone_to_owned()?.into()))
    }

    /// Empties it, since printing fails once it reaches the limit on a file's size.
    pub fn take(&mut self) -> io::Result<String> {
        let mut bytes = Vec::new();
        if self.0.stream_position()? > 0 {
            self.0.rewind()?;
            self.0.read_to_end(&mut bytes)?;
            self.0.set_len(0)?;
            self.0.rewind()?;
        }
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}
