use std::io;
use std::path::PathBuf;

use tankard_engine::RULES_VERSION;

use super::FORMAT_VERSION;

/// Why a recording cannot be written, read or replayed.
#[derive(Debug, thiserror::Error)]
#[error("{} {fault}", path.display())]
pub struct Error {
    pub path: PathBuf,
    pub fault: Fault,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("cannot be written: {0}; put the new recording in a folder that you can write to")]
    Unwritable(io::Error),
    #[error(
        "exists and is not a recording, so it is left alone; give the new recording another name"
    )]
    Occupied,
    #[error("cannot be read: {0}; name the file of a recorded battle")]
    Unreadable(#[from] io::Error),
    #[error("is not a tankard recording; name the file of a recorded battle")]
    NotARecording,
    #[error("is cut off; copy or download it again")]
    CutOff,
    #[error("is damaged; copy it again as a binary file, or record the battle anew")]
    Damaged,
    #[error(
        "is in format {0}, but this tankard reads only up to format {FORMAT_VERSION}; upgrade tankard"
    )]
    Newer(u32),
    #[error(
        "was played under rules version {0}, and does not replay under version {RULES_VERSION}; tankard's viewer still shows it"
    )]
    OtherRules(u32),
    #[error("does not replay to the result that it holds; record the battle anew")]
    Unfaithful,
}

impl Error {
    /// Whether the file is whole, but its result could not be verified.
    pub fn is_failed_check(&self) -> bool {
        matches!(self.fault, Fault::OtherRules(_) | Fault::Unfaithful)
    }
}
