//! The layout of a Java installation, and loading its libraries.

use std::collections::BTreeSet;
use std::env;
use std::fs::File;
use std::os::fd::AsRawFd;
use std::path::{Path, PathBuf};
use std::process::Command;

use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_LAZY};

pub const CLASS_PATH_SEPARATOR: char = ':';
pub const CLASS_PATH_SEPARATOR_NAME: &str = "a colon";
pub const JAVA_PROGRAM: &str = "bin/java";
pub const JVM_LIBRARY: &str = "lib/server/libjvm.so";
pub const JVM_ENVIRONMENT: &[(&str, &str)] = &[("LC_CTYPE", "C.UTF-8")];

pub const JVM_FLAGS: &[&str] = &[
    // The sandbox hides the files of control groups.
    "-XX:-UseContainerSupport",
    // Tells HotSpot that it is not on the first thread, whose stack it would look up in /proc.
    "-Dsun.java.launcher=SUN_STANDARD",
];

/// Huge pages help robots with large heaps. A kernel that has none is not worth a warning.
pub const JVM_TUNING_FLAGS: &[&str] = &["-XX:+UseTransparentHugePages", "-Xlog:pagesize=off"];

pub fn jdk_library(java_home: &Path, name: &str) -> PathBuf {
    java_home.join(format!("lib/lib{name}.so"))
}

pub fn files_needed_by(libraries: &[PathBuf]) -> Vec<PathBuf> {
    let listing = Command::new("ldd").args(libraries).output();
    let listing = listing.map(|output| output.stdout).unwrap_or_default();
    let listing = String::from_utf8_lossy(&listing);
    let paths = listing.lines().filter_map(|line| line.split_once("=> ")?.1.rsplit_once(" (0x"));
    let paths: BTreeSet<_> = paths.map(|(path, _)| path).chain(["/etc/ld.so.cache"]).collect();
    paths.into_iter().map(PathBuf::from).collect()
}

pub fn load_jdk_library(path: &Path) -> Result<&'static libloading::Library, libloading::Error> {
    // SAFETY: loading runs the library's initialisers, which we trust. It is never unloaded.
    let library = unsafe { Library::open(Some(path), RTLD_LAZY | RTLD_GLOBAL) }?;
    Ok(Box::leak(Box::new(library.into())))
}

pub fn before_jvm_starts() {
    if let Ok(empty) = File::open("/dev/null") {
        // SAFETY: the call passes no memory, and standard input stays open.
        unsafe { libc::dup2(empty.as_raw_fd(), libc::STDIN_FILENO) };
    }
    // Each thread would otherwise reserve 64 MB of the address space.
    // SAFETY: no other thread is allocating, as there is none.
    unsafe { libc::mallopt(libc::M_ARENA_MAX, 2) };
    for (name, value) in JVM_ENVIRONMENT {
        // SAFETY: no other thread is reading the environment, as there is none.
        unsafe { env::set_var(name, value) };
    }
    // The locale's files are read now, while the sandbox does not yet hide them.
    // SAFETY: the name is a C string, and no other thread is using the locale.
    unsafe { libc::setlocale(libc::LC_ALL, c"".as_ptr()) };
}

pub fn after_jvm_starts() {
    for (name, _) in JVM_ENVIRONMENT {
        // SAFETY: the JVM's threads read the environment only while it starts.
        unsafe { env::remove_var(name) };
    }
}
