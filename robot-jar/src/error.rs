//! What can be wrong with a file or a name. Messages quote text from jars as it is: escape them for display.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::Serialize;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: {problem}", path.display())]
    File { path: PathBuf, problem: Problem },
    #[error("no robot or team is named '{name}'; {}", advice(suggestions))]
    NotFound { name: String, suggestions: Vec<String> },
}

fn advice(suggestions: &[String]) -> String {
    match suggestions {
        [] => "give the path of its jar, or add its folder to the robot folders".to_owned(),
        names => format!("did you mean '{}'?", names.join("' or '")),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// It cannot run.
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub severity: Severity,
    pub message: String,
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
