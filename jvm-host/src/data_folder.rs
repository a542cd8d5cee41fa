//! The scratch folder in which a robot keeps its files during a battle.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tankard_engine::physics::DATA_QUOTA_BYTES;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::Error;
use crate::os::{self, has_room_on_disk, is_shortage};
use crate::scratch::{empty_folder, scratch_folder};

/// The free space below which a disk counts as full. A write that found no room leaves less.
const MIN_FREE_BYTES: u64 = 1 << 20;

/// How many files and folders a robot may add. Empty ones cost no quota, so they need a limit.
const MAX_NEW_ENTRIES: usize = 2000;

/// The scratch folder that holds a robot's files during a battle, and is removed when dropped. A
/// process is confined to one for life, so between battles it is refilled and never replaced.
#[derive(Debug)]
pub struct DataFolder {
    parent: TempDir,
    name: String,
}

/// How much a folder holds, or may hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// The total size of the files.
    pub bytes: u64,
    /// The number of files and folders, at any depth.
    pub entries: usize,
}

impl DataFolder {
    /// Makes an empty folder, which is named after the robot's class as in classic.
    pub fn new(class_name: &str) -> Result<DataFolder, Error> {
        let parent =
            scratch_folder().map_err(|cause| scratch_error(&std::env::temp_dir(), cause))?;
        let short_name = class_name.rsplit(['.', '/']).next().unwrap_or_default();
        let folder = DataFolder { parent, name: format!("{short_name}.data") };
        fs::create_dir(folder.path()).map_err(|cause| folder.failed(cause))?;
        Ok(folder)
    }

    /// The folder's path on this machine.
    pub fn path(&self) -> PathBuf {
        self.parent.path().join(&self.name)
    }

    /// The folder around this one, which is the process's working folder.
    pub(crate) fn parent(&self) -> &Path {
        self.parent.path()
    }

    /// The path as the robot is told it, which is the same in every run.
    pub(crate) fn path_for_robot(&self) -> String {
        format!("{}/{}", os::WORKING_FOLDER, self.name)
    }

    /// Replaces all that the folder holds with these files, given by their paths within it.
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
        fill().map_err(|cause| self.failed(cause))?;
        self.check_room()
    }

    /// Fails if the disk is so full that a robot's writing could fail, or could have failed.
    pub fn check_room(&self) -> Result<(), Error> {
        let check = || match has_room_on_disk(self.parent(), MIN_FREE_BYTES)? {
            true => Ok(()),
            false => Err(io::Error::new(io::ErrorKind::StorageFull, "its disk is all but full")),
        };
        check().map_err(Error::file(std::env::temp_dir(), os::REMEDIES.more_room))
    }

    /// Fails if the user's quota on the disk is used up, which only a write can show.
    pub fn check_writable(&self) -> Result<(), Error> {
        let write = || tempfile::tempfile_in(self.parent())?.write_all(&[1; 8192]);
        write().map_err(Error::file(std::env::temp_dir(), os::REMEDIES.more_room))
    }

    /// The bytes that classic counts against the quota: those of the files not in a subfolder.
    pub fn quota_used(&self) -> Result<u64, Error> {
        Ok(self.measure(1, usize::MAX)?.bytes)
    }

    /// The most that the folder may come to hold from now on, if this many robots write to it.
    pub fn allowance(&self, writers: usize) -> Result<Usage, Error> {
        let now = self.measure(usize::MAX, usize::MAX)?;
        let room = DATA_QUOTA_BYTES.saturating_sub(self.quota_used()?) * writers as u64;
        Ok(Usage { bytes: now.bytes.saturating_add(room), entries: now.entries + MAX_NEW_ENTRIES })
    }

    /// Whether the folder holds more than `allowance`.
    pub fn exceeds(&self, allowance: Usage) -> Result<bool, Error> {
        let now = self.measure(usize::MAX, allowance.entries + 1)?;
        Ok(now.bytes > allowance.bytes || now.entries > allowance.entries)
    }

    /// Adds up the folder to this depth, and stops early after this many entries.
    fn measure(&self, depth: usize, most_entries: usize) -> Result<Usage, Error> {
        let mut sum = Usage::default();
        let walk = WalkDir::new(self.path()).min_depth(1).max_depth(depth);
        for entry in walk.into_iter().take(most_entries) {
            let metadata = entry.and_then(|entry| entry.metadata());
            let bytes = match metadata.map_err(walkdir::Error::into_io_error) {
                Ok(metadata) if metadata.is_file() => metadata.len(),
                Ok(_) => 0,
                Err(Some(error)) if error.kind() == io::ErrorKind::NotFound => 0,
                Err(Some(error)) if is_shortage(&error) => return Err(self.failed(error)),
                // A folder that cannot be read could hide anything.
                Err(_) => u64::MAX,
            };
            sum = Usage { bytes: sum.bytes.saturating_add(bytes), entries: sum.entries + 1 };
        }
        Ok(sum)
    }

    /// Turns the failure of a call on this folder into an error with a remedy.
    pub fn failed(&self, cause: io::Error) -> Error {
        scratch_error(&self.path(), cause)
    }
}

fn scratch_error(path: &Path, cause: io::Error) -> Error {
    let remedy = match cause.kind() {
        // The clean-up process could not be started.
        io::ErrorKind::WouldBlock => os::REMEDIES.more_threads,
        _ if is_shortage(&cause) => os::REMEDIES.more_files,
        _ => os::REMEDIES.more_room,
    };
    Error::file(path, remedy)(cause)
}

impl Drop for DataFolder {
    fn drop(&mut self) {
        empty_folder(&self.path()).ok();
    }
}
