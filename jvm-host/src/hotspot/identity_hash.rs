//! Makes identity hash codes repeat.
//!
//! HotSpot keeps an object's hash in its header, and calls `Object.hashCode` only while there is
//! none, or from code that is not yet optimised. We replace that method with one that writes the
//! shim's choice into the header. An object that the thread holds the lock of is left to HotSpot,
//! which [`FLAG`] makes answer 1. One that was locked earlier may have had its header moved to a
//! monitor, which depends on the release and the compilers, and then the hash is written there.

use std::ffi::c_void;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicI64, Ordering};

use jni::objects::{JClass, JMethodID, JObject, JStaticMethodID, JValue};
use jni::refs::Global;
use jni::sys::{JNIEnv, jclass, jint, jlong, jobject, jvalue};
use jni::{Env, jni_sig, jni_str};

use super::{HotSpot, vm_flags};
use crate::native_methods::{Argument, NativeEnv, register};
use crate::os::BoxedError;

/// The flag under which every hash code that HotSpot itself chooses is 1.
pub const FLAG: &str = "-XX:hashCode=2";

/// The bits of a header that tell whether it is [`UNLOCKED`], [`HAS_MONITOR`] or neither.
const LOCK_BITS: jlong = 0b11;
const UNLOCKED: jlong = 0b01;
const HAS_MONITOR: jlong = 0b10;
/// The bits of a hash code, before they are shifted to their place in the header.
const HASH_BITS: jlong = 0x7fff_ffff;
/// The offset of the header within an object.
const HEADER: jvalue = jvalue { j: 0 };

type HashFunction = unsafe extern "system" fn(*mut JNIEnv, jobject) -> jint;

/// The methods and the facts about this JVM with which headers are read and written.
struct Hasher {
    /// HotSpot's own implementation of `Object.hashCode`.
    hotspot_hash: HashFunction,
    /// The JDK's internal `Unsafe`, whose methods are the next two.
    memory: Global<JObject<'static>>,
    get_long: JMethodID,
    compare_and_set_long: JMethodID,
    /// The shim's `IdentityHashes`, whose methods are the next two.
    chooser: Global<JClass<'static>>,
    choose: JStaticMethodID,
    may_lock: JStaticMethodID,
    /// Whether a monitor takes over its object's header, as opposed to being found in a table.
    monitors_hold_headers: bool,
    /// The lowest bit of the hash within a header.
    shift: u32,
}

static HASHER: OnceLock<Hasher> = OnceLock::new();

pub fn install(env: &mut Env, jvm: &HotSpot) -> Result<(), BoxedError> {
    let hasher = Hasher::new(env, jvm)?;
    HASHER.get_or_init(|| hasher);
    let on_object = (jni_str!("hashCode"), jni_str!("()I"), hash_code as *mut c_void);
    // SAFETY: `hash_code` takes only the receiver, and returns an int.
    unsafe { register(env, jni_str!("java/lang/Object"), &[on_object]) }?;
    let (name, signature) = (jni_str!("identityHashCode"), jni_str!("(Ljava/lang/Object;)I"));
    let on_system = (name, signature, identity_hash_code as *mut c_void);
    // SAFETY: `identity_hash_code` takes an object and returns an int.
    Ok(unsafe { register(env, jni_str!("java/lang/System"), &[on_system]) }?)
}

/// `System.identityHashCode`.
extern "system" fn identity_hash_code(env: NativeEnv, _: jclass, object: Argument) -> jint {
    if object.raw().is_null() { 0 } else { hash_code(env, object) }
}

/// `Object.hashCode`.
extern "system" fn hash_code(env: NativeEnv, object: Argument) -> jint {
    HASHER.get().expect("set before this is registered").hash(env, object).unwrap_or(0)
}

/// Has HotSpot hash a new object, and returns the bit of its header that becomes the 1.
fn find_shift(env: &mut Env, memory: &JObject) -> Result<u32, BoxedError> {
    let sample = env.new_object(jni_str!("java/lang/Object"), jni_sig!("()V"), &[])?;
    let header = |env: &mut Env| {
        let (name, signature) = (jni_str!("getLong"), jni_sig!("(Ljava/lang/Object;J)J"));
        env.call_method(memory, name, signature, &[(&sample).into(), JValue::Long(0)])?.j()
    };
    let before = header(env)?;
    env.call_method(&sample, jni_str!("hashCode"), jni_sig!("()I"), &[])?;
    // The lowest byte holds the object's age, which a collection may raise meanwhile.
    let changed = (header(env)? ^ before) & !0xff;
    if changed.count_ones() == 1 && before & LOCK_BITS == UNLOCKED {
        Ok(changed.trailing_zeros())
    } else {
        Err("its objects' headers have an unknown layout".into())
    }
}

