//! Lets one battle at a time use a robot's saved files, so that none loses another's changes.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread::{self, ThreadId};

/// The locks that this process holds, with the thread that took each.
static HELD: Mutex<Vec<(PathBuf, ThreadId)>> = Mutex::new(Vec::new());

/// The right to use one robot's saved files. It is a locked file, which is removed on drop.
pub(crate) struct DataLock {
    path: PathBuf,
    _file: File,
}

impl DataLock {
    /// Takes the lock on a robot's files under `root`, waiting for any battle that holds it. To
    /// rule out deadlock, take several in the order of their class names.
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
            // The last holder removed its file, so a third battle may have locked another by now.
            if tankard_jvm_host::is_same_file(&file, &path)? {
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
