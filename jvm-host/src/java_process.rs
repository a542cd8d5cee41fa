//! A Java robot's process, from the engine's side.

use std::sync::Arc;

use tankard_engine::physics::DATA_QUOTA_BYTES;
use tankard_engine::{Briefing, Output, Reply, View, Watch};
use tankard_robot_jar::JavaRobot;

use crate::java_runtime::JavaRuntime;
use crate::jvm::{RobotPaths, Task};
use crate::process::RobotProcess;
use crate::{DataFolder, Error, Failure, HostOptions, Java, Usage, cache, codec};

/// A JVM that plays one robot, in one battle after another. Dropping it ends the process.
pub struct JavaProcess {
    process: RobotProcess,
    robot: JavaRobot,
    /// The next message to the robot, as far as it has been written.
    message: Vec<u8>,
    /// Whether nothing has happened so far that could show in a later battle.
    reusable: bool,
    debug_port: Option<u16>,
}

impl JavaProcess {
    /// Starts a process, and returns while its JVM is still starting. With a debug port, the JVM
    /// waits there for a debugger, and port 0 lets the system choose.
    pub fn start(
        java: &Java,
        options: &HostOptions,
        robot: &JavaRobot,
        folder: Arc<DataFolder>,
        debug_port: Option<u16>,
    ) -> Result<JavaProcess, Error> {
        let process = start_jvm(java, options, robot, folder, Task::Play, debug_port)?;
        let debug_port = debug_port.map(|port| {
            let line = process.await_line("Listening for transport dt_socket at address: ");
            line.map_err(|ended| ended.cause())
                .and_then(|line| line.parse().map_err(|_| line))
                .map_err(|cause| Error::DebugPort { port, cause })
        });
        let debug_port = debug_port.transpose()?;
        Ok(JavaProcess {
            process,
            robot: robot.clone(),
            message: Vec::new(),
            reusable: debug_port.is_none(),
            debug_port,
        })
    }

    /// The port on which the JVM waits for a debugger, if it does.
    pub fn debug_port(&self) -> Option<u16> {
        self.debug_port
    }

    /// Whether the process is alive and has this robot's code.
    pub fn plays(&self, robot: &JavaRobot) -> bool {
        self.robot.class_name == robot.class_name
            && self.robot.code.hash() == robot.code.hash()
            && self.process.is_alive()
    }

    /// Readies the robot for a battle, whose next view must be the start of a round. `quota_used`
    /// and `allowance` come from its [`DataFolder`]. `overruns` is how often it has gone over its
    /// work budget in this battle, in processes that it has since lost.
    pub fn begin_battle(
        &mut self,
        options: &HostOptions,
        briefing: &Briefing,
        quota_used: u64,
        allowance: Usage,
        overruns: u32,
    ) {
        self.process.supervise(Some(allowance));
        codec::put_briefing(
            &mut self.message,
            options,
            briefing,
            &self.robot,
            quota_used,
            overruns,
        );
    }

    /// Ends the battle, between rounds. Returns the process if it is fit to play another.
    pub fn end_battle(self) -> Option<JavaProcess> {
        self.process.supervise(None);
        self.reusable.then_some(self)
    }

    /// Sends the robot its view of a turn, without waiting for the answer.
    #[inline]
    pub fn wake(&mut self, view: &View, watch: &Watch) {
        codec::put_view(&mut self.message, view, watch);
        self.process.post(&self.message, watch.cpu_time);
        self.message.clear();
    }

    /// Waits for the robot's answer, and fills an empty reply and output with it.
    #[inline]
    pub fn collect(
        &mut self,
        watch: &Watch,
        reply: &mut Reply,
        output: &mut Output,
    ) -> Result<(), Failure> {
        self.reusable &= codec::read_answer(self.process.receive()?, reply, output)?;
        // After either of these, the JVM may hold threads, or classes that are half initialised.
        self.reusable &= !output.tied_to_java && output.incidents.iter().all(|it| it.0.repeats());
        output.cpu_nanos = watch.cpu_time.then(|| self.process.cpu_nanos());
        Ok(())
    }

    /// The bytes of memory that the process shares with no other.
    pub fn private_memory(&self) -> u64 {
        self.process.private_memory()
    }
}

/// Starts a JVM that does this task with a robot.
pub(crate) fn start_jvm(
    java: &Java,
    options: &HostOptions,
    robot: &JavaRobot,
    folder: Arc<DataFolder>,
    task: fn(RobotPaths) -> Task,
    debug_port: Option<u16>,
) -> Result<RobotProcess, Error> {
    java.require(&robot.name, robot.java_needed)?;
    let runtime = JavaRuntime::prepare(java, options)?;
    let jar = cache::robot_jar(&robot.code, &options.libraries)?;
    let task = task(RobotPaths {
        jar: jar.to_string_lossy().into(),
        class_name: robot.class_name.clone(),
        data_folder: folder.path_for_robot(),
    });
    let flags = debug_port.map(debugger_flag);
    #[cfg(feature = "testing")]
    let flags = flags.into_iter().chain(crate::testing::extra_flags());
    let sizes = robot.data_files().map(|(_, bytes)| bytes.len() as u64);
    let max_file_bytes = sizes.fold(DATA_QUOTA_BYTES, u64::max);
    let launch = runtime.launch(task, flags, vec![jar], &folder, max_file_bytes);
    let limits = options.turn_timeout.limits().filter(|_| debug_port.is_none());
    let process = RobotProcess::start(&robot.name, &launch, folder, limits)?;
    #[cfg(feature = "testing")]
    crate::testing::note_log(process.log());
    Ok(process)
}

/// The flag that has a JVM wait on a loopback port until a debugger connects.
fn debugger_flag(port: u16) -> String {
    format!("-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=127.0.0.1:{port}")
}
