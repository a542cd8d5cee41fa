//! The library's error type.

use std::io;
use std::path::PathBuf;

/// Why something could not be done. A robot that misbehaves is no error, but an incident.
///
/// Its message gives the cause and the remedy. It may quote text from a jar, so escape it for
/// display.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A robot could not be found, or its files could not be read.
    #[error(transparent)]
    Jar(#[from] tankard_robot_jar::Error),
    /// A robot's process could not be run.
    #[error(transparent)]
    Host(#[from] tankard_jvm_host::Error),
    /// The rules are out of range.
    #[error(transparent)]
    Rules(#[from] tankard_engine::RulesError),
    /// The battle has this many robots, which is too few or too many.
    #[error("a battle takes from 1 to {max} robots, not {0}", max = crate::MAX_ROBOTS)]
    RobotCount(usize),
    /// Robots' saved files could not be read or written.
    #[error(
        "cannot keep robots' data in {path}: {cause}; choose a folder for saved data that you can write to"
    )]
    Data {
        /// The folder that failed.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// Another program kept killing this robot's process.
    #[error(
        "the process of {0} was killed from outside, twice; if memory ran out, lower the number of jobs, the memory for idle robots or the heap size, and try again"
    )]
    Killed(String),
    /// A process that played several games at once has failed, which says nothing of this game.
    #[error("a process that this game shared with others has failed; play the game again")]
    Interrupted,
    /// A series, a league, a results store or a recording failed. Each has an error type of its
    /// own, which [`Error::downcast_ref`] gives.
    #[error("{cause}")]
    Other {
        /// The error in its own type.
        cause: Box<dyn std::error::Error + Send + Sync>,
        /// What [`Error::is_bad_input`] answers.
        is_bad_input: bool,
    },
}

impl Error {
    /// Whether the user can put it right, as opposed to a fault of tankard or of the machine.
    pub fn is_bad_input(&self) -> bool {
        match self {
            Error::Jar(_) | Error::Rules(_) | Error::RobotCount(_) => true,
            Error::Host(error) => error.is_bad_input(),
            Error::Data { cause, .. } => !tankard_jvm_host::is_shortage(cause),
            Error::Killed(_) | Error::Interrupted => false,
            Error::Other { is_bad_input, .. } => *is_bad_input,
        }
    }

    /// The cause of an [`Error::Other`], if it has this type.
    pub fn downcast_ref<T: std::error::Error + 'static>(&self) -> Option<&T> {
        let Error::Other { cause, .. } = self else { return None };
        cause.downcast_ref()
    }
}
