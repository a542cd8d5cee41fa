//! Gives the JDK's own code the virtual time of day, which it writes into zips and logs.
//!
//! Two native methods of the JDK are replaced with ones that ask the shim.

use std::ffi::c_void;
use std::sync::OnceLock;
use std::time::SystemTime;

use jni::objects::{JClass, JStaticMethodID};
use jni::refs::Global;
use jni::sys::{jclass, jlong};
use jni::{Env, jni_sig, jni_str};

use crate::native_methods::{NativeEnv, register};
use crate::os::BoxedError;

/// The flag without which compiled code reads the real clock, and never calls the native method.
pub const FLAG: &str = "-XX:DisableIntrinsic=_currentTimeMillis";

/// The shim's `Time.millisForJdk`.
static VIRTUAL_MILLIS: OnceLock<(Global<JClass<'static>>, JStaticMethodID)> = OnceLock::new();

pub fn install(env: &mut Env) -> Result<(), BoxedError> {
    let class = env.find_class(jni_str!("tankard/hooks/Time"))?;
    let method = env.get_static_method_id(&class, jni_str!("millisForJdk"), jni_sig!("()J"))?;
    let class = env.new_global_ref(class)?;
    VIRTUAL_MILLIS.get_or_init(|| (class, method));
    let on_system = (jni_str!("currentTimeMillis"), jni_str!("()J"), millis as *mut c_void);
    // SAFETY: `millis` takes nothing and returns a long.
    unsafe { register(env, jni_str!("java/lang/System"), &[on_system]) }?;
    let on_vm = (jni_str!("getNanoTimeAdjustment"), jni_str!("(J)J"), nanos_since as *mut c_void);
    // SAFETY: `nanos_since` takes a long and returns one.
    unsafe { register(env, jni_str!("jdk/internal/misc/VM"), &[on_vm]) }?;
    Ok(())
}

/// `System.currentTimeMillis`. The shim asks for the real time by answering with a negative one.
extern "system" fn millis(env: NativeEnv, _: jclass) -> jlong {
    let (class, method) = VIRTUAL_MILLIS.get().expect("set before this is registered");
    // SAFETY: the reference is global, and its class's method takes nothing and returns a long.
    let millis = unsafe { env.call_static_long(class.as_raw(), *method, &[]) }.unwrap_or(0);
    if millis >= 0 {
        return millis;
    }
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis().try_into().unwrap_or(0)
}

/// `VM.getNanoTimeAdjustment`. If `seconds` is too far off, -1 has the JDK ask with a nearer time.
extern "system" fn nanos_since(env: NativeEnv, class: jclass, seconds: jlong) -> jlong {
    let nanos = (i128::from(millis(env, class)) - i128::from(seconds) * 1000) * 1_000_000;
    nanos.try_into().unwrap_or(-1)
}
