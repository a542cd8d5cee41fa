//! A JVM that plays one robot, in one battle after another.

use std::path::PathBuf;
use std::sync::Arc;

use tankard_engine::physics::DATA_QUOTA_BYTES;
use tankard_engine::{Briefing, Output, Reply, View, Watch};
use tankard_robot_jar::{Code, JavaRobot};

use crate::jvm::{self, JvmLaunch};
use crate::os::{Confinement, Launch, Program, RobotProcess};
use crate::{DataFolder, Error, Failure, Java, Usage, cache, codec};

/// Address space for all but the heap: the JDK's files, compiled code, and threads' stacks.
const MEMORY_BESIDE_HEAP: u64 = 1 << 30;

/// How robots' processes are started.
#[derive(Clone, Debug)]
pub struct HostOptions {
    /// A Java installation or its `java` program. Otherwise `JAVA_HOME` or `PATH` decides.
    pub java: Option<PathBuf>,
    /// Put on the class path of each Java robot that mentions one of them.
    pub libraries: Vec<Arc<Code>>,
    pub sandbox: bool,
    pub heap_megabytes: u32,
}

impl Default for HostOptions {
    fn default() -> HostOptions {
        HostOptions { java: None, libraries: Vec::new(), sandbox: true, heap_megabytes: 512 }
    }
}

impl HostOptions {
    pub(crate) fn address_space(&self) -> u64 {
        (u64::from(self.heap_megabytes) << 20) + MEMORY_BESIDE_HEAP
    }
}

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
        let (shim_jar, robot_jar) =
            (cache::shim_jar()?, cache::robot_jar(&robot.code, &options.libraries)?);
        let archive = cache::class_archive(java, &shim_jar)?;
        let program = Program::Jvm(JvmLaunch {
            library: java.library(),
            flags: jvm::flags(
                java,
                &robot.code,
                &shim_jar,
                archive.as_deref(),
                options.heap_megabytes,
                debug_port,
            ),
            robot_jar: robot_jar.to_string_lossy().into_owned(),
            class_name: robot.class_name.clone(),
            data_folder: folder.path_for_robot(),
        });
        let confinement = options.sandbox.then(|| Confinement {
            readable: [
                &[java.home.clone(), shim_jar, robot_jar],
                &java.linked_paths[..],
                archive.as_slice(),
            ]
            .concat(),
            data_folder: folder.path(),
            max_file_bytes: robot
                .data_files()
                .map(|(_, bytes)| bytes.len() as u64)
                .fold(DATA_QUOTA_BYTES, u64::max),
            max_memory_bytes: options.address_space(),
        });
        let mut process =
            RobotProcess::start(&robot.name, &Launch { program, confinement }, folder)?;
        process.unhurried = debug_port.is_some();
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
    pub fn begin_battle(&mut self, briefing: &Briefing, quota_used: u64, allowance: Usage) {
        self.process.supervise(Some(allowance));
        codec::put_briefing(&mut self.message, briefing, &self.robot, quota_used);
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
        output.cpu_nanos = watch.cpu_time.then(|| self.process.cpu_nanos());
        Ok(())
    }

    /// The bytes of memory that it shares with no other process.
    pub fn private_memory(&self) -> u64 {
        self.process.private_memory()
    }
}
