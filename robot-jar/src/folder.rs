//! Reads folders: of compiled classes, or of jars.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::Problem;
use crate::archive::{self, Unpacked};
use crate::ignored::Ignored;
use crate::limits::{MAX_UNPACKED_BYTES, Totals};
use crate::paths::{is_data, is_jar, is_mac_metadata, is_safe_path};

/// The jars directly inside a folder, sorted by name. A dangling link counts as a jar, so that it
/// gets reported.
pub(crate) fn jars(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    jar_files(folder, |name| !is_mac_metadata(name))
}

/// The files such as `._x.jar` that macOS has left in a folder. They are skipped when jars are
/// looked for.
pub fn mac_metadata_in(folder: &Path) -> Vec<PathBuf> {
    jar_files(folder, is_mac_metadata).unwrap_or_default()
}

fn jar_files(folder: &Path, is_wanted: fn(&str) -> bool) -> Result<Vec<PathBuf>, Problem> {
    let mut jars = Vec::new();
    for entry in fs::read_dir(folder).map_err(Problem::unreadable)? {
        let entry = entry.map_err(Problem::unreadable)?;
        let is_file = || {
            entry.file_type().is_ok_and(|it| it.is_file())
                || entry.path().metadata().map_or(true, |it| it.is_file())
        };
        let name = entry.file_name().to_string_lossy().into_owned();
        if is_jar(&name) && is_wanted(&name) && is_file() {
            jars.push(entry.path());
        }
    }
    jars.sort();
    Ok(jars)
}

/// Whether the folder has a class or team file at any depth, outside robots' data folders.
pub(crate) fn holds_classes(folder: &Path) -> bool {
    let mut paths = walk(folder).flatten().map(|entry| relative_path(folder, &entry));
    paths.any(|path| (path.ends_with(".class") || path.ends_with(".team")) && !is_data(&path))
}

/// Reads a class folder, except for hidden files and jars. Links are not followed, since one could
/// hand a robot a file from elsewhere.
pub(crate) fn read(folder: &Path) -> Result<Unpacked, Problem> {
    let mut totals = Totals::default();
    let mut found = Unpacked::default();
    for entry in walk(folder) {
        let entry = entry.map_err(Problem::unreadable)?;
        let path = relative_path(folder, &entry);
        if is_jar(&path) && !is_data(&path) {
            continue;
        }
        totals.add_entries(1)?;
        if entry.file_type().is_file() && is_safe_path(&path) {
            totals.add_bytes(entry.metadata().map_err(Problem::unreadable)?.len())?;
            let bytes = archive::read_at_most(entry.path(), MAX_UNPACKED_BYTES)
                .map_err(|it| Problem::error(format!("{path} {}", it.message), it.remedy))?;
            found.files.insert(path, bytes);
        } else if entry.file_type().is_file() {
            found.ignored.push(Ignored::for_its_path("", &path));
        } else if entry.file_type().is_symlink() {
            found.ignored.push(Ignored::link(path));
        } else if !entry.file_type().is_dir() {
            found.ignored.push(Ignored::special_file(path));
        }
    }
    Ok(found)
}

/// Everything below a folder that is not hidden, sorted by name.
fn walk(folder: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    entries.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
}

fn relative_path(folder: &Path, entry: &DirEntry) -> String {
    let steps = entry.path().strip_prefix(folder).unwrap_or(entry.path()).iter();
    steps.map(|step| step.to_string_lossy()).collect::<Vec<_>>().join("/")
}
