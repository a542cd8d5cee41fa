//! Exit statuses, and the one line that explains a failure.

use std::io;
use std::process::{ExitCode, Termination};

use clap::error::ErrorKind;
use tankard::recording::{self, Fault};

use crate::text::tell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The command did its work, even if a robot misbehaved.
    Done = 0,
    CheckFailed = 1,
    BadInput = 2,
    /// A fault of tankard or of the machine, such as a full disk.
    OurFault = 3,
}

impl Termination for Exit {
    fn report(self) -> ExitCode {
        ExitCode::from(self as u8)
    }
}

/// The status of a check. A reader of the report that leaves early, such as `head`, must not turn a
/// failure into a pass.
pub fn for_check(passed: bool, report_written: io::Result<()>) -> anyhow::Result<Exit> {
    if !passed {
        return Ok(Exit::CheckFailed);
    }
    report_written?;
    Ok(Exit::Done)
}

pub fn for_error(error: &anyhow::Error) -> Exit {
    let io_fault = io_cause(error).map(io::Error::kind);
    if io_fault == Some(io::ErrorKind::BrokenPipe) {
        return Exit::Done;
    }
    tell(&format!("error: {error:#}"));
    let disk_is_full =
        matches!(io_fault, Some(io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded));
    if error.downcast_ref().is_some_and(recording::Error::is_failed_check) {
        Exit::CheckFailed
    } else if disk_is_full || !error.downcast_ref().is_none_or(tankard::Error::is_bad_input) {
        Exit::OurFault
    } else {
        Exit::BadInput
    }
}

/// The I/O error behind an error. The library's errors quote their cause, and so leave it out of
/// the chain.
fn io_cause(error: &anyhow::Error) -> Option<&io::Error> {
    match (error.downcast_ref(), error.downcast_ref()) {
        (Some(tankard::Error::Data { cause, .. }), _)
        | (_, Some(recording::Error { fault: Fault::Unwritable(cause), .. })) => Some(cause),
        _ => error.chain().find_map(|cause| cause.downcast_ref()),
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
    tell(&format!("{}; see --help", parts.join("; ")));
    Exit::BadInput
}
