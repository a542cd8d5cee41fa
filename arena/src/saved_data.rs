//! Robots' files between battles, laid out as in classic's `robots/.data`: `a/b/Name.data/`.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use tankard_jvm_host::{NewFile, UNFINISHED_PREFIX};
use walkdir::WalkDir;

use crate::Error;
use crate::data_lock::DataLock;

/// The files of a data folder, by their paths inside it.
pub(crate) type Files = BTreeMap<PathBuf, Vec<u8>>;

/// The saved files of one class, which no other battle uses while this lives.
pub(crate) struct SavedData {
    folder: PathBuf,
    _lock: DataLock,
}

impl SavedData {
    /// Locks a class's saved files. It waits for any other battle that uses them.
    pub fn open(root: &Path, class_name: &str) -> Result<SavedData, Error> {
        let lock = DataLock::take(root, class_name).map_err(failed_at(root))?;
        let folder = root.join(format!("./{}.data", class_name.replace('.', "/")));
        Ok(SavedData { folder, _lock: lock })
    }

    pub fn load(&self) -> Result<Files, Error> {
        match self.folder.symlink_metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Files::new()),
            _ => read_files(WalkDir::new(&self.folder).follow_links(true), &self.folder)
                .map_err(failed_at(&self.folder)),
        }
    }

    /// Carries over what the robot changed. Nothing is replaced until every new file is written.
    pub fn save(&self, before: &Files, after: &Files) -> Result<(), Error> {
        let save = || {
            let changed = after.iter().filter(|(name, bytes)| before.get(*name) != Some(bytes));
            let written = changed.map(|(name, bytes)| write_beside(&self.folder.join(name), bytes));
            written.collect::<io::Result<Vec<_>>>()?.into_iter().try_for_each(NewFile::replace)?;
            let deleted = before.keys().filter(|name| !after.contains_key(*name));
            let deleted = deleted.map(|name| self.folder.join(name));
            deleted.filter(|path| path.exists()).try_for_each(fs::remove_file)
        };
        save().map_err(failed_at(&self.folder))
    }
}

fn failed_at(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| Error::Data { path: path.to_owned(), cause }
}

/// A new file with these bytes, to replace the one at this path or where a link there leads.
fn write_beside(path: &Path, bytes: &[u8]) -> io::Result<NewFile> {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    fs::create_dir_all(path.parent().ok_or(io::ErrorKind::InvalidInput)?)?;
    NewFile::write(&path, bytes)
}

/// The files that a walk of this folder finds.
pub(crate) fn read_files(walk: WalkDir, folder: &Path) -> io::Result<Files> {
    let mut files = Files::new();
    for entry in walk {
        let entry = entry?;
        if entry.file_type().is_file()
            && !entry.file_name().as_encoded_bytes().starts_with(UNFINISHED_PREFIX.as_bytes())
            && let Ok(name) = entry.path().strip_prefix(folder)
        {
            files.insert(name.to_owned(), fs::read(entry.path())?);
        }
    }
    Ok(files)
}
