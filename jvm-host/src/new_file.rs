//! Writes a file so that it appears whole or not at all.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// What the name of a [`NewFile`] starts with until it is in place. A crash can leave one behind.
pub const UNFINISHED_PREFIX: &str = ".tankard-unfinished-";

/// A file that is safely on disk beside its destination. Dropping it removes it.
pub struct NewFile {
    written: TempPath,
    destination: PathBuf,
}

impl NewFile {
    /// Writes the contents into the destination's folder, under another name.
    pub fn write(destination: &Path, mut contents: impl Read) -> io::Result<NewFile> {
        let destination = std::path::absolute(destination)?;
        let folder = destination.parent().ok_or(io::ErrorKind::InvalidInput)?;
        // Unlike a plain temporary file, this one gets the user's usual permissions.
        let create = |path: &Path| File::create_new(path);
        let mut file =
            tempfile::Builder::new().prefix(UNFINISHED_PREFIX).make_in(folder, create)?;
        io::copy(&mut contents, &mut file)?;
        file.as_file().sync_data()?;
        Ok(NewFile { written: file.into_temp_path(), destination })
    }

    /// Puts it in place of any file at its destination.
    pub fn replace(self) -> io::Result<()> {
        Ok(self.written.persist(self.destination)?)
    }

    /// Puts it in place, unless a file is there already.
    pub fn add_if_absent(self) -> io::Result<()> {
        match self.written.persist_noclobber(self.destination) {
            Err(failed) if failed.error.kind() != io::ErrorKind::AlreadyExists => Err(failed.error),
            _ => Ok(()),
        }
    }
}
