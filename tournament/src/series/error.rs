//! What can keep a series from being played.

use std::io;
use std::path::PathBuf;

use tankard_arena::Error;

use super::test_bed::MAX_BATTLES;

/// Why a series cannot be played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SeriesError {
    /// The test bed is empty, or one of its lineups is.
    #[error("the test bed lacks opponents; name at least one other robot")]
    NoOpponents,
    /// The seasons come to no battles, or to too many.
    #[error("a series has from 1 to {MAX_BATTLES} battles; change the number of seasons")]
    BattleCount,
    /// Some entrants cannot be found, or need a newer Java. It holds a message for each.
    #[error("{}", .0.join(" | "))]
    Unplayable(Vec<String>),
    /// A RoboRunner challenge file cannot be read.
    #[error("{path}: {problem}")]
    Rrc {
        /// The file.
        path: PathBuf,
        /// The cause, with its line, and the remedy.
        problem: String,
    },
    /// The system would not start a thread for a job.
    #[error("cannot start a thread: {0}; {remedy}", remedy = tankard_jvm_host::REMEDIES.more_threads)]
    Thread(io::Error),
}

impl From<SeriesError> for Error {
    fn from(error: SeriesError) -> Error {
        let is_bad_input = !matches!(error, SeriesError::Thread(_));
        Error::Other { cause: error.into(), is_bad_input }
    }
}
