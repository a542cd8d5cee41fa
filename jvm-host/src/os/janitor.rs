//! Scratch folders that go away even if this process is killed.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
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
    use std::os::unix::fs::PermissionsExt;
    let temp = std::path::absolute(env::temp_dir())?;
    let mut on_duty = JANITOR_ON_DUTY.lock().expect("nothing panics while holding it");
    let (prefix, _) = match &mut *on_duty {
        Some(janitor) => janitor,
        vacant => {
            let prefix = format!("tankard-{:016x}-", RandomState::new().hash_one(()));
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

pub(super) fn sweep_after_parent(prefix: PathBuf) -> io::Result<()> {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        // SAFETY: ignoring a signal runs no code. Schedulers signal all of a job's processes at once.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
    io::copy(&mut io::stdin(), &mut io::sink())?;
    let is_ours = |path: &PathBuf| {
        path.as_os_str().as_encoded_bytes().starts_with(prefix.as_os_str().as_encoded_bytes())
    };
    let entries = fs::read_dir(prefix.parent().ok_or(io::ErrorKind::InvalidInput)?)?;
    for folder in entries.flatten().map(|entry| entry.path()).filter(is_ours) {
        // A robot that is being killed may still add a file.
        if fs::remove_dir_all(&folder).is_err() {
            thread::sleep(Duration::from_millis(200));
            fs::remove_dir_all(&folder).ok();
        }
    }
    Ok(())
}
