//! Robots' files between battles, laid out as in classic's `robots/.data`: `a/b/Name.data/`.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use walkdir::WalkDir;

use crate::Error;

/// Contents by path inside a data folder.
pub(crate) type Files = BTreeMap<PathBuf, Vec<u8>>;

fn folder_of(root: &Path, class_name: &str) -> PathBuf {
    root.join(format!("./{}.data", class_name.replace('.', "/")))
}

fn failed_at(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| Error::Data { path: path.to_owned(), cause }
}

/// Fails before the battle if its files could not be saved afterwards.
pub(crate) fn load(root: &Path, class_name: &str) -> Result<Files, Error> {
    fs::create_dir_all(root).and_then(|()| tempfile::tempfile_in(root)).map_err(failed_at(root))?;
    let folder = folder_of(root, class_name);
    if folder.exists() { read_folder(&folder) } else { Ok(Files::new()) }
}

pub(crate) fn read_folder(folder: &Path) -> Result<Files, Error> {
    let read = || {
        let mut files = Files::new();
        for entry in WalkDir::new(folder) {
            let entry = entry?;
            if let (true, Ok(name)) =
                (entry.file_type().is_file(), entry.path().strip_prefix(folder))
            {
                files.insert(name.to_owned(), fs::read(entry.path())?);
            }
        }
        Ok(files)
    };
    read().map_err(failed_at(folder))
}

/// Carries over what the robot changed. Each file is replaced whole or not at all.
pub(crate) fn save(
    root: &Path,
    class_name: &str,
    before: &Files,
    after: &Files,
) -> Result<(), Error> {
    let folder = folder_of(root, class_name);
    let save = || {
        for deleted in
            before.keys().filter(|name| !after.contains_key(*name)).map(|name| folder.join(name))
        {
            if deleted.exists() {
                fs::remove_file(deleted)?;
            }
        }
        for (name, bytes) in after.iter().filter(|(name, bytes)| before.get(*name) != Some(bytes)) {
            let path = folder.join(name);
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let mut file = NamedTempFile::new_in(root)?;
            file.write_all(bytes)?;
            file.as_file().sync_data()?;
            file.persist(path)?;
        }
        Ok(())
    };
    save().map_err(failed_at(&folder))
}
