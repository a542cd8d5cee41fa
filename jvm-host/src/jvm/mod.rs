//! Inside a robot's process: the JVM, and the native methods that the shim calls.

mod flags;
mod identity_hash;
mod late_optimiser;
mod opening;
mod search;

use std::error::Error;
use std::ffi::{CString, c_void};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use jni::objects::JValue;
use jni::sys::{JNIEnv, jclass, jint};
use jni::{Env, InitArgsBuilder, JavaVM, NativeMethod, jni_sig, jni_str};
use serde::{Deserialize, Serialize};

pub use flags::flags;

use crate::os::{Confinement, LANE_BYTES, RobotEnd};

type Fault = Box<dyn Error + Send + Sync>;

#[derive(Serialize, Deserialize)]
pub struct JvmLaunch {
    pub library: PathBuf,
    pub flags: Vec<String>,
    pub robot_jar: String,
    pub class_name: String,
    pub data_folder: String,
}

/// The shim's threads hand it on to each other, so the lock is never contended for long.
static MAILBOX: Mutex<Option<RobotEnd>> = Mutex::new(None);

impl JvmLaunch {
    /// Returns only on failure.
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
            let served = self.run_shim(env, mailbox);
            env.exception_describe();
            served
        })?)
    }

    fn run_shim(&self, env: &mut Env, mailbox: RobotEnd) -> jni::errors::Result<()> {
        let [incoming, outgoing] = mailbox.lanes();
        // SAFETY: the lanes stay mapped for the life of the process, and each function has its method's signature.
        let (incoming, outgoing) = unsafe {
            let natives = [
                NativeMethod::from_raw_parts(
                    jni_str!("exchange"),
                    jni_str!("(I)I"),
                    exchange as *mut c_void,
                ),
                NativeMethod::from_raw_parts(
                    jni_str!("post"),
                    jni_str!("(I)V"),
                    post as *mut c_void,
                ),
            ];
            env.register_native_methods(jni_str!("tankard/runtime/Mailbox"), &natives)?;
            (
                env.new_direct_byte_buffer(incoming, LANE_BYTES)?,
                env.new_direct_byte_buffer(outgoing, LANE_BYTES)?,
            )
        };
        let jar = env.new_string(&self.robot_jar)?;
        let (class_name, data_folder) =
            (env.new_string(&self.class_name)?, env.new_string(&self.data_folder)?);
        let host = env.new_object(
            jni_str!("tankard/runtime/Host"),
            jni_sig!("(Ljava/nio/ByteBuffer;Ljava/nio/ByteBuffer;Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)V"),
            &[JValue::from(&incoming), (&outgoing).into(), (&jar).into(), (&class_name).into(), (&data_folder).into()],
        )?;
        identity_hash::install(env, open_library(&self.library))?;
        late_optimiser::install(open_library(&self.library));
        search::install(env)?;
        opening::open_java_lang_to(env, &host)?;
        mailbox.announce_start();
        *MAILBOX.lock().expect("nothing panics while holding it") = Some(mailbox);
        env.call_method(&host, jni_str!("serve"), jni_sig!("()V"), &[]).map(drop)
    }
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
