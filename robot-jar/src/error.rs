//! What can be wrong with a file or a name.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::Serialize;

/// Why a robot, team or battle file cannot be loaded or packaged.
///
/// Messages quote text from jars as it is, so escape them for display.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file or folder cannot be read, or has a fault.
    #[error("{}: {problem}", path.display())]
    File {
        /// The file or folder.
        path: PathBuf,
        /// What is wrong with it, and the remedy.
        problem: Problem,
    },
    /// No robot or team has the name that was asked for.
    #[error("no robot or team is named '{name}'; {}", advice(suggestions))]
    NotFound {
        /// The name that was asked for.
        name: String,
        /// A few similar names that do exist.
        suggestions: Vec<String>,
    },
}

fn advice(suggestions: &[String]) -> String {
    match suggestions {
        [] => "give the path of its jar, or add its folder to the robot folders".to_owned(),
        names => format!("did you mean '{}'?", names.join("' or '")),
    }
}

/// How serious a [`Problem`] is. Errors sort before warnings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The file cannot be used: its robot cannot run, or breaks a limit that was asked for.
    Error,
    /// The file can be used, but its author should know of the problem.
    Warning,
}

/// One fault in a file, with its remedy. It displays as `message; remedy`.
///
/// Both may quote text from a jar as it is, so escape them for display.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// Whether it is an error or a warning.
    pub severity: Severity,
    /// What is wrong. It may leave out the file as its subject, as in `is empty`.
    pub message: String,
    /// What to do about it.
    pub remedy: String,
}

impl Problem {
    pub(crate) fn error(message: impl Into<String>, remedy: impl Into<String>) -> Problem {
        Problem { severity: Severity::Error, message: message.into(), remedy: remedy.into() }
    }

    pub(crate) fn warning(message: impl Into<String>, remedy: impl Into<String>) -> Problem {
        Problem::error(message, remedy).with_severity(Severity::Warning)
    }

    pub(crate) fn unreadable(cause: impl fmt::Display) -> Problem {
        Problem::error(format!("cannot be read: {cause}"), "check the path and its permissions")
    }

    pub(crate) fn with_severity(self, severity: Severity) -> Problem {
        Problem { severity, ..self }
    }

    /// This problem as an error in the file at `path`.
    pub(crate) fn at(self, path: &Path) -> Error {
        Error::File { path: path.to_owned(), problem: self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; {}", self.message, self.remedy)
    }
}

impl std::error::Error for Problem {}
