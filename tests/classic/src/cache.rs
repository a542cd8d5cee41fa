//! Folders under `target/classic` that are built once for each version of their sources.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::Hash;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use xxhash_rust::xxh3::Xxh3;
use zip::write::SimpleFileOptions;

/// Files by their paths inside a folder or a jar.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The repository's `tests` folder.
pub fn tests_folder() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this crate is inside tests/")
}

/// The cached folder for these `sources`, which `build` fills if it is missing. Once it is built,
/// nothing is written, so a confined user can use it.
pub fn built(
    name: &str,
    sources: &impl Hash,
    build: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let mut hasher = Xxh3::new();
    sources.hash(&mut hasher);
    let root = tests_folder().with_file_name("target").join("classic");
    let folder = root.join(format!("{name}-{:016x}", hasher.digest()));
    if folder.exists() {
        return Ok(folder);
    }
    let lock =
        fs::create_dir_all(&root).and_then(|()| File::create(folder.with_added_extension("lock")));
    let lock = lock.with_context(|| {
        format!("cannot write in {}: run `conformance prepare` first", root.display())
    })?;
    lock.lock()?;
    if !folder.exists() {
        let scratch = tempfile::tempdir_in(&root)?;
        build(scratch.path())?;
        fs::rename(scratch.keep(), &folder)?;
    }
    Ok(folder)
}

pub fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    let mut pending = vec![folder.to_owned()];
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            for entry in fs::read_dir(&path)? {
                pending.push(entry?.path());
            }
        } else {
            let bytes =
                fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            files.insert(path.strip_prefix(folder)?.to_string_lossy().into_owned(), bytes);
        }
    }
    Ok(files)
}

pub fn write_jar(jar: &Path, files: &Files) -> Result<()> {
    let mut zip = zip::ZipWriter::new(File::create(jar)?);
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    zip.finish()?;
    Ok(())
}

/// Runs a tool to its end. If the tool fails, the error holds what it printed.
pub fn run(command: &mut Command) -> Result<()> {
    let tool = command.get_program().display().to_string();
    let output = command
        .output()
        .with_context(|| format!("cannot run {tool}: install it and put it on PATH"))?;
    let printed = [output.stdout, output.stderr].concat();
    ensure!(output.status.success(), "{tool} failed:\n{}", String::from_utf8_lossy(&printed));
    Ok(())
}
