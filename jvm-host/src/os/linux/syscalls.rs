//! The system calls that a robot's process may make.
//!
//! Every other fails with ENOSYS, which makes the C library fall back where it can. So there are
//! no sockets, no new processes, no signals to others, no links, and no changes to modes or times.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::SeccompCmpArgLen::{Dword, Qword};
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCondition, SeccompFilter, SeccompRule,
};

/// The calls that are allowed with any arguments.
#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Waiting and time.
    SYS_futex, SYS_sched_yield, SYS_nanosleep, SYS_clock_nanosleep, SYS_clock_gettime,
    SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_ppoll, SYS_restart_syscall,
    // Memory.
    SYS_mmap, SYS_mprotect, SYS_munmap, SYS_mremap, SYS_madvise, SYS_mincore, SYS_msync, SYS_brk,
    SYS_membarrier,
    // Descriptors that it has. A debugger's is the only socket that leads anywhere.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_dup, SYS_dup3, SYS_fstat, SYS_fstatfs, SYS_fsync, SYS_fdatasync, SYS_ftruncate,
    SYS_getdents64, SYS_recvfrom, SYS_shutdown,
    // Java's `transferTo` does not fall back when these are missing.
    SYS_sendfile, SYS_copy_file_range,
    // Paths, which Landlock checks.
    SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getcwd,
    SYS_unlinkat, SYS_renameat,
    // Its own threads and signal handlers.
    SYS_exit, SYS_exit_group, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_rt_sigaction,
    SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigtimedwait, SYS_rt_sigsuspend, SYS_sigaltstack,
    // Facts about itself and the machine.
    SYS_getpid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getrusage,
    SYS_getrandom, SYS_getcpu, SYS_sched_getaffinity, SYS_uname, SYS_sysinfo,
];

/// Older forms of the allowed calls, which newer architectures lack.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const ALSO_ALLOWED: &[c_long] = &[
    SYS_poll, SYS_time, SYS_dup2, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_rmdir,
    SYS_unlink, SYS_rename, SYS_arch_prctl,
];
#[cfg(not(target_arch = "x86_64"))]
const ALSO_ALLOWED: &[c_long] = &[];

/// The signals that a robot may not send itself, so that a death by one is never its own doing.
pub const OUTSIDE_SIGNALS: [c_int; 10] =
    [SIGHUP, SIGINT, SIGQUIT, SIGKILL, SIGTERM, SIGXCPU, SIGSTOP, SIGTSTP, SIGTTIN, SIGTTOU];

/// Builds the seccomp filter. With a key, it allows an `execve` that has the key as its unused
/// fourth argument.
pub fn filter(exec_key: Option<u64>) -> Result<BpfProgram, BackendError> {
    let bits = |value: c_int| u64::from(value.cast_unsigned());
    let is = |argument, value: c_int| SeccompCondition::new(argument, Dword, Eq, bits(value));
    let masked = |argument, mask: c_int, value: c_int| {
        SeccompCondition::new(argument, Dword, MaskedEq(bits(mask)), bits(value))
    };
    let is_null = |argument| SeccompCondition::new(argument, Qword, Eq, 0);
    let is_not = |signal| SeccompCondition::new(2, Dword, Ne, bits(signal));
    let own_signal = OUTSIDE_SIGNALS.map(is_not).into_iter();
    let own_signal = own_signal.chain([is(0, std::process::id().cast_signed())]);
    let mut conditional = vec![
        (SYS_clone, vec![masked(0, CLONE_THREAD, CLONE_THREAD)?]),
        (SYS_tgkill, own_signal.collect::<Result<_, _>>()?),
        (SYS_prctl, vec![is(0, PR_SET_NAME)?]),
        (SYS_prlimit64, vec![is(0, 0)?, is_null(2)?]),
        (SYS_sendto, vec![is_null(4)?]),
        // Java 17's file channels keep a connected pair as a placeholder.
        (SYS_socketpair, vec![is(0, AF_UNIX)?, is(1, SOCK_STREAM)?]),
        // We must be able to read and remove whatever it makes, so its modes may not shut us out.
        (SYS_mkdirat, vec![masked(2, 0o700, 0o700)?]),
    ];
    #[cfg(target_arch = "x86_64")]
    conditional.push((SYS_mkdir, vec![masked(1, 0o700, 0o700)?]));
    // Landlock before Linux 6.2 lets a file that is opened for reading be emptied.
    for (mask, flags) in [(O_TRUNC, 0), (O_ACCMODE, O_WRONLY), (O_ACCMODE, O_RDWR)] {
        conditional.push((SYS_openat, vec![masked(2, mask | O_CREAT, flags)?]));
        conditional.push((SYS_openat, vec![masked(2, mask, flags)?, masked(3, 0o400, 0o400)?]));
    }
    if let Some(key) = exec_key {
        conditional.push((SYS_execve, vec![SeccompCondition::new(3, Qword, Eq, key)?]));
    }
    // Other commands can have signals sent to another process, or lock files that others need.
    for command in [F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_DUPFD, F_DUPFD_CLOEXEC] {
        conditional.push((SYS_fcntl, vec![is(1, command)?]));
    }
    let mut rules: BTreeMap<_, Vec<_>> =
        ALLOWED.iter().chain(ALSO_ALLOWED).map(|&call| (call, Vec::new())).collect();
    for (call, conditions) in conditional {
        rules.entry(call).or_default().push(SeccompRule::new(conditions)?);
    }
    let refuse = SeccompAction::Errno(ENOSYS.cast_unsigned());
    SeccompFilter::new(rules, refuse, SeccompAction::Allow, std::env::consts::ARCH.try_into()?)?
        .try_into()
}

#[cfg(test)]
mod tests {
    use std::fs::{DirBuilder, File};
    use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
    use std::process::{Command, Stdio};

    /// The rewriter refuses these to Java robots, so only native code can reach the filter.
    #[test]
    fn a_filtered_thread_can_neither_signal_nor_start_a_process() {
        let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
        std::thread::scope(|scope| {
            scope.spawn(|| {
                seccompiler::apply_filter(&super::filter(None).unwrap()).unwrap();
                assert_eq!(bystander.kill().unwrap_err().raw_os_error(), Some(libc::ENOSYS));
                assert!(Command::new("true").status().is_err());
                assert!(std::thread::spawn(|| ()).join().is_ok());
            });
        });
        assert!(bystander.wait().unwrap().success());
    }

    #[test]
    fn a_filtered_thread_makes_nothing_that_its_owner_cannot_read() {
        let scratch = tempfile::tempdir().unwrap();
        let (folder, file) = (scratch.path().join("folder"), scratch.path().join("file"));
        let make_folder = |mode: u32| DirBuilder::new().mode(mode).create(&folder);
        let make_file =
            |mode: u32| File::options().write(true).create_new(true).mode(mode).open(&file);
        std::thread::scope(|scope| {
            scope.spawn(|| {
                seccompiler::apply_filter(&super::filter(None).unwrap()).unwrap();
                assert!(make_folder(0o300).is_err() && make_file(0o200).is_err());
                assert!(make_folder(0o700).is_ok() && make_file(0o600).is_ok());
            });
        });
    }
}
