//! What a robot's process does to itself before any robot code runs. None of it can be undone.

use std::error::Error;
use std::path::PathBuf;
use std::{io, ptr};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    path_beneath_rules,
};
use serde::{Deserialize, Serialize};
use tankard_java_shim::layout::MAX_OPEN_FILES;

use super::limits::limit_on;
use super::{checked, syscalls};

/// HotSpot uses no huge pages unless it can read these.
const HUGE_PAGE_SETTINGS: [&str; 2] = [
    "/sys/kernel/mm/transparent_hugepage/enabled",
    "/sys/kernel/mm/transparent_hugepage/hpage_pmd_size",
];

#[derive(Clone, Serialize, Deserialize)]
pub struct Confinement {
    /// Files and folders that it may read and load as code.
    pub readable: Vec<PathBuf>,
    pub data_folder: PathBuf,
    pub max_file_bytes: u64,
    /// Bounds the address space, and with it memory outside the heap.
    pub max_memory_bytes: u64,
}

/// Says what this kernel lacks.
pub fn check_support() -> Result<(), String> {
    const LANDLOCK_VERSION_QUERY: u32 = 1;
    let action = libc::SECCOMP_RET_ERRNO;
    // SAFETY: both only ask. The first takes no memory, and the second reads one u32.
    unsafe {
        if libc::syscall(
            libc::SYS_landlock_create_ruleset,
            ptr::null::<u8>(),
            0usize,
            LANDLOCK_VERSION_QUERY,
        ) < 1
        {
            return Err(format!("Landlock: {}", io::Error::last_os_error()));
        }
        if libc::syscall(libc::SYS_seccomp, libc::SECCOMP_GET_ACTION_AVAIL, 0, &raw const action)
            != 0
        {
            return Err(format!("seccomp: {}", io::Error::last_os_error()));
        }
    }
    Ok(())
}

impl Confinement {
    /// Says which of our own limits is below what a robot is promised, and how to raise it.
    pub(super) fn check_limits(&self) -> Result<(), String> {
        let needs = [
            (libc::RLIMIT_FSIZE, self.max_file_bytes, "the size of a file", "`ulimit -f`"),
            (
                libc::RLIMIT_AS,
                self.max_memory_bytes,
                "address space",
                "`ulimit -v`, or lower the heap size",
            ),
            (
                libc::RLIMIT_DATA,
                self.max_memory_bytes,
                "data",
                "`ulimit -d`, or lower the heap size",
            ),
        ];
        match needs.into_iter().find(|&(resource, needed, ..)| limit_on(resource).rlim_max < needed)
        {
            Some((_, needed, what, remedy)) => Err(format!(
                "the limit on {what} is under {} KB; raise {remedy}",
                needed.div_ceil(1024)
            )),
            None => Ok(()),
        }
    }

    /// Limits files and resources. Only threads that start afterwards are bound, so call it with just one.
    pub fn restrict_files(&self) -> Result<(), Box<dyn Error + Send + Sync>> {
        use AccessFs::*;
        let limits = [
            (libc::RLIMIT_FSIZE, self.max_file_bytes),
            (libc::RLIMIT_AS, self.max_memory_bytes),
            (libc::RLIMIT_NOFILE, MAX_OPEN_FILES.into()),
            (libc::RLIMIT_CORE, 0),
        ];
        for (resource, most) in limits {
            let most = most.min(limit_on(resource).rlim_max);
            // SAFETY: the kernel reads one rlimit.
            checked(unsafe {
                libc::setrlimit(resource, &libc::rlimit { rlim_cur: most, rlim_max: most })
            })?;
        }
        // SAFETY: ignoring a signal runs no code. A write past the limit then fails instead of killing.
        unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };

        let own_files = ReadFile
            | ReadDir
            | WriteFile
            | Truncate
            | MakeReg
            | MakeDir
            | RemoveFile
            | RemoveDir
            | Refer;
        let status = Ruleset::default()
            .handle_access(AccessFs::from_all(ABI::V5))?
            .create()?
            .add_rules(path_beneath_rules(&self.readable, AccessFs::from_read(ABI::V5)))?
            .add_rules(path_beneath_rules(["/dev/null", "/dev/random", "/dev/urandom"], ReadFile))?
            .add_rules(path_beneath_rules(HUGE_PAGE_SETTINGS, ReadFile))?
            .add_rules(path_beneath_rules([&self.data_folder], own_files))?
            .restrict_self()?;
        // Older kernels lack rights that the system call filter covers anyway.
        if status.ruleset == RulesetStatus::NotEnforced {
            return Err("Landlock is not enforced".into());
        }
        Ok(())
    }

    /// Binds every thread of the process, so it can wait until a debugger has connected.
    pub fn restrict_system_calls(&self) -> Result<(), Box<dyn Error + Send + Sync>> {
        Ok(seccompiler::apply_filter_all_threads(&syscalls::filter(None)?)?)
    }
}
