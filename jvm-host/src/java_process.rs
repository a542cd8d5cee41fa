//! A JVM that plays one robot, in one battle after another.

use std::sync::Arc;

use tankard_engine::physics::DATA_QUOTA_BYTES;
use tankard_engine::{Briefing, Output, Reply, View, Watch};
use tankard_robot_jar::JavaRobot;

use crate::java_runtime::JavaRuntime;
use crate::jvm::{self, Task};
use crate::os::RobotProcess;
use crate::{DataFolder, Error, Failure, HostOptions, Java, Usage, cache, codec};

pub struct JavaProcess {
    process: RobotProcess,
    robot: JavaRobot,
    message: Vec<u8>,
    reusable: bool,
    debug_port: Option<u16>,
}

impl JavaProcess {
    /// Returns while the JVM is still starting. With a debug port, it waits there for a debugger.
    pub fn start(
        java: &Java,
        options: &HostOptions,
        robot: &JavaRobot,
        folder: Arc<DataFolder>,
        debug_port: Option<u16>,
    ) -> Result<JavaProcess, Error> {
        java.require(&robot.name, robot.java_needed)?;
        let runtime = JavaRuntime::prepare(java, options)?;
        let jar = cache::robot_jar(&robot.code, &options.libraries)?;
        let task =
            [jar.to_string_lossy().into(), robot.class_name.clone(), folder.path_for_robot()];
        let sizes = robot.data_files().map(|(_, bytes)| bytes.len() as u64);
        let launch = runtime.launch(
            Task::Play(task),
            debug_port.map(jvm::debugger_flag),
            vec![jar],
            &folder,
            sizes.fold(DATA_QUOTA_BYTES, u64::max),
        );
        let limits = options.turn_timeout.limits().filter(|_| debug_port.is_none());
        let process = RobotProcess::start(&robot.name, &launch, folder, limits)?;
        let debug_port = debug_port.map(|port| {
            let line = process.await_line("Listening for transport dt_socket at address: ");
            line.and_then(|line| line.parse().map_err(|_| line))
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

    pub fn debug_port(&self) -> Option<u16> {
        self.debug_port
    }

    /// Whether it can play this robot.
    pub fn plays(&self, robot: &JavaRobot) -> bool {
        self.robot.class_name == robot.class_name
            && self.robot.code.hash() == robot.code.hash()
            && self.process.is_alive()
    }

    /// The next view must be the start of a round.
    /// `overruns` counts the times that the robot has gone over budget in this battle.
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

    /// Call it between rounds. Returns the process if nothing of this battle could show in another.
    pub fn end_battle(self) -> Option<JavaProcess> {
        self.process.supervise(None);
        self.reusable.then_some(self)
    }

    /// Lets the robot think, and returns at once.
    #[inline]
    pub fn wake(&mut self, view: &View, watch: &Watch) {
        codec::put_view(&mut self.message, view, watch);
        self.process.post(&self.message, watch.cpu_time);
        self.message.clear();
    }

    /// Waits for the answer, and fills an empty reply and output with it.
    #[inline]
    pub fn collect(
        &mut self,
        watch: &Watch,
        reply: &mut Reply,
        output: &mut Output,
    ) -> Result<(), Failure> {
        self.reusable &= codec::read_answer(self.process.receive()?, reply, output)?;
        // After any of these, the JVM may hold threads, or classes whose initialisers broke off.
        self.reusable &= !output.tied_to_java && output.incidents.iter().all(|it| it.0.repeats());
        output.cpu_nanos = watch.cpu_time.then(|| self.process.cpu_nanos());
        Ok(())
    }

    /// The bytes of memory that it shares with no other process.
    pub fn private_memory(&self) -> u64 {
        self.process.private_memory()
    }
}
