//! Lets one battle at a time use a robot's saved files, so that none loses another's changes.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread::{self, ThreadId};

/// The locks that this process holds, with the thread that took each.
static HELD: Mutex<Vec<(PathBuf, ThreadId)>> = Mutex::new(Vec::new());

/// A locked file, which is removed when this is dropped.
pub(crate) struct DataLock {
    path: PathBuf,
    _file: File,
}

impl DataLock {
    /// Waits for whoever has it. To rule out deadlock, take several in the order of their names.
    pub fn take(root: &Path, class_name: &str) -> io::Result<DataLock> {
        fs::create_dir_all(root)?;
        let path = root.canonicalize()?.join(format!(".{}.lock", class_name.replace('/', ".")));
        let claim = (path.clone(), thread::current().id());
        let held = || HELD.lock().expect("nothing panics while holding it");
        if held().contains(&claim) {
            return Err(io::Error::other("an unfinished battle of this same thread is using it"));
        }
        loop {
            let file = File::options().append(true).create(true).open(&path)?;
            file.lock()?;
            // The last holder removed its file, so a newcomer may have locked another by now.
            let locked = file.metadata()?.ino();
            if fs::metadata(&path).is_ok_and(|named| named.ino() == locked) {
                held().push(claim);
                return Ok(DataLock { path, _file: file });
            }
        }
    }
}

impl Drop for DataLock {
    fn drop(&mut self) {
        HELD.lock().expect("nothing panics while holding it").retain(|it| it.0 != self.path);
        fs::remove_file(&self.path).ok();
    }
}
