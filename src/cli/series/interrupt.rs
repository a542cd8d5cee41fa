//! Ctrl-C during a series.

use anyhow::Result;

use super::shell::command_line;

/// The shell's status for a command that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// From now on, Ctrl-C prints the command that goes on, and exits. Finished battles are already
/// committed, and robots' processes end with this one, so there is nothing to wait for.
pub fn explain_how_to_resume() -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    std::thread::Builder::new().spawn(move || {
        if runtime.block_on(tokio::signal::ctrl_c()).is_ok() {
            let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
            eprintln!(
                "\nStopped. The finished battles are kept. To go on:\n  {}",
                command_line(words)
            );
            std::process::exit(INTERRUPTED);
        }
    })?;
    Ok(())
}
