//! Finding and signalling robots' processes.

use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

/// The live process that hosts the robot of this name.
pub fn process_of(name: &str) -> Option<String> {
    processes_of(name).into_iter().next()
}

pub fn processes_of(name: &str) -> Vec<String> {
    let start = format!("tankard-robot\0{name}\0");
    let hosts = |pid: &String| {
        fs::read(format!("/proc/{pid}/cmdline"))
            .is_ok_and(|line| line.starts_with(start.as_bytes()))
    };
    fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .filter_map(|entry| entry.file_name().into_string().ok())
        .filter(hosts)
        .collect()
}

pub fn kill(signal: &str, pid: &str) {
    assert!(
        Command::new("sh").args(["-c", "kill -s $0 $1", signal, pid]).status().unwrap().success()
    );
}

pub fn eventually<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let found = (0..6000).find_map(|_| {
        check().or_else(|| {
            thread::sleep(Duration::from_millis(5));
            None
        })
    });
    found.unwrap_or_else(|| panic!("gave up waiting until {what}"))
}
