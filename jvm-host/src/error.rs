//! What can go wrong, sorted by whose fault it is.

use std::io;
use std::path::PathBuf;

use tankard_engine::IncidentKind;

use crate::os::{JAVA_PROGRAM, REMEDIES};

/// Why a robot could not be hosted. It is never the fault of the robot's code, and each message
/// ends with a remedy.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No Java was chosen, and neither `JAVA_HOME` nor `PATH` leads to one.
    #[error(
        "no Java was found; install Java 17 or newer, or name one in JAVA_HOME or as the Java to use"
    )]
    NoJava,
    /// The path that was given for Java is not an installation or its `java` program.
    #[error(
        "{0} is not a Java installation; name the folder that holds {JAVA_PROGRAM} and the file \
         `release`, in JAVA_HOME or as the Java to use"
    )]
    NotJava(PathBuf),
    /// The Java is older than a robot, or tankard itself, needs.
    #[error(
        "{who} needs Java {needed} or newer, but {home} is Java {found}; name a newer one as the \
         Java to use"
    )]
    JavaTooOld {
        /// The robot's name, or "tankard".
        who: String,
        /// The oldest release that would do.
        needed: u16,
        /// The release of this Java.
        found: u16,
        /// The folder of this Java.
        home: PathBuf,
    },
    /// The sandbox is on, but this machine cannot provide it. The text says what is missing.
    #[error(
        "this system cannot confine robots ({0}); {remedy}, or play with the sandbox turned off \
         if you trust the robots",
        remedy = REMEDIES.get_sandbox
    )]
    NoSandbox(String),
    /// A file cannot be run as a Rust bot's executable.
    #[error("{path} {problem}")]
    NotABot {
        /// The file, as it was named.
        path: PathBuf,
        /// What is wrong with the file, and the remedy.
        problem: String,
    },
    /// The cache or a scratch folder cannot be read or written.
    #[error("cannot use {path}: {cause}; {remedy}")]
    File {
        /// The file or folder.
        path: PathBuf,
        /// The system's error.
        cause: io::Error,
        /// What the user can do about it.
        remedy: &'static str,
    },
    /// A robot's JVM could not listen for a debugger.
    #[error(
        "cannot wait for a debugger on port {port} ({cause}); if it is taken, choose another \
         debug port"
    )]
    DebugPort {
        /// The port that was asked for.
        port: u16,
        /// What the JVM said.
        cause: String,
    },
    /// A robot's process failed before any of the robot's code had run.
    #[error(
        "the process for {robot} could not start: {cause}; if that tells of a shortage, {remedy}, \
         or lower the number of jobs",
        remedy = REMEDIES.more_files_or_processes
    )]
    Start {
        /// The robot's name.
        robot: String,
        /// What the system or the process said.
        cause: String,
    },
    /// The Java lacks something that exact, repeatable battles need.
    #[error(
        "robots cannot play exactly on {home}: {problem}; name another, such as Eclipse Temurin \
         17 or 25, as the Java to use"
    )]
    UnfitJava {
        /// The folder of this Java.
        home: PathBuf,
        /// What it lacks.
        problem: String,
    },
    /// The machine denied a robot something that robots are promised, such as memory or threads.
    #[error("the machine kept {robot} from playing: {trouble}")]
    Machine {
        /// The robot's name.
        robot: String,
        /// The cause and the remedy.
        trouble: String,
    },
}

impl Error {
    /// Whether the fault lies in what the user asked for, and not in tankard or the machine.
    pub fn is_bad_input(&self) -> bool {
        !matches!(
            self,
            Error::File { .. }
                | Error::Start { .. }
                | Error::UnfitJava { .. }
                | Error::Machine { .. }
        )
    }

    /// A function for `map_err` that makes an [`Error::File`].
    pub(crate) fn file(
        path: impl Into<PathBuf>,
        remedy: &'static str,
    ) -> impl FnOnce(io::Error) -> Error {
        move |cause| Error::File { path: path.into(), cause, remedy }
    }
}

/// Why a robot's process gave no answer. The process is of no more use in any of these cases.
#[derive(Debug)]
pub enum Failure {
    /// The robot is at fault, as the text explains. It is disabled, and the battle goes on.
    Robot(IncidentKind, String),
    /// The process was killed from outside. The battle can go on, but says nothing of the robot.
    Killed,
    /// tankard or the machine is at fault, and the battle cannot go on.
    Ours(Error),
}

impl Failure {
    /// The failure of a process that sent something which is no valid answer.
    pub(crate) fn bad_answer(what: &str) -> Failure {
        Failure::Robot(IncidentKind::Crash, format!("its process sent {what}"))
    }
}
