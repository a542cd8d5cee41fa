//! The sandbox: Landlock for files, resource limits for sizes, and seccomp for the rest.

use std::{io, ptr};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    path_beneath_rules,
};
use tankard_java_shim::layout::MAX_OPEN_FILES;

use super::limits::limit_on;
use super::{checked, ignore_signal, syscalls};
use crate::os::{BoxedError, Confinement};

pub const SYSTEM_LIBRARIES: &[&str] =
    &["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache"];

/// The files that HotSpot must be able to read, or it uses no huge pages.
const HUGE_PAGE_SETTINGS: [&str; 2] = [
    "/sys/kernel/mm/transparent_hugepage/enabled",
    "/sys/kernel/mm/transparent_hugepage/hpage_pmd_size",
];

pub fn check_sandbox_support() -> Result<(), String> {
    const VERSION_QUERY: u32 = 1;
    let no_rules = ptr::null::<u8>();
    // SAFETY: asking for the version passes no memory.
    if unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, no_rules, 0usize, VERSION_QUERY) }
        < 1
    {
        return Err(format!("Landlock: {}", io::Error::last_os_error()));
    }
    let (query, action) = (libc::SECCOMP_GET_ACTION_AVAIL, libc::SECCOMP_RET_ERRNO);
    // SAFETY: the kernel reads one u32.
    if unsafe { libc::syscall(libc::SYS_seccomp, query, 0, &raw const action) } != 0 {
        return Err(format!("seccomp: {}", io::Error::last_os_error()));
    }
    Ok(())
}

pub fn check_limits(confinement: &Confinement) -> Result<(), String> {
    let needs = [
        (libc::RLIMIT_FSIZE, confinement.max_file_bytes, "the size of a file", "`ulimit -f`"),
        (
            libc::RLIMIT_AS,
            confinement.max_memory_bytes,
            "address space",
            "`ulimit -v`, or lower the heap size",
        ),
        (
            libc::RLIMIT_DATA,
            confinement.max_memory_bytes,
            "data",
            "`ulimit -d`, or lower the heap size",
        ),
    ];
    match needs.into_iter().find(|&(resource, needed, ..)| limit_on(resource).rlim_max < needed) {
        Some((_, needed, what, remedy)) => Err(format!(
            "the limit on {what} is under {} KB; raise {remedy}",
            needed.div_ceil(1024)
        )),
        None => Ok(()),
    }
}

pub fn restrict_files(confinement: &Confinement) -> Result<(), BoxedError> {
    use AccessFs::*;
    let limits = [
        (libc::RLIMIT_FSIZE, confinement.max_file_bytes),
        (libc::RLIMIT_AS, confinement.max_memory_bytes),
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
    // A write past the limit then fails, where it would have killed the process.
    ignore_signal(libc::SIGXFSZ);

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
        .add_rules(path_beneath_rules(&confinement.readable, AccessFs::from_read(ABI::V5)))?
        .add_rules(path_beneath_rules(["/dev/null", "/dev/random", "/dev/urandom"], ReadFile))?
        .add_rules(path_beneath_rules(HUGE_PAGE_SETTINGS, ReadFile))?
        .add_rules(path_beneath_rules([&confinement.data_folder], own_files))?
        .restrict_self()?;
    // Older kernels lack rights that the system call filter covers anyway.
    if status.ruleset == RulesetStatus::NotEnforced {
        return Err("Landlock is not enforced".into());
    }
    Ok(())
}

pub fn restrict_system_calls() -> Result<(), BoxedError> {
    Ok(seccompiler::apply_filter_all_threads(&syscalls::filter(None)?)?)
}
