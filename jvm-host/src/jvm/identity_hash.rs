//! Makes identity hash codes repeat.
//!
//! HotSpot keeps an object's hash in its header, and calls `Object.hashCode` only while there is
//! none, or from code that is not yet optimised. We replace that method with one that writes the
//! shim's choice into the header. An object that the thread holds the lock of is left to HotSpot,
//! which `-XX:hashCode=2` makes answer 1. One that was locked earlier may have had its header moved
//! to a monitor, which depends on the release and the compilers, and then the hash is written there.

use std::ffi::c_void;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicI64, Ordering};

use jni::errors::{Error, Result};
use jni::objects::{JObject, JValue};
use jni::sys::{JNIEnv, jclass, jint, jlong, jmethodID, jobject, jvalue};
use jni::{Env, NativeMethod, jni_sig, jni_str};

use super::vm_flags;

const LOCK_BITS: jlong = 0b11;
const UNLOCKED: jlong = 0b01;
const HAS_MONITOR: jlong = 0b10;
const HASH_BITS: jlong = 0x7fff_ffff;

type HashFunction = unsafe extern "system" fn(*mut JNIEnv, jobject) -> jint;

struct Tools {
    hotspot_hash: HashFunction,
    /// The JDK's internal `Unsafe`, which JNI may call.
    memory: jobject,
    get_long: jmethodID,
    compare_and_set_long: jmethodID,
    chooser: jclass,
    choose: jmethodID,
    may_lock: jmethodID,
    /// Whether a monitor takes over its object's header, as opposed to being found in a table.
    monitors_hold_headers: bool,
    /// Where in the header this release keeps the hash.
    shift: u32,
}

// SAFETY: global references and method ids are valid on every thread.
unsafe impl Send for Tools {}
// SAFETY: as above, and they never change.
unsafe impl Sync for Tools {}

static TOOLS: OnceLock<Tools> = OnceLock::new();

pub fn install(env: &mut Env, jvm_library: *mut c_void) -> Result<()> {
    // SAFETY: the library is loaded, and jvm.h gives this function that signature.
    let hotspot_hash: Option<HashFunction> =
        unsafe { std::mem::transmute(libc::dlsym(jvm_library, c"JVM_IHashCode".as_ptr())) };
    let unsafe_class = env.find_class(jni_str!("jdk/internal/misc/Unsafe"))?;
    let memory = env
        .call_static_method(
            &unsafe_class,
            jni_str!("getUnsafe"),
            jni_sig!("()Ljdk/internal/misc/Unsafe;"),
            &[],
        )?
        .l()?;
    let chooser = env.find_class(jni_str!("tankard/runtime/IdentityHashes"))?;
    let tools = Tools {
        hotspot_hash: hotspot_hash
            .ok_or(Error::NullPtr("JVM_IHashCode, which only HotSpot has"))?,
        shift: find_shift(env, &memory)?,
        get_long: env
            .get_method_id(&unsafe_class, jni_str!("getLong"), jni_sig!("(Ljava/lang/Object;J)J"))?
            .into_raw(),
        compare_and_set_long: env
            .get_method_id(
                &unsafe_class,
                jni_str!("compareAndSetLong"),
                jni_sig!("(Ljava/lang/Object;JJJ)Z"),
            )?
            .into_raw(),
        choose: env
            .get_static_method_id(&chooser, jni_str!("choose"), jni_sig!("(Ljava/lang/Object;)I"))?
            .into_raw(),
        may_lock: env
            .get_static_method_id(&chooser, jni_str!("mayLock"), jni_sig!("(Ljava/lang/Object;)Z"))?
            .into_raw(),
        monitors_hold_headers: vm_flags::switch(jvm_library, c"UseObjectMonitorTable")
            .is_none_or(|flag| !flag.load(Ordering::Relaxed)),
        memory: env.new_global_ref(memory)?.into_raw(),
        chooser: env.new_global_ref(chooser)?.into_raw(),
    };
    TOOLS.get_or_init(|| tools);
    // SAFETY: each function has the signature of the method that it replaces.
    unsafe {
        let on_object = NativeMethod::from_raw_parts(
            jni_str!("hashCode"),
            jni_str!("()I"),
            hash_code as *mut c_void,
        );
        env.register_native_methods(jni_str!("java/lang/Object"), &[on_object])?;
        let on_system = NativeMethod::from_raw_parts(
            jni_str!("identityHashCode"),
            jni_str!("(Ljava/lang/Object;)I"),
            identity_hash_code as *mut c_void,
        );
        env.register_native_methods(jni_str!("java/lang/System"), &[on_system])
    }
}

