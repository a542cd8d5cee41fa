//! What `/proc` says about a process and the machine.

use std::fs;
use std::path::Path;
use std::time::Duration;

use crate::os::{Activity, ProcessUsage};

/// The unit of CPU time. The kernel's `USER_HZ` is 100 on every architecture that runs Java.
const TICK: Duration = Duration::from_millis(10);

pub fn usage(pid: u32) -> Option<ProcessUsage> {
    read_stat(Path::new(&format!("/proc/{pid}"))).map(|(_, usage)| usage)
}

/// Reads the `stat` file in a process's or a thread's folder.
fn read_stat(folder: &Path) -> Option<(Activity, ProcessUsage)> {
    let bytes = fs::read(folder.join("stat")).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    // The process chooses its own name, which comes in brackets and may hold anything.
    let fields: Vec<&str> = text.rsplit_once(") ")?.1.split(' ').collect();
    let number = |place: usize| fields.get(place - 3)?.parse::<u32>().ok();
    let activity = match fields[0] {
        "R" | "D" => Activity::Busy,
        "T" | "t" => Activity::Stopped,
        _ => Activity::Blocked,
    };
    let cpu_time = TICK * (number(14)? + number(15)?);
    Some((activity, ProcessUsage { cpu_time, threads: number(20)? }))
}

pub fn activity(pid: u32) -> Option<Activity> {
    fs::read_dir(format!("/proc/{pid}/task")).ok()?.try_fold(Activity::Blocked, |most, thread| {
        Some(most.max(read_stat(&thread.ok()?.path())?.0))
    })
}

pub fn private_memory(pid: u32) -> Option<u64> {
    Some(kilobytes(&format!("/proc/{pid}/status"), "RssAnon:")? * 1024)
}

/// The machine's memory in bytes, or the limit of our control group if that is lower.
pub fn total_memory() -> u64 {
    let machine = kilobytes("/proc/meminfo", "MemTotal:").unwrap_or(0) * 1024;
    own_limit(MEMORY).min(machine)
}

/// How many processes and threads our control group may have.
pub(super) fn max_tasks() -> u64 {
    own_limit(TASKS)
}

/// A controller of control groups, and the files with its limit under versions 1 and 2.
type Controller = [&'static str; 3];
const MEMORY: Controller = ["memory", "memory.limit_in_bytes", "memory.max"];
const TASKS: Controller = ["pids", "pids.max", "pids.max"];

/// The lowest limit that a controller puts on this process.
fn own_limit(controller: Controller) -> u64 {
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    limits(&groups, Path::new("/sys/fs/cgroup"), controller).min().unwrap_or(u64::MAX)
}

/// The limits on each of these groups and its ancestors. Both versions of control groups are read,
/// since many Slurm clusters still use the first.
fn limits(groups: &str, mounts: &Path, [name, old, new]: Controller) -> impl Iterator<Item = u64> {
    let files =
        groups.lines().filter_map(move |line| match line.split_once(':')?.1.split_once(":/")? {
            ("", group) => Some((mounts.to_owned(), group, new)),
            (own, group) => (own == name).then(|| (mounts.join(name), group, old)),
        });
    files.flat_map(|(mount, group, file)| {
        Path::new(group).ancestors().filter_map(move |group| {
            fs::read_to_string(mount.join(group).join(file)).ok()?.trim().parse().ok()
        })
    })
}

/// The number after `label` in a file such as `/proc/meminfo`.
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
        let limit = |groups| limits(groups, mounts.path(), MEMORY).min();
        assert_eq!(limit("5:cpu,cpuacct:/job\n4:memory:/job/step\n0::/\n"), Some(1000));
        assert_eq!(limit("0::/job/step\n"), Some(2000));
        assert_eq!(limit("0::/\n"), None);
    }
}
