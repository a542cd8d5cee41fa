//! Running this program again to do another job, which it takes up before its `main` can run.

use std::ffi::OsString;
use std::process::Command;

use crate::os::{self, BoxedError};

/// A job for which this program is run again.
pub struct Role {
    /// The name that the process has in a list of processes.
    pub name: &'static str,
    /// The static, made by `os::before_main!`, whose function calls [`Role::run_if_ours`].
    pub hook: &'static extern "C" fn(),
}

impl Role {
    /// A command that runs this program in this role.
    pub fn command(&self) -> Command {
        // The linker keeps the hook only if something uses it.
        std::hint::black_box(self.hook);
        os::rerun_as(self.name)
    }

    /// Does the job and ends the process, if the process was started in this role.
    pub fn run_if_ours(&self, job: fn(&[OsString]) -> Result<(), BoxedError>) {
        let Some(arguments) = os::arguments_in_role(self.name) else { return };
        let outcome = job(&arguments);
        if let Err(error) = &outcome {
            eprintln!("{error}");
        }
        // Exit handlers belong to a `main` that never ran.
        os::exit_at_once(outcome.is_err().into())
    }
}
