//! Scratch folders that go away even if this process is killed.

use std::hash::{BuildHasher, RandomState};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::sync::Mutex;
use std::time::Duration;
use std::{env, fs, io, thread};

use tempfile::TempDir;

use super::entry::{JANITOR, rerun_as};

/// The start of our scratch folders' names, and the process that waits for our end of its pipe to close.
static JANITOR_ON_DUTY: Mutex<Option<(String, Child)>> = Mutex::new(None);

/// A new folder that only this user can enter.
pub fn scratch_folder() -> io::Result<TempDir> {
    let temp = std::path::absolute(env::temp_dir())?;
    let mut on_duty = JANITOR_ON_DUTY.lock().expect("nothing panics while holding it");
    let (prefix, _) = match &mut *on_duty {
        Some(janitor) => janitor,
        vacant => {
            let prefix = format!("tankard-{}-", random_name());
            let mut janitor = rerun_as(JANITOR);
            janitor
                .arg(temp.join(&prefix))
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            vacant.insert((prefix, janitor.spawn()?))
        }
    };
    tempfile::Builder::new()
        .prefix(prefix)
        .permissions(fs::Permissions::from_mode(0o700))
        .tempdir_in(temp)
}

fn random_name() -> String {
    format!("{:016x}", RandomState::new().hash_one(()))
}

/// Empties a folder within a scratch folder, moving each subfolder up beside it first. Removing a deep
/// tree in place takes a descriptor for each level, and a robot can nest more than we may have.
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

pub(super) fn sweep_after_parent(prefix: PathBuf) -> io::Result<()> {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        // SAFETY: ignoring a signal runs no code. Schedulers signal all of a job's processes at once.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
    io::copy(&mut io::stdin(), &mut io::sink())?;
    // SAFETY: this only asks.
    let user = unsafe { libc::geteuid() };
    // Anyone can put a link or a folder with such a name beside ours.
    let is_ours = |path: &PathBuf| {
        path.as_os_str().as_encoded_bytes().starts_with(prefix.as_os_str().as_encoded_bytes())
            && path.symlink_metadata().is_ok_and(|facts| facts.is_dir() && facts.uid() == user)
    };
    let entries = fs::read_dir(prefix.parent().ok_or(io::ErrorKind::InvalidInput)?)?;
    for folder in entries.flatten().map(|entry| entry.path()).filter(is_ours) {
        // A robot that is being killed may still add a file.
        if remove_scratch_folder(&folder).is_err() {
            thread::sleep(Duration::from_millis(200));
            remove_scratch_folder(&folder).ok();
        }
    }
    Ok(())
}