/// Has HotSpot hash a new object, and sees which bit of its header becomes the 1.
fn find_shift(env: &mut Env, memory: &JObject) -> Result<u32> {
    let sample = env.new_object(jni_str!("java/lang/Object"), jni_sig!("()V"), &[])?;
    let header = |env: &mut Env| {
        env.call_method(
            memory,
            jni_str!("getLong"),
            jni_sig!("(Ljava/lang/Object;J)J"),
            &[(&sample).into(), JValue::Long(0)],
        )?
        .j()
    };
    let before = header(env)?;
    env.call_method(&sample, jni_str!("hashCode"), jni_sig!("()I"), &[])?;
    // The lowest byte holds the object's age, which a collection may raise meanwhile.
    let changed = (header(env)? ^ before) & !0xff;
    if changed.count_ones() == 1 && before & LOCK_BITS == UNLOCKED {
        Ok(changed.trailing_zeros())
    } else {
        Err(Error::NullPtr("the hash code in an object's header"))
    }
}

extern "system" fn identity_hash_code(env: *mut JNIEnv, _: jclass, object: jobject) -> jint {
    if object.is_null() { 0 } else { hash_code(env, object) }
}

/// If a call throws, this returns at once and the exception goes on to the caller.
extern "system" fn hash_code(env: *mut JNIEnv, object: jobject) -> jint {
    let tools = TOOLS.get().expect("set before this is registered");
    let (target, start) = (jvalue { l: object }, jvalue { j: 0 });
    // SAFETY: the JVM passes a valid environment and object, and each call's arguments fit its
    // method. The header changes only as HotSpot changes it: from unlocked and unhashed, atomically.
    unsafe {
        let jni = &(**env).v1_2;
        // Chosen once, though a collection that ages the object can make the swap fail.
        let mut chosen = None;
        while !(jni.ExceptionCheck)(env) {
            let header =
                (jni.CallLongMethodA)(env, tools.memory, tools.get_long, [target, start].as_ptr());
            if (jni.ExceptionCheck)(env) {
                break;
            }
            let is_idle_monitor = header & LOCK_BITS == HAS_MONITOR
                && (jni.CallStaticBooleanMethodA)(
                    env,
                    tools.chooser,
                    tools.may_lock,
                    [target].as_ptr(),
                );
            if (jni.ExceptionCheck)(env) {
                break;
            }
            if is_idle_monitor && tools.monitors_hold_headers {
                return hash_in_monitor(env, object, tools, chosen);
            }
            let is_ours_to_write = header & LOCK_BITS == UNLOCKED || is_idle_monitor;
            if !is_ours_to_write || header >> tools.shift & HASH_BITS != 0 {
                return (tools.hotspot_hash)(env, object);
            }
            let hash = *chosen.get_or_insert_with(|| {
                (jni.CallStaticIntMethodA)(env, tools.chooser, tools.choose, [target].as_ptr())
            });
            let hashed = header | (jlong::from(hash) & HASH_BITS) << tools.shift;
            let swap = [target, start, jvalue { j: header }, jvalue { j: hashed }];
            if !(jni.ExceptionCheck)(env)
                && (jni.CallBooleanMethodA)(
                    env,
                    tools.memory,
                    tools.compare_and_set_long,
                    swap.as_ptr(),
                )
            {
                return hash;
            }
        }
        0
    }
}

/// # Safety
/// The environment and the object must be valid, and monitors must hold their objects' headers.
unsafe fn hash_in_monitor(
    env: *mut JNIEnv,
    object: jobject,
    tools: &Tools,
    chosen: Option<jint>,
) -> jint {
    let (target, start) = (jvalue { l: object }, jvalue { j: 0 });
    // SAFETY: locking through JNI gives the object a monitor, which is not freed while it is held.
    // A monitor's first word is the header, which HotSpot too changes only atomically.
    unsafe {
        let jni = &(**env).v1_2;
        if (jni.MonitorEnter)(env, object) != 0 {
            return 0;
        }
        let word =
            (jni.CallLongMethodA)(env, tools.memory, tools.get_long, [target, start].as_ptr());
        if !(jni.ExceptionCheck)(env) && word & LOCK_BITS == HAS_MONITOR {
            let header = AtomicI64::from_ptr((word & !LOCK_BITS) as *mut i64);
            if header.load(Ordering::SeqCst) >> tools.shift & HASH_BITS == 0 {
                let hash = chosen.unwrap_or_else(|| {
                    (jni.CallStaticIntMethodA)(env, tools.chooser, tools.choose, [target].as_ptr())
                });
                header.fetch_or((jlong::from(hash) & HASH_BITS) << tools.shift, Ordering::SeqCst);
            }
        }
        let hash = if (jni.ExceptionCheck)(env) { 0 } else { (tools.hotspot_hash)(env, object) };
        (jni.MonitorExit)(env, object);
        hash
    }
}
