//! What can keep a league from being played or verified.

use std::path::PathBuf;

use tankard_arena::Error;
use tankard_engine::RULES_VERSION;

use super::Division;
use super::admission::MAX_FILES;
use super::schedule::MAX_BATTLES;

/// Why a league cannot be played or verified.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LeagueError {
    /// The folder holds this many robots' files, which is none or too many.
    #[error("{0} holds {1} jars and bot executables; give a folder with from 2 to {MAX_FILES}")]
    FileCount(PathBuf, usize),
    /// Fewer than two of the folder's robots are ranked in the division.
    #[error(
        "fewer than two robots in {0} can play in the {1} division; add some, or choose another division"
    )]
    TooFewEntrants(PathBuf, Division),
    /// The seasons come to more battles than a schedule holds.
    #[error("the seasons come to over {MAX_BATTLES} battles; lower the number of seasons")]
    TooManyBattles,
    /// The stored league has a later rules version than this release.
    #[error(
        "the store's {0} league was played by a later release of tankard; upgrade, or name another results store"
    )]
    Newer(Division),
    /// The stored league has another seed or other conditions.
    #[error(
        "the store's {division} league was begun with {value}; keep {setting} the same, or name another results store"
    )]
    Differs {
        /// The league's division.
        division: Division,
        /// What it was begun with, in words.
        value: String,
        /// The words for the setting that differs.
        setting: &'static str,
    },
    /// The league has this rules version, so this release would play other battles.
    #[error(
        "the league was played under rules version {0}, and this release plays {RULES_VERSION}; use the release that played it, or run the league again"
    )]
    OtherRules(u32),
    /// The file no longer holds the entrant of this name.
    #[error(
        "{0} is not the {1} that fought; add the folder that holds the original to the robot folders"
    )]
    Changed(PathBuf, String),
}

impl From<LeagueError> for Error {
    fn from(error: LeagueError) -> Error {
        Error::Other { cause: error.into(), is_bad_input: true }
    }
}
