//! Gives the JDK's own code the virtual time of day, which it writes into properties, zips and logs.

use std::ffi::c_void;
use std::ptr;
use std::sync::OnceLock;
use std::time::SystemTime;

use jni::errors::Result;
use jni::objects::{JClass, JStaticMethodID};
use jni::refs::Global;
use jni::sys::{JNIEnv, jclass, jlong};
use jni::{Env, NativeMethod, jni_sig, jni_str};

static VIRTUAL_MILLIS: OnceLock<(Global<JClass<'static>>, JStaticMethodID)> = OnceLock::new();

/// Compiled code calls these only if the `_currentTimeMillis` intrinsic is off.
pub fn install(env: &mut Env) -> Result<()> {
    let class = env.find_class(jni_str!("tankard/hooks/Time"))?;
    let method = env.get_static_method_id(&class, jni_str!("millisForJdk"), jni_sig!("()J"))?;
    let class = env.new_global_ref(class)?;
    VIRTUAL_MILLIS.get_or_init(|| (class, method));
    // SAFETY: each function has the signature of the method that it replaces.
    unsafe {
        let (name, code) = (jni_str!("currentTimeMillis"), millis as *mut c_void);
        let on_system = NativeMethod::from_raw_parts(name, jni_str!("()J"), code);
        env.register_native_methods(jni_str!("java/lang/System"), &[on_system])?;
        let (name, code) = (jni_str!("getNanoTimeAdjustment"), nanos_since as *mut c_void);
        let on_vm = NativeMethod::from_raw_parts(name, jni_str!("(J)J"), code);
        env.register_native_methods(jni_str!("jdk/internal/misc/VM"), &[on_vm])
    }
}

/// If the call throws, the exception goes on to the caller.
extern "system" fn millis(env: *mut JNIEnv, _: jclass) -> jlong {
    let (class, method) = VIRTUAL_MILLIS.get().expect("set before this is registered");
    // SAFETY: the JVM passes a valid environment, and the method takes no arguments.
    let millis = unsafe {
        ((**env).v1_2.CallStaticLongMethodA)(env, class.as_raw(), method.into_raw(), ptr::null())
    };
    if millis >= 0 {
        return millis;
    }
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis().try_into().unwrap_or(0)
}

/// For a moment that is too far off, -1 has the JDK ask again with a nearer one.
extern "system" fn nanos_since(env: *mut JNIEnv, class: jclass, seconds: jlong) -> jlong {
    let nanos = (i128::from(millis(env, class)) - i128::from(seconds) * 1000) * 1_000_000;
    nanos.try_into().unwrap_or(-1)
}
