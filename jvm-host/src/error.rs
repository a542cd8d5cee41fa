//! What can go wrong, sorted by whose fault it is.

use std::io;
use std::path::PathBuf;

use tankard_engine::IncidentKind;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("no Java was found; install Java 17 or newer, or set JAVA_HOME or the Java to use")]
    NoJava,
    #[error(
        "{0} is not a Java installation; set JAVA_HOME or the Java to use to the folder that holds bin/java and the file `release`"
    )]
    NotJava(PathBuf),
    #[error(
        "{who} needs Java {needed} or newer, but {home} is Java {found}; name a newer one as the Java to use"
    )]
    JavaTooOld { who: String, needed: u16, found: u16, home: PathBuf },
    #[error(
        "this system cannot confine robots ({0}); use Linux 5.13 or newer with Landlock, or play with the sandbox turned off if you trust the robots"
    )]
    NoSandbox(String),
    #[error("{path} {problem}")]
    NotABot { path: PathBuf, problem: String },
    #[error("cannot use {path}: {cause}; {remedy}")]
    File { path: PathBuf, cause: io::Error, remedy: &'static str },
    #[error(
        "cannot wait for a debugger on port {port} ({cause}); if it is taken, choose another debug port"
    )]
    DebugPort { port: u16, cause: String },
    #[error(
        "the process for {robot} could not start: {cause}; if that tells of a shortage, raise `ulimit -n` or `ulimit -u`, or lower the number of jobs"
    )]
    Start { robot: String, cause: String },
    #[error(
        "robots cannot play exactly on {home}: {problem}; name another, such as Eclipse Temurin 17 or 25, as the Java to use"
    )]
    UnfitJava { home: PathBuf, problem: String },
    /// The text has the cause and the remedy.
    #[error("the machine kept {robot} from playing: {trouble}")]
    Machine { robot: String, trouble: String },
}

impl Error {
    /// Whether the user can put it right, as opposed to a fault of ours or the machine's.
    pub fn is_bad_input(&self) -> bool {
        !matches!(
            self,
            Error::File { .. }
                | Error::Start { .. }
                | Error::UnfitJava { .. }
                | Error::Machine { .. }
        )
    }

    pub(crate) fn file(
        path: impl Into<PathBuf>,
        remedy: &'static str,
    ) -> impl FnOnce(io::Error) -> Error {
        move |cause| Error::File { path: path.into(), cause, remedy }
    }
}

/// Why a process gave no answer. It is of no more use either way.
#[derive(Debug)]
pub enum Failure {
    /// The robot is disabled, and the battle goes on.
    Robot(IncidentKind, String),
    /// A signal from outside ended it. The battle can go on, but says nothing of the robot.
    Killed,
    /// The battle cannot go on.
    Ours(Error),
}

impl Failure {
    pub(crate) fn bad_answer(what: &str) -> Failure {
        Failure::Robot(IncidentKind::Crash, format!("its process sent {what}"))
    }
}