// Each `object` below is a native method's argument that is not null.
impl Hasher {
    fn new(env: &mut Env, jvm: &HotSpot) -> Result<Hasher, BoxedError> {
        // SAFETY: jvm.h declares the function with this type, and the library is never unloaded.
        let hotspot_hash = *unsafe { jvm.library.get::<HashFunction>(b"JVM_IHashCode\0") }?;
        let class = env.find_class(jni_str!("jdk/internal/misc/Unsafe"))?;
        let getter = jni_sig!("()Ljdk/internal/misc/Unsafe;");
        let memory = env.call_static_method(&class, jni_str!("getUnsafe"), getter, &[])?.l()?;
        let chooser = env.find_class(jni_str!("tankard/runtime/IdentityHashes"))?;
        let (get, swap) =
            (jni_sig!("(Ljava/lang/Object;J)J"), jni_sig!("(Ljava/lang/Object;JJJ)Z"));
        let (choose, ask) = (jni_sig!("(Ljava/lang/Object;)I"), jni_sig!("(Ljava/lang/Object;)Z"));
        Ok(Hasher {
            hotspot_hash,
            shift: find_shift(env, &memory)?,
            get_long: env.get_method_id(&class, jni_str!("getLong"), get)?,
            compare_and_set_long: env.get_method_id(&class, jni_str!("compareAndSetLong"), swap)?,
            choose: env.get_static_method_id(&chooser, jni_str!("choose"), choose)?,
            may_lock: env.get_static_method_id(&chooser, jni_str!("mayLock"), ask)?,
            monitors_hold_headers: vm_flags::switch(jvm, c"UseObjectMonitorTable")
                .is_none_or(|flag| !flag.load(Ordering::Relaxed)),
            memory: env.new_global_ref(memory)?,
            chooser: env.new_global_ref(chooser)?,
        })
    }

    /// The object's hash code, which is chosen and written first if it has none.
    fn hash(&self, env: NativeEnv, object: Argument) -> Option<jint> {
        // Chosen only once, though a collection that ages the object can make the swap fail.
        let mut chosen = None;
        loop {
            let header = self.header(env, object)?;
            let is_idle_monitor =
                header & LOCK_BITS == HAS_MONITOR && self.may_lock(env, object)?;
            if is_idle_monitor && self.monitors_hold_headers {
                return self.hash_in_monitor(env, object, chosen);
            }
            let is_ours_to_write = header & LOCK_BITS == UNLOCKED || is_idle_monitor;
            if !is_ours_to_write || self.has_hash(header) {
                return Some(self.ask_hotspot(env, object));
            }
            let hash = *chosen.insert(chosen.or_else(|| self.choose(env, object))?);
            let (old, new) = (jvalue { j: header }, jvalue { j: header | self.in_place(hash) });
            let (memory, swap) = (self.memory.as_raw(), self.compare_and_set_long);
            // SAFETY: the arguments fit the method. The header changes only as HotSpot itself would
            // change it: atomically, from having no hash to having one.
            if unsafe { env.call_boolean(memory, swap, &[value(object), HEADER, old, new]) }? {
                return Some(hash);
            }
        }
    }

    /// Like [`Hasher::hash`], for an object whose header a monitor has taken over.
    fn hash_in_monitor(
        &self,
        env: NativeEnv,
        object: Argument,
        chosen: Option<jint>,
    ) -> Option<jint> {
        // SAFETY: the environment and the object are valid.
        if unsafe { (env.functions().MonitorEnter)(env.raw(), object.raw()) } != 0 {
            return None;
        }
        let hash = self.header(env, object).and_then(|word| {
            if word & LOCK_BITS == HAS_MONITOR {
                // SAFETY: the word points to the object's monitor, which is not freed while we hold
                // it. A monitor's first word is the header, which HotSpot changes only atomically.
                let header = unsafe { AtomicI64::from_ptr((word & !LOCK_BITS) as *mut i64) };
                if !self.has_hash(header.load(Ordering::SeqCst)) {
                    let hash = chosen.or_else(|| self.choose(env, object))?;
                    header.fetch_or(self.in_place(hash), Ordering::SeqCst);
                }
            }
            Some(self.ask_hotspot(env, object))
        });
        // SAFETY: this thread entered the monitor above, and may leave with an exception pending.
        unsafe { (env.functions().MonitorExit)(env.raw(), object.raw()) };
        hash
    }

    fn has_hash(&self, header: jlong) -> bool {
        header >> self.shift & HASH_BITS != 0
    }

    /// A hash code as the bits that it sets in a header.
    fn in_place(&self, hash: jint) -> jlong {
        (jlong::from(hash) & HASH_BITS) << self.shift
    }

    fn header(&self, env: NativeEnv, object: Argument) -> Option<jlong> {
        // SAFETY: the arguments fit the method, and every object starts with a header.
        unsafe { env.call_long(self.memory.as_raw(), self.get_long, &[value(object), HEADER]) }
    }

    fn may_lock(&self, env: NativeEnv, object: Argument) -> Option<bool> {
        // SAFETY: the method is the chooser's, takes an object and returns a boolean.
        unsafe { env.call_static_boolean(self.chooser.as_raw(), self.may_lock, &[value(object)]) }
    }

    fn choose(&self, env: NativeEnv, object: Argument) -> Option<jint> {
        // SAFETY: the method is the chooser's, takes an object and returns an int.
        unsafe { env.call_static_int(self.chooser.as_raw(), self.choose, &[value(object)]) }
    }

    fn ask_hotspot(&self, env: NativeEnv, object: Argument) -> jint {
        // SAFETY: the function is a native method itself, and gets the arguments that ours got.
        unsafe { (self.hotspot_hash)(env.raw(), object.raw()) }
    }
}

fn value(object: Argument) -> jvalue {
    jvalue { l: object.raw() }
}
