//! The native methods of `tankard.hooks.Natives`, which documents them.

use std::ffi::{CString, c_void};

use jni::errors::Result;
use jni::sys::{jclass, jint, jstring};
use jni::{Env, jni_str};
use tankard_rewriter::{Reflected, reflected};

use crate::native_methods::{Argument, NativeEnv, register};
use crate::{hotspot, os};

pub fn install(env: &mut Env) -> Result<()> {
    let three_strings =
        jni_str!("(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;");
    let methods = [
        (jni_str!("fileLimit"), jni_str!("()I"), file_limit as *mut c_void),
        (jni_str!("openFilesBelow"), jni_str!("(I)I"), open_files_below as *mut c_void),
        (jni_str!("keepTraces"), jni_str!("()V"), keep_traces as *mut c_void),
        (jni_str!("reflectionRule"), three_strings, reflection_rule as *mut c_void),
    ];
    // SAFETY: each function has the signature that stands beside it.
    unsafe { register(env, jni_str!("tankard/hooks/Natives"), &methods) }
}

extern "system" fn file_limit(_: NativeEnv, _: jclass) -> jint {
    os::open_file_limit().try_into().unwrap_or(jint::MAX)
}

extern "system" fn open_files_below(_: NativeEnv, _: jclass, limit: jint) -> jint {
    os::open_files_below(limit).try_into().expect("there are no more than `limit`")
}

extern "system" fn keep_traces(_: NativeEnv, _: jclass) {
    hotspot::keep_stack_traces();
}

extern "system" fn reflection_rule(
    env: NativeEnv,
    _: jclass,
    class: Argument,
    name: Argument,
    descriptor: Argument,
) -> jstring {
    // SAFETY: the signature makes them strings, and `CallPolicy`, the one caller, passes no null.
    let [class, name, descriptor] =
        [class, name, descriptor].map(|it| unsafe { env.read_string(it) });
    let rule = match reflected(&class, &name, &descriptor) {
        Reflected::Allowed => "allowed",
        Reflected::Hooked => "hooked",
        Reflected::Denied => "denied",
        Reflected::Replaced(hook) => hook,
    };
    env.new_string(&CString::new(rule).expect("a hook's name has no NUL"))
}
