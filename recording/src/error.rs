//! What can go wrong with a recording.

use std::io;
use std::path::PathBuf;

use tankard_engine::RULES_VERSION;

use crate::FORMAT_VERSION;

/// Why a recording cannot be written, read or replayed.
#[derive(Debug, thiserror::Error)]
#[error("{} {fault}", path.display())]
#[non_exhaustive]
pub struct Error {
    /// The recording's file.
    pub path: PathBuf,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with a recording's file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The system would not write it.
    #[error("cannot be written: {0}; put the new recording in a folder that you can write to")]
    Unwritable(io::Error),
    /// It holds something else, which recording would destroy.
    #[error(
        "exists and is not a recording, so it is left alone; give the new recording another name"
    )]
    Occupied,
    /// The system would not read it.
    #[error("cannot be read: {0}; check the path and its permissions")]
    Unreadable(#[from] io::Error),
    /// It does not start as a recording does.
    #[error("is not a tankard recording; make one by recording a battle")]
    NotARecording,
    /// It is shorter than its header says.
    #[error("is cut off; copy or download it again")]
    CutOff,
    /// Its checksum or its contents are wrong.
    #[error("is damaged; copy it again as a binary file, or record the battle anew")]
    Damaged,
    /// It is in this later format.
    #[error(
        "is in format {0}, but this tankard reads only up to format {FORMAT_VERSION}; upgrade tankard"
    )]
    Newer(u32),
    /// It was played under this rules version, and replays differently now.
    #[error(
        "was played under rules version {0}, and does not replay under version {RULES_VERSION}; tankard's viewer still shows it"
    )]
    OtherRules(u32),
    /// Its replies do not lead to its result.
    #[error("does not replay to the result that it holds; record the battle anew")]
    Unfaithful,
}

impl From<Error> for tankard_arena::Error {
    fn from(error: Error) -> tankard_arena::Error {
        tankard_arena::Error::Other { cause: error.into(), is_bad_input: true }
    }
}

impl Error {
    /// Whether the file is whole, but its result could not be verified.
    pub fn is_failed_check(&self) -> bool {
        matches!(self.fault, Fault::OtherRules(_) | Fault::Unfaithful)
    }
}
