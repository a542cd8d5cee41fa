//! Compiles Java from build scripts.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use walkdir::WalkDir;

/// Compiles all sources under the folders into an emptied `out_dir`, and returns the class files by path.
///
/// # Panics
/// If `javac` is missing or fails.
pub fn compile(
    source_dirs: &[&Path],
    class_path: &[&Path],
    out_dir: &Path,
) -> BTreeMap<String, Vec<u8>> {
    if out_dir.exists() {
        fs::remove_dir_all(out_dir).expect("old classes can be removed");
    }
    let javac = match env::var_os("JAVA_HOME").filter(|home| !home.is_empty()) {
        Some(home) => Path::new(&home).join("bin/javac"),
        None => PathBuf::from("javac"),
    };
    let sources = source_dirs.iter().flat_map(|dir| files_under(dir));
    let run = Command::new(&javac)
        .args([
            "-J-XX:TieredStopAtLevel=1",
            "-J-XX:+UseSerialGC",
            "--release",
            "17",
            "-encoding",
            "UTF-8",
        ])
        // The default joins strings through method handles, which are slow to start.
        .args(["-XDstringConcat=inline", "-proc:none", "-cp"])
        .arg(env::join_paths(class_path.iter().chain([&out_dir])).expect("paths hold no separator"))
        .arg("-d")
        .arg(out_dir)
        .args(sources.filter(|path| path.extension().is_some_and(|ext| ext == "java")))
        .output()
        .unwrap_or_else(|error| {
            panic!(
                "cannot run {}: {error}; install a JDK, 17 or newer, or set JAVA_HOME",
                javac.display()
            )
        });
    assert!(run.status.success(), "javac failed:\n{}", String::from_utf8_lossy(&run.stderr));
    let classes = files_under(out_dir).map(|path| {
        let name =
            path.strip_prefix(out_dir).expect("it was found there").to_string_lossy().into_owned();
        (name, fs::read(&path).expect("javac has just written it"))
    });
    classes.collect()
}

fn files_under(dir: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(dir)
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.expect("a readable folder"));
    entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path)
}
