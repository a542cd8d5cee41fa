//! How a new process learns what to run, and the steps that it takes before running it.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use serde::{Deserialize, Serialize};

use crate::jvm::JvmLaunch;
use crate::mailbox::RobotEnd;
use crate::os::{self, BoxedError, Confinement};
use crate::role::Role;

/// The role of a robot's process.
static ROBOT: Role = Role { name: "tankard-robot", hook: &BEFORE_MAIN };
os::before_main!(BEFORE_MAIN, run_if_robot);

/// What a robot's process is to run, and within which limits.
#[derive(Serialize, Deserialize)]
pub struct Launch {
    pub target: LaunchTarget,
    /// The sandbox's limits, or `None` if the user has turned the sandbox off.
    pub confinement: Option<Confinement>,
}

/// What a robot's process turns into.
#[derive(Serialize, Deserialize)]
pub enum LaunchTarget {
    /// A JVM with the shim.
    Jvm(JvmLaunch),
    /// A bot's executable, which is run in the named role with its data folder as the argument.
    Executable { path: PathBuf, role: String, data_folder: String },
}

/// What the parent tells a new process, as JSON in its second argument.
#[derive(Serialize, Deserialize)]
struct LaunchMessage<L> {
    parent_id: u32,
    /// The cores of the thread that asked for the process, which is not the one that starts it.
    cores: Vec<usize>,
    launch: L,
}

impl Launch {
    /// The command that starts the process. The robot's name is there only for `ps` to show.
    pub(super) fn command(&self, name: &str) -> serde_json::Result<Command> {
        let (parent_id, cores) = (std::process::id(), os::allowed_cores());
        let message = serde_json::to_string(&LaunchMessage { parent_id, cores, launch: self })?;
        let mut command = ROBOT.command();
        command.arg(name.replace(char::is_control, "?")).arg(message);
        Ok(command)
    }
}

extern "C" fn run_if_robot() {
    ROBOT.run_if_ours(become_robot);
}

fn become_robot(arguments: &[OsString]) -> Result<(), BoxedError> {
    let message = arguments.get(1).ok_or("nothing was named to run")?.as_encoded_bytes();
    let LaunchMessage::<Launch> { parent_id, cores, launch } = serde_json::from_slice(message)?;
    os::end_with_parent(parent_id)?;
    os::close_inherited_files();
    os::restrict_to_cores(&cores);
    let mailbox = RobotEnd::from_stdin()?;
    match launch.target {
        LaunchTarget::Jvm(jvm) => jvm.run(mailbox, launch.confinement),
        LaunchTarget::Executable { path, role, data_folder } => {
            let confinement = launch.confinement.as_ref();
            os::become_program(&path, &role, &data_folder, confinement, || mailbox.announce_start())
        }
    }
}
