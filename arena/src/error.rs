use std::io;
use std::path::PathBuf;

/// Why a battle could not be played. A robot that misbehaves is no error, but an incident.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Jar(#[from] tankard_robot_jar::Error),
    #[error(transparent)]
    Host(#[from] tankard_jvm_host::Error),
    #[error(transparent)]
    Rules(#[from] tankard_engine::BadRules),
    #[error("a battle takes from 1 to {max} robots, not {0}", max = crate::lockstep::MAX_ROBOTS)]
    RobotCount(usize),
    #[error(
        "cannot keep robots' data in {path}: {cause}; choose a folder for saved data that you can write to"
    )]
    Data { path: PathBuf, cause: io::Error },
    #[error("cannot use the results store {path}: {cause}; {remedy}")]
    Store { path: PathBuf, cause: String, remedy: &'static str, is_bad_input: bool },
    #[error(
        "the process of {0} was killed from outside, twice; if memory ran out, lower the number of jobs, the memory for idle robots or the heap size, and try again"
    )]
    Killed(String),
    #[error("cannot start a thread: {0}; raise `ulimit -u`, or lower the number of jobs")]
    Thread(io::Error),
    #[error("{0}")]
    BadInput(String),
}

impl Error {
    /// Whether the user can put it right, as opposed to a fault of ours or the machine's.
    pub fn is_bad_input(&self) -> bool {
        match self {
            Error::Host(error) => error.is_bad_input(),
            Error::Store { is_bad_input, .. } => *is_bad_input,
            Error::Killed(_) | Error::Thread(_) => false,
            Error::Data { cause, .. } => !tankard_jvm_host::is_shortage(cause),
            _ => true,
        }
    }
}
