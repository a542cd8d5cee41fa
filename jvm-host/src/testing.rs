//! A way for tests to add flags to robots' JVMs and to read what those print.
//!
//! Each function affects only the processes that the calling thread starts while it runs.

use std::cell::{Cell, RefCell};
use std::fs::File;

use crate::os;

thread_local! {
    static EXTRA_FLAGS: RefCell<Vec<String>> = RefCell::default();
    static LOGS: RefCell<Option<Vec<File>>> = RefCell::default();
    static SPOILS_TUNING: Cell<bool> = Cell::default();
}

/// Runs `play` with these flags added to each robot's JVM. Also returns all that those JVMs
/// printed, apart from the robots' consoles.
pub fn with_jvm_flags<T>(flags: &[&str], play: impl FnOnce() -> T) -> (T, String) {
    EXTRA_FLAGS.set(flags.iter().map(|&flag| flag.to_owned()).collect());
    LOGS.set(Some(Vec::new()));
    let outcome = play();
    EXTRA_FLAGS.take();
    (outcome, LOGS.take().iter().flatten().map(read_whole).collect())
}

/// Runs `play` as if the Java did not know one of the tuning flags.
pub fn with_refused_tuning<T>(play: impl FnOnce() -> T) -> T {
    SPOILS_TUNING.set(true);
    let outcome = play();
    SPOILS_TUNING.set(false);
    outcome
}

pub(crate) fn extra_flags() -> Vec<String> {
    EXTRA_FLAGS.with_borrow(Vec::clone)
}

pub(crate) fn extra_tuning_flag() -> Option<String> {
    SPOILS_TUNING.get().then(|| "-XX:+NoSuchFlag".to_owned())
}

/// Keeps a new process's log, if a test is collecting them.
pub(crate) fn note_log(log: &File) {
    LOGS.with_borrow_mut(|logs| logs.iter_mut().for_each(|logs| logs.extend(log.try_clone())));
}

fn read_whole(log: &File) -> String {
    let len = log.metadata().expect("an open file has a size").len();
    let mut bytes = vec![0; len.try_into().expect("it is in memory")];
    let len = os::read_at(log, &mut bytes, 0).expect("it is in memory");
    String::from_utf8_lossy(&bytes[..len]).into_owned()
}
