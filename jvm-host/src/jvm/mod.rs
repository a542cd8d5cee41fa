//! Inside a robot's process: the JVM, and the native methods that the shim calls.

mod clock;
mod digits;
mod flags;
mod identity_hash;
mod late_optimiser;
mod natives;
mod opening;
mod search;
mod vm_flags;

use std::error::Error;
use std::ffi::{CString, c_void};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use jni::objects::{JString, JValue};
use jni::sys::{JNIEnv, jclass, jint};
use jni::{Env, InitArgsBuilder, JavaVM, NativeMethod, jni_sig, jni_str};
use serde::{Deserialize, Serialize};

pub use flags::{HEAP_FLAGS, PROBE_FLAGS, debugger_flag, flags};

use crate::os::{Confinement, LANE_BYTES, RobotEnd};

type Fault = Box<dyn Error + Send + Sync>;

#[derive(Serialize, Deserialize)]
pub struct JvmLaunch {
    pub library: PathBuf,
    pub release: u16,
    pub flags: Vec<String>,
    pub task: Task,
}

/// What a JVM is started for.
#[derive(Serialize, Deserialize)]
pub enum Task {
    /// Takes the rewritten jar, the robot's class and its data folder.
    Play([String; 3]),
    /// Prints [`PROBE_VERDICT`] and what is wrong with this Java, if anything, and ends.
    Probe,
}

pub const PROBE_VERDICT: &str = "The probe found:";

/// The shim's threads hand it on to each other, so the lock is never contended for long.
static MAILBOX: Mutex<Option<RobotEnd>> = Mutex::new(None);

impl JvmLaunch {
    /// A robot's returns only on failure.
    pub fn run(self, confinement: Option<Confinement>) -> Result<(), Fault> {
        let mailbox = RobotEnd::from_stdin()?;
        self.load_system_libraries();
        if let Some(confinement) = &confinement {
            confinement.restrict_files()?;
        }
        // HotSpot cannot guard the stack of a process's first thread.
        let jvm = std::thread::Builder::new()
            .stack_size(8 << 20)
            .spawn(move || self.serve(mailbox, confinement))?;
        jvm.join().map_err(|_| "the JVM's thread panicked")?
    }

    /// Loads what the JVM needs from outside its own folder, while that can still be read.
    fn load_system_libraries(&self) {
        // SAFETY: the process has one thread, and every string is a C string that outlives its call.
        unsafe {
            // Nothing may reach the mailbox as a file.
            libc::dup2(libc::open(c"/dev/null".as_ptr(), libc::O_RDONLY | libc::O_CLOEXEC), 0);
            // Each thread would otherwise reserve 64 MB of the address space.
            libc::mallopt(libc::M_ARENA_MAX, 2);
            // This decides how Java encodes file names. It is unset again before the robot can look.
            libc::setenv(c"LC_CTYPE".as_ptr(), c"C.UTF-8".as_ptr(), 1);
            libc::setlocale(libc::LC_ALL, c"".as_ptr());
        }
        open_library(&self.library);
        open_library(&self.library.with_file_name("../libzip.so"));
    }

    fn serve(self, mailbox: RobotEnd, confinement: Option<Confinement>) -> Result<(), Fault> {
        let arguments =
            self.flags.iter().fold(InitArgsBuilder::new(), InitArgsBuilder::option).build()?;
        let jvm = JavaVM::with_libjvm(arguments, || Ok(&self.library))?;
        // SAFETY: the JVM's threads read the environment only while it starts.
        unsafe { libc::unsetenv(c"LC_CTYPE".as_ptr()) };
        if let Some(confinement) = confinement {
            confinement.restrict_system_calls()?;
        }
        Ok(jvm.attach_current_thread(|env| {
            let served = self.adapt(env).and_then(|()| match &self.task {
                Task::Play(robot) => play(env, mailbox, robot, open_library(&self.library)),
                Task::Probe => probe(env),
            });
            env.exception_describe();
            served
        })?)
    }

