//! The native methods of `tankard.hooks.Natives`.

use std::ffi::c_void;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use jni::errors::Result;
use jni::sys::{JNIEnv, jclass, jint};
use jni::{Env, NativeMethod, jni_str};

use super::vm_flags;
use crate::os::{open_file_limit, open_files_below};

/// Without it, the shim still notices an exception that has lost its trace, and marks the battle.
static OMITS_TRACES: OnceLock<Option<&AtomicBool>> = OnceLock::new();

pub fn install(env: &mut Env, jvm_library: *mut c_void) -> Result<()> {
    OMITS_TRACES.get_or_init(|| vm_flags::switch(jvm_library, c"OmitStackTraceInFastThrow"));
    let methods = [
        (jni_str!("fileLimit"), jni_str!("()I"), file_limit as *mut c_void),
        (jni_str!("openFilesBelow"), jni_str!("(I)I"), open_files as *mut c_void),
        (jni_str!("keepTraces"), jni_str!("()V"), keep_traces as *mut c_void),
    ];
    // SAFETY: each function has its method's signature.
    unsafe {
        let methods =
            methods.map(|(name, sig, code)| NativeMethod::from_raw_parts(name, sig, code));
        env.register_native_methods(jni_str!("tankard/hooks/Natives"), &methods)
    }
}

extern "system" fn file_limit(_: *mut JNIEnv, _: jclass) -> jint {
    open_file_limit().try_into().unwrap_or(jint::MAX)
}

extern "system" fn open_files(_: *mut JNIEnv, _: jclass, below: jint) -> jint {
    open_files_below(below).try_into().expect("there are fewer than `below`")
}

extern "system" fn keep_traces(_: *mut JNIEnv, _: jclass) {
    if let Some(Some(flag)) = OMITS_TRACES.get() {
        flag.store(false, Ordering::Relaxed);
    }
}
