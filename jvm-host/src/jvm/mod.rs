//! Inside a Java robot's process: starts the JVM, and hands it to the shim.

#[allow(unsafe_code)]
mod mailbox_methods;
#[allow(unsafe_code)]
mod natives;

use std::path::PathBuf;

use jni::objects::{JString, JValue};
use jni::strings::JNIStr;
use jni::{Env, InitArgsBuilder, JavaVM, jni_sig, jni_str};
use libloading::Library;
use serde::{Deserialize, Serialize};

use crate::hotspot::{self, HotSpot};
use crate::mailbox::RobotEnd;
use crate::os::{self, BoxedError, Confinement};

/// The start of the line that the probe prints. The rest is what is wrong, or nothing.
pub const PROBE_VERDICT: &str = "The probe found:";

/// A JVM to start, and the task to give it.
#[derive(Serialize, Deserialize)]
pub struct JvmLaunch {
    pub java_home: PathBuf,
    /// The feature release, such as 17.
    pub release: u16,
    pub flags: Vec<String>,
    /// Whether the flags include the tuning flags, and the other speed-ups are to be tried.
    pub is_tuned: bool,
    pub task: Task,
}

/// What a JVM is started for.
#[derive(Serialize, Deserialize)]
pub enum Task {
    /// To play a robot until the process is killed.
    Play(RobotPaths),
    /// The same, but in several battles at once.
    PlayInLanes(RobotPaths),
    /// To try what we assume of this Java, print [`PROBE_VERDICT`], and end.
    Probe,
}

/// Where the shim finds a robot and its files.
#[derive(Serialize, Deserialize)]
pub struct RobotPaths {
    /// The jar that the rewriter made.
    pub jar: String,
    pub class_name: String,
    pub data_folder: String,
}

impl JvmLaunch {
    /// Confines this process, which must have only one thread, and carries out the task.
    pub fn run(
        self,
        mailbox: RobotEnd,
        confinement: Option<Confinement>,
    ) -> Result<(), BoxedError> {
        os::before_jvm_starts();
        // These two need some of the system's libraries, which the sandbox is about to hide.
        let library = os::load_jdk_library(&self.java_home.join(os::JVM_LIBRARY))?;
        os::load_jdk_library(&os::jdk_library(&self.java_home, "zip")).ok();
        if let Some(confinement) = &confinement {
            os::restrict_files(confinement)?;
        }
        // HotSpot cannot guard the stack of a process's first thread.
        let thread = std::thread::Builder::new()
            .stack_size(8 << 20)
            .spawn(move || self.start_jvm(library, mailbox, confinement.is_some()))?;
        thread.join().map_err(|_| "the JVM's thread panicked")?
    }

    fn start_jvm(
        self,
        library: &'static Library,
        mailbox: RobotEnd,
        is_confined: bool,
    ) -> Result<(), BoxedError> {
        let arguments =
            self.flags.iter().fold(InitArgsBuilder::new(), InitArgsBuilder::option).build()?;
        let vm = JavaVM::with_libjvm(arguments, || Ok(self.java_home.join(os::JVM_LIBRARY)))?;
        os::after_jvm_starts();
        // This comes only now, as a debugger connects while the JVM starts.
        if is_confined {
            os::restrict_system_calls()?;
        }
        let (java_home, release, is_tuned) = (&self.java_home, self.release, self.is_tuned);
        let jvm = HotSpot { library, java_home, release, is_tuned };
        vm.attach_current_thread(|env| {
            let outcome = match &self.task {
                Task::Play(robot) => play(env, &jvm, mailbox, robot, jni_str!("serve")),
                Task::PlayInLanes(robot) => hotspot::open_lanes(env)
                    .and_then(|()| play(env, &jvm, mailbox, robot, jni_str!("serveLanes"))),
                Task::Probe => probe(env, &jvm).map(|problem| println!("{PROBE_VERDICT}{problem}")),
            };
            env.exception_describe();
            outcome
        })
    }
}

/// Returns what is wrong with this Java, or an empty string.
fn probe(env: &mut Env, jvm: &HotSpot) -> Result<String, BoxedError> {
    if let Err(unmet) = jvm.adapt(env).and_then(|()| jvm.open_enum_caches(env)) {
        return Ok(unmet.to_string());
    }
    let (class, signature) = (jni_str!("tankard/runtime/Probe"), jni_sig!("()Ljava/lang/String;"));
    let problem = env.call_static_method(class, jni_str!("run"), signature, &[])?.l()?;
    Ok(env.cast_local::<JString>(problem)?.try_to_string(env)?)
}

/// Has the shim's `Host` play the robot, by this method. Returns only on failure.
fn play(
    env: &mut Env,
    jvm: &HotSpot,
    mailbox: RobotEnd,
    robot: &RobotPaths,
    method: &JNIStr,
) -> Result<(), BoxedError> {
    jvm.adapt(env)?;
    natives::install(env)?;
    let [incoming, outgoing] = mailbox_methods::install(env, mailbox)?;
    let jar = env.new_string(&robot.jar)?;
    let class_name = env.new_string(&robot.class_name)?;
    let data_folder = env.new_string(&robot.data_folder)?;
    let signature = jni_sig!((
        java.nio.ByteBuffer,
        java.nio.ByteBuffer,
        java.lang.String,
        java.lang.String,
        java.lang.String
    ) -> void);
    let arguments: [JValue; 5] = [
        (&incoming).into(),
        (&outgoing).into(),
        (&jar).into(),
        (&class_name).into(),
        (&data_folder).into(),
    ];
    let host = env.new_object(jni_str!("tankard/runtime/Host"), signature, &arguments)?;
    jvm.delay_optimiser();
    jvm.open_enum_caches(env)?;
    mailbox_methods::announce_start();
    env.call_method(&host, method, jni_sig!("()V"), &[])?;
    Ok(())
}
