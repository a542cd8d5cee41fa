//! Running this program again as a robot's process or as the janitor, before its `main`.

use std::error::Error;
use std::os::unix::process::CommandExt;
use std::process::Command;

use serde::{Deserialize, Serialize};

use super::sandbox::Confinement;
use super::{NativeLaunch, checked, cores, janitor};
use crate::jvm::JvmLaunch;

const ROBOT: &str = "tankard-robot";
pub(super) const JANITOR: &str = "tankard-janitor";

/// What a robot's process is to become.
#[derive(Serialize, Deserialize)]
pub struct Launch {
    pub program: Program,
    /// None where the user has turned the sandbox off.
    pub confinement: Option<Confinement>,
}

#[derive(Serialize, Deserialize)]
pub enum Program {
    Jvm(JvmLaunch),
    Native(NativeLaunch),
}

#[derive(Serialize, Deserialize)]
struct Orders<L> {
    parent: u32,
    cores: Vec<usize>,
    launch: L,
}

#[used]
#[unsafe(link_section = ".init_array")]
static BEFORE_MAIN: extern "C" fn() = before_main;

/// A command that runs this program in another role. It has a process group of its own, so Ctrl-C
/// reaches only the parent, which would otherwise take the robots' deaths for crashes.
pub(super) fn rerun_as(role: &str) -> Command {
    // The linker keeps the hook only if something in its object file is used.
    std::hint::black_box(&BEFORE_MAIN);
    let mut command = Command::new("/proc/self/exe");
    command.arg0(role).env_clear().process_group(0);
    command
}

impl Launch {
    /// The name is there for `ps` to show.
    pub(super) fn command(&self, name: &str) -> serde_json::Result<Command> {
        let orders =
            Orders { parent: std::process::id(), cores: cores::allowed_cores(), launch: self };
        let mut command = rerun_as(ROBOT);
        command.arg(name.replace(char::is_control, "?")).arg(serde_json::to_string(&orders)?);
        Ok(command)
    }
}

extern "C" fn before_main() {
    let mut args = std::env::args_os();
    let outcome = match args.next().as_ref().and_then(|role| role.to_str()) {
        Some(ROBOT) => become_robot(args.nth(1).unwrap_or_default().as_encoded_bytes()),
        Some(JANITOR) => {
            janitor::sweep_after_parent(args.next().unwrap_or_default().into()).map_err(Box::from)
        }
        _ => return,
    };
    if let Err(error) = &outcome {
        eprintln!("{error}");
    }
    // SAFETY: this ends the process without running exit handlers, which belong to a `main` that never ran.
    unsafe { libc::_exit(outcome.is_err().into()) }
}

fn become_robot(orders: &[u8]) -> Result<(), Box<dyn Error + Send + Sync>> {
    let Orders::<Launch> { parent, cores, launch } = serde_json::from_slice(orders)?;
    // SAFETY: these pass no memory, and no other thread exists yet.
    unsafe {
        checked(libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL))?;
        // Whatever our parent inherited and left open is not for the robot.
        libc::syscall(libc::SYS_close_range, 3, libc::c_uint::MAX, 0);
    }
    if std::os::unix::process::parent_id() != parent {
        return Err("the parent process has ended".into());
    }
    cores::restrict_to(&cores);
    match launch.program {
        Program::Jvm(jvm) => jvm.run(launch.confinement),
        Program::Native(native) => native.run(launch.confinement),
    }
}
