//! Scratch folders, which a clean-up process removes even if this one is killed.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::sync::Mutex;
use std::time::Duration;
use std::{env, fs, io, thread};

use tempfile::TempDir;

use crate::os::{self, BoxedError};
use crate::role::Role;

/// The role of the process that removes scratch folders once its parent has ended.
static CLEANUP: Role = Role { name: "tankard-cleanup", hook: &BEFORE_MAIN };
os::before_main!(BEFORE_MAIN, run_if_cleanup);

/// The start of our scratch folders' names, and the clean-up process, once there is one.
static CLEANUP_PROCESS: Mutex<Option<(String, Child)>> = Mutex::new(None);

/// Makes a folder that only this user can enter.
pub fn scratch_folder() -> io::Result<TempDir> {
    let temp = std::path::absolute(env::temp_dir())?;
    let mut process = CLEANUP_PROCESS.lock().expect("nothing panics while holding it");
    let (prefix, _) = match &mut *process {
        Some(process) => process,
        vacant => {
            let prefix = format!("tankard-{}-", random_name());
            let mut command = CLEANUP.command();
            command.arg(temp.join(&prefix));
            command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            vacant.insert((prefix, command.spawn()?))
        }
    };
    os::create_private_folder(&temp, prefix)
}

fn random_name() -> String {
    format!("{:016x}", RandomState::new().hash_one(()))
}

/// Empties a folder within a scratch folder, moving each subfolder up beside it first. Removing a
/// deep tree in place takes an open file for each level, and a robot can nest more than we may
/// have.
pub fn empty_folder(top: &Path) -> io::Result<()> {
    let mut pending = vec![top.to_owned()];
    while let Some(folder) = pending.pop() {
        for entry in fs::read_dir(&folder)? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                let aside = top.with_file_name(random_name());
                fs::rename(entry.path(), &aside)?;
                pending.push(aside);
            } else {
                fs::remove_file(entry.path())?;
            }
        }
        if folder != top {
            fs::remove_dir(folder)?;
        }
    }
    Ok(())
}

fn remove_scratch_folder(scratch: &Path) -> io::Result<()> {
    for entry in fs::read_dir(scratch)?.collect::<io::Result<Vec<_>>>()? {
        if entry.file_type()?.is_dir() {
            empty_folder(&entry.path())?;
        }
    }
    fs::remove_dir_all(scratch)
}

extern "C" fn run_if_cleanup() {
    CLEANUP.run_if_ours(clean_up_after_parent);
}

/// Waits for the parent to end, then removes the folders whose paths start with the argument.
fn clean_up_after_parent(arguments: &[OsString]) -> Result<(), BoxedError> {
    let prefix = Path::new(arguments.first().ok_or("no folder was named")?);
    os::ignore_requests_to_end();
    // The pipe closes when the parent ends, however that happens.
    io::copy(&mut io::stdin(), &mut io::sink())?;
    // Anyone can put a link or a folder with such a name beside ours.
    let is_ours = |path: &PathBuf| {
        path.as_os_str().as_encoded_bytes().starts_with(prefix.as_os_str().as_encoded_bytes())
            && path.symlink_metadata().is_ok_and(|it| it.is_dir() && os::is_owned_by_user(&it))
    };
    let entries = fs::read_dir(prefix.parent().ok_or("the path has no parent")?)?;
    for folder in entries.flatten().map(|entry| entry.path()).filter(is_ours) {
        // A robot that is being killed may still add a file.
        if remove_scratch_folder(&folder).is_err() {
            thread::sleep(Duration::from_millis(200));
            remove_scratch_folder(&folder).ok();
        }
    }
    Ok(())
}
