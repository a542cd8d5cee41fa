//! What `/proc` says about a process and the machine.

use std::fs;
use std::path::Path;
use std::time::Duration;

/// The kernel's `USER_HZ`, which is 100 on every architecture that runs Java.
const TICK: Duration = Duration::from_millis(10);

#[derive(Default)]
pub struct Stat {
    /// It is running, or waiting for a core or a disk.
    busy: bool,
    pub cpu_time: Duration,
    pub threads: u32,
}

/// A process that is gone reads as all zeros.
pub fn stat(pid: u32) -> Stat {
    read_stat(Path::new(&format!("/proc/{pid}"))).unwrap_or_default()
}

fn read_stat(folder: &Path) -> Option<Stat> {
    let bytes = fs::read(folder.join("stat")).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    // The process chooses its own name, which comes in brackets and may hold anything.
    let fields: Vec<&str> = text.rsplit_once(") ")?.1.split(' ').collect();
    let number = |place: usize| fields.get(place - 3)?.parse::<u32>().ok();
    Some(Stat {
        busy: matches!(fields[0], "R" | "D"),
        cpu_time: TICK * (number(14)? + number(15)?),
        threads: number(20)?,
    })
}

pub fn has_busy_thread(pid: u32) -> bool {
    let mut threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    threads.any(|thread| read_stat(&thread.path()).is_some_and(|stat| stat.busy))
}

/// The bytes that the process holds for itself alone.
pub fn private_memory(pid: u32) -> u64 {
    kilobytes(&format!("/proc/{pid}/status"), "RssAnon:").unwrap_or(0) * 1024
}

/// The machine's memory in bytes, or the limit of our control group if that is lower.
pub fn total_memory() -> u64 {
    let machine = kilobytes("/proc/meminfo", "MemTotal:").unwrap_or(0) * 1024;
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    memory_limits(&groups, Path::new("/sys/fs/cgroup")).fold(machine, u64::min)
}

/// Those of each group and its ancestors. Many Slurm clusters still use version 1 of control groups.
fn memory_limits(groups: &str, mounts: &Path) -> impl Iterator<Item = u64> {
    let files =
        groups.lines().filter_map(|line| match line.split_once(':')?.1.split_once(":/")? {
            ("", group) => Some((mounts.to_owned(), group, "memory.max")),
            ("memory", group) => Some((mounts.join("memory"), group, "memory.limit_in_bytes")),
            _ => None,
        });
    files.flat_map(|(mount, group, file)| {
        Path::new(group).ancestors().filter_map(move |group| {
            fs::read_to_string(mount.join(group).join(file)).ok()?.trim().parse().ok()
        })
    })
}

fn kilobytes(file: &str, label: &str) -> Option<u64> {
    let text = fs::read_to_string(file).ok()?;
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jobs_memory_limit_is_found_under_both_versions_of_control_groups() {
        let mounts = tempfile::tempdir().unwrap();
        for (file, limit) in [
            ("memory/job/memory.limit_in_bytes", "1000\n"),
            ("memory/job/step/memory.limit_in_bytes", "9223372036854771712\n"),
            ("job/memory.max", "2000\n"),
            ("job/step/memory.max", "max\n"),
        ] {
            let file = mounts.path().join(file);
            fs::create_dir_all(file.parent().unwrap()).and(fs::write(&file, limit)).unwrap();
        }
        let limit = |groups| memory_limits(groups, mounts.path()).min();
        assert_eq!(limit("5:cpu,cpuacct:/job\n4:memory:/job/step\n0::/\n"), Some(1000));
        assert_eq!(limit("0::/job/step\n"), Some(2000));
        assert_eq!(limit("0::/\n"), None);
    }
}
