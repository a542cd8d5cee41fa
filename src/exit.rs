//! Exit statuses, and the one line that explains a failure.

use std::io;
use std::process::{ExitCode, Termination};

use clap::error::ErrorKind;

use crate::text::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Even if a robot misbehaved.
    Done = 0,
    CheckFailed = 1,
    BadInput = 2,
    OurFault = 3,
}

impl Termination for Exit {
    fn report(self) -> ExitCode {
        ExitCode::from(self as u8)
    }
}

pub fn for_error(error: &anyhow::Error) -> Exit {
    let reader_left = error.chain().any(|cause| {
        cause
            .downcast_ref::<io::Error>()
            .is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
    });
    if reader_left {
        return Exit::Done;
    }
    eprintln!("error: {}", printable(&format!("{error:#}")));
    if error.downcast_ref().is_some_and(tankard::recording::Error::is_failed_check) {
        return Exit::CheckFailed;
    }
    match error.downcast_ref::<tankard::Error>() {
        Some(error) if !error.is_bad_input() => Exit::OurFault,
        _ => Exit::BadInput,
    }
}

pub fn for_usage(error: &clap::Error) -> Exit {
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.exit();
    }
    let message = error.to_string();
    let paragraphs = message
        .split("\n\n")
        .take_while(|part| !part.starts_with("Usage:") && !part.starts_with("For more"));
    let parts: Vec<String> =
        paragraphs.map(|part| part.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    eprintln!("{}; see --help", printable(&parts.join("; ")));
    Exit::BadInput
}
