//! The scratch folder in which a robot keeps its files during a battle.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use tankard_engine::physics::DATA_QUOTA_BYTES;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::Error;
use crate::os::{empty_folder, scratch_folder};

const REMEDY: &str = "set TMPDIR to a folder that you can write to and that has room";

/// Empty files and folders cost no quota, so their number has a limit of its own.
const MAX_NEW_ENTRIES: usize = 2000;

/// A process is confined to one such folder for life, so the folder is refilled and never replaced.
#[derive(Debug)]
pub struct DataFolder {
    parent: TempDir,
    name: String,
}

/// How much a folder holds, or may hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub bytes: u64,
    pub entries: usize,
}

impl DataFolder {
    pub fn new(class_name: &str) -> Result<DataFolder, Error> {
        let parent = scratch_folder().map_err(Error::file(std::env::temp_dir(), REMEDY))?;
        let short_name = class_name.rsplit(['.', '/']).next().unwrap_or_default();
        let folder = DataFolder { parent, name: format!("{short_name}.data") };
        fs::create_dir(folder.path()).map_err(Error::file(folder.path(), REMEDY))?;
        Ok(folder)
    }

    pub fn path(&self) -> PathBuf {
        self.parent.path().join(&self.name)
    }

    /// The robot's working folder.
    pub(crate) fn parent(&self) -> &Path {
        self.parent.path()
    }

    /// The path as the robot is told it, which is the same in every run.
    pub(crate) fn path_for_robot(&self) -> String {
        format!("/proc/self/cwd/{}", self.name)
    }

    /// Leaves only these files in it.
    pub fn fill<'a>(
        &self,
        files: impl IntoIterator<Item = (&'a Path, &'a [u8])>,
    ) -> Result<(), Error> {
        let folder = self.path();
        let fill = || -> io::Result<()> {
            empty_folder(&folder)?;
            files.into_iter().try_for_each(|(name, bytes)| {
                let path = folder.join(name);
                path.parent().map_or(Ok(()), fs::create_dir_all)?;
                fs::write(path, bytes)
            })
        };
        fill().map_err(Error::file(&folder, REMEDY))
    }

    /// What classic counts against the quota: the files at the top.
    pub fn quota_used(&self) -> u64 {
        measure(WalkDir::new(self.path()).max_depth(1), usize::MAX).bytes
    }

    /// The most that it may come to hold from now on, when this many robots write to it.
    pub fn allowance(&self, writers: usize) -> Usage {
        let now = measure(WalkDir::new(self.path()), usize::MAX);
        let room = DATA_QUOTA_BYTES.saturating_sub(self.quota_used());
        Usage { bytes: now.bytes + room * writers as u64, entries: now.entries + MAX_NEW_ENTRIES }
    }

    pub fn exceeds(&self, allowance: Usage) -> bool {
        let now = measure(WalkDir::new(self.path()), allowance.entries + 1);
        now.bytes > allowance.bytes || now.entries > allowance.entries
    }
}

impl Drop for DataFolder {
    fn drop(&mut self) {
        empty_folder(&self.path()).ok();
    }
}

fn measure(walk: WalkDir, most_entries: usize) -> Usage {
    walk.min_depth(1).into_iter().take(most_entries).fold(Usage::default(), |sum, entry| {
        let bytes = match entry.and_then(|entry| entry.metadata()) {
            Ok(facts) if facts.is_file() => facts.len(),
            // A folder that cannot be read could hide anything.
            Err(error)
                if error.io_error().is_none_or(|error| error.kind() != io::ErrorKind::NotFound) =>
            {
                u64::MAX
            }
            _ => 0,
        };
        Usage { bytes: sum.bytes.saturating_add(bytes), entries: sum.entries + 1 }
    })
}