    /// Replaces the parts of the JVM that would keep a battle from repeating.
    fn adapt(&self, env: &mut Env) -> jni::errors::Result<()> {
        let library = open_library(&self.library);
        if self.release < digits::FIRST_RELEASE_WITH_FEWEST {
            digits::install(env, &self.library.with_file_name(".."))?;
        }
        identity_hash::install(env, library)?;
        clock::install(env)?;
        natives::install(env, library)?;
        search::install(env)
    }
}

fn probe(env: &mut Env) -> jni::errors::Result<()> {
    let (class, signature) = (jni_str!("tankard/runtime/Probe"), jni_sig!("()Ljava/lang/String;"));
    let problem = env.call_static_method(class, jni_str!("run"), signature, &[])?.l()?;
    println!("{PROBE_VERDICT}{}", env.cast_local::<JString>(problem)?.try_to_string(env)?);
    Ok(())
}

fn play(
    env: &mut Env,
    mailbox: RobotEnd,
    [jar, class_name, data_folder]: &[String; 3],
    jvm_library: *mut c_void,
) -> jni::errors::Result<()> {
    let [incoming, outgoing] = mailbox.lanes();
    // SAFETY: the lanes stay mapped for the life of the process, and each function has its method's signature.
    let (incoming, outgoing) = unsafe {
        let natives = [
            NativeMethod::from_raw_parts(
                jni_str!("exchange"),
                jni_str!("(I)I"),
                exchange as *mut c_void,
            ),
            NativeMethod::from_raw_parts(jni_str!("post"), jni_str!("(I)V"), post as *mut c_void),
        ];
        env.register_native_methods(jni_str!("tankard/runtime/Mailbox"), &natives)?;
        (
            env.new_direct_byte_buffer(incoming, LANE_BYTES)?,
            env.new_direct_byte_buffer(outgoing, LANE_BYTES)?,
        )
    };
    let jar = env.new_string(jar)?;
    let (class_name, data_folder) = (env.new_string(class_name)?, env.new_string(data_folder)?);
    let host = env.new_object(
            jni_str!("tankard/runtime/Host"),
            jni_sig!("(Ljava/nio/ByteBuffer;Ljava/nio/ByteBuffer;Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)V"),
            &[JValue::from(&incoming), (&outgoing).into(), (&jar).into(), (&class_name).into(), (&data_folder).into()],
        )?;
    late_optimiser::install(jvm_library);
    opening::open_java_lang_to(env, &host)?;
    mailbox.announce_start();
    *MAILBOX.lock().expect("nothing panics while holding it") = Some(mailbox);
    env.call_method(&host, jni_str!("serve"), jni_sig!("()V"), &[]).map(drop)
}

/// Null if it cannot be loaded, which the JVM goes on to report.
fn open_library(path: &Path) -> *mut c_void {
    let path = CString::new(path.as_os_str().as_encoded_bytes()).unwrap_or_default();
    // SAFETY: these are the JDK's libraries, which are about to run anyway.
    unsafe { libc::dlopen(path.as_ptr(), libc::RTLD_LAZY | libc::RTLD_GLOBAL) }
}

/// A panic in here ends the process, which the engine reports as a crash.
#[inline]
fn with_mailbox<T>(act: impl FnOnce(&mut RobotEnd) -> T) -> T {
    act(MAILBOX
        .lock()
        .expect("nothing panics while holding it")
        .as_mut()
        .expect("set before the shim serves"))
}

extern "system" fn exchange(_: *mut JNIEnv, _: jclass, len: jint) -> jint {
    with_mailbox(|mailbox| {
        if let Ok(len @ 1..) = usize::try_from(len) {
            mailbox.post(len);
        }
        jint::try_from(mailbox.receive()).expect("a lane is shorter than that")
    })
}

extern "system" fn post(_: *mut JNIEnv, _: jclass, len: jint) {
    with_mailbox(|mailbox| mailbox.post(usize::try_from(len).unwrap_or(0)));
}
