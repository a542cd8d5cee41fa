//! The native method of `tankard.hooks.Search`, which reads a text's characters where they lie.

use std::ffi::c_void;
use std::sync::OnceLock;
use std::{ptr, slice};

use jni::errors::Result;
use jni::objects::JFieldID;
use jni::strings::JNIStr;
use jni::sys::{JNI_ABORT, JNIEnv, jboolean, jclass, jint, jobject, jstring};
use jni::{Env, NativeMethod, jni_sig, jni_str};

use crate::text_search;

/// A text has a byte for each character, or two if its coder is not 0.
struct Fields {
    value: JFieldID,
    coder: JFieldID,
}

/// Of strings, and of builders and buffers.
static FIELDS: OnceLock<[Fields; 2]> = OnceLock::new();

pub fn install(env: &mut Env) -> Result<()> {
    let mut fields_of = |class: &JNIStr| -> Result<Fields> {
        let value = env.get_field_id(class, jni_str!("value"), jni_sig!("[B"))?;
        Ok(Fields { value, coder: env.get_field_id(class, jni_str!("coder"), jni_sig!("B"))? })
    };
    let fields = [
        fields_of(jni_str!("java/lang/String"))?,
        fields_of(jni_str!("java/lang/AbstractStringBuilder"))?,
    ];
    FIELDS.get_or_init(|| fields);
    // SAFETY: the function has the method's signature.
    unsafe {
        let method = NativeMethod::from_raw_parts(
            jni_str!("find"),
            jni_str!("(Ljava/lang/CharSequence;ZIILjava/lang/String;IZ)I"),
            find as *mut c_void,
        );
        env.register_native_methods(jni_str!("tankard/hooks/Search"), &[method])
    }
}

extern "system" fn find(
    env: *mut JNIEnv,
    _: jclass,
    text: jobject,
    is_builder: jboolean,
    start: jint,
    end: jint,
    part: jstring,
    part_len: jint,
    last: jboolean,
) -> jint {
    let fields = &FIELDS.get().expect("set before this is registered")[usize::from(is_builder)];
    let size = |number: jint| number.cast_unsigned() as usize;
    let (within, mut wanted) = (size(start)..size(end), vec![0; size(part_len)]);
    // SAFETY: the shim passes a text of the stated kind, and the part's true length. The array is
    // read only within its own length, while the JVM holds it still and no other JNI call is made.
    let found = unsafe {
        let jni = &(**env).v1_2;
        (jni.GetStringRegion)(env, part, 0, part_len, wanted.as_mut_ptr());
        let is_wide = (jni.GetByteField)(env, text, fields.coder.into_raw()) != 0;
        let array = (jni.GetObjectField)(env, text, fields.value.into_raw());
        let len = size((jni.GetArrayLength)(env, array));
        let held = (jni.GetPrimitiveArrayCritical)(env, array, ptr::null_mut());
        assert!(!held.is_null(), "HotSpot lends an array without copying it");
        let found =
            find_in(slice::from_raw_parts(held.cast(), len), is_wide, within, &wanted, last);
        (jni.ReleasePrimitiveArrayCritical)(env, array, held, JNI_ABORT);
        found
    };
    found.and_then(|at| jint::try_from(at).ok()).map_or(-1, |at| start + at)
}

/// If another thread has changed a builder meanwhile, `within` may not fit, and nothing is found.
fn find_in(
    bytes: &[u8],
    is_wide: bool,
    within: std::ops::Range<usize>,
    part: &[u16],
    last: bool,
) -> Option<usize> {
    if is_wide {
        return text_search::find(bytemuck::try_cast_slice(bytes).ok()?.get(within)?, part, last);
    }
    let narrow: Option<Vec<u8>> = part.iter().map(|&symbol| u8::try_from(symbol).ok()).collect();
    text_search::find(bytes.get(within)?, &narrow?, last)
}
