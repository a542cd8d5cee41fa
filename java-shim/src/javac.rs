//! Compiles Java from build scripts.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use walkdir::WalkDir;

/// Compiles all the sources under these folders into `out_dir`, which is emptied first. Returns the
/// class files by their paths in a jar, which have slashes on every system.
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
    let program = format!("javac{}", env::consts::EXE_SUFFIX);
    let javac = match env::var_os("JAVA_HOME").filter(|home| !home.is_empty()) {
        Some(home) => Path::new(&home).join("bin").join(program),
        None => PathBuf::from(program),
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
        let parts = path.strip_prefix(out_dir).expect("it was found there").iter();
        let name = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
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
