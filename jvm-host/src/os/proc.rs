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
    let group = Path::new("/sys/fs/cgroup")
        .join(groups.lines().find_map(|line| line.strip_prefix("0::/")).unwrap_or(""));
    let limits = group
        .ancestors()
        .filter_map(|group| fs::read_to_string(group.join("memory.max")).ok()?.trim().parse().ok());
    limits.fold(machine, u64::min)
}

fn kilobytes(file: &str, label: &str) -> Option<u64> {
    let text = fs::read_to_string(file).ok()?;
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}
