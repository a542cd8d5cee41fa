//! The native method of `tankard.hooks.Search`, which searches a text within its private array.
//!
//! The shim leaves searching to the JDK unless this is installed and passes the shim's own trial.

use std::ffi::c_void;
use std::ops::Range;
use std::sync::OnceLock;
use std::{ptr, slice};

use jni::errors::Result;
use jni::objects::JFieldID;
use jni::strings::JNIStr;
use jni::sys::{JNI_ABORT, jboolean, jclass, jint};
use jni::{Env, jni_sig, jni_str};

use super::text_search;
use crate::native_methods::{Argument, NativeEnv, register};

/// The private fields in which a class keeps its text.
struct TextFields {
    /// The array of bytes.
    value: JFieldID,
    /// A byte that is 0 if each character takes one byte, and otherwise it takes two.
    coder: JFieldID,
}

/// The fields of `String`, and those that `StringBuilder` and `StringBuffer` share.
static FIELDS: OnceLock<[TextFields; 2]> = OnceLock::new();

pub fn install(env: &mut Env) -> Result<()> {
    let mut fields_of = |class: &JNIStr| -> Result<TextFields> {
        let value = env.get_field_id(class, jni_str!("value"), jni_sig!("[B"))?;
        Ok(TextFields { value, coder: env.get_field_id(class, jni_str!("coder"), jni_sig!("B"))? })
    };
    let fields = [
        fields_of(jni_str!("java/lang/String"))?,
        fields_of(jni_str!("java/lang/AbstractStringBuilder"))?,
    ];
    FIELDS.get_or_init(|| fields);
    let class = jni_str!("tankard/hooks/Search");
    let signature = jni_str!("(Ljava/lang/CharSequence;ZIILjava/lang/String;IZ)I");
    // SAFETY: `find` has that signature.
    unsafe { register(env, class, &[(jni_str!("find"), signature, find as *mut c_void)]) }?;
    env.call_static_method(class, jni_str!("enableIfCorrect"), jni_sig!("()V"), &[]).map(drop)
}

/// `Search.find`: the first or last place of `part` between `start` and `end` of `text`, or -1.
extern "system" fn find(
    env: NativeEnv,
    _: jclass,
    text: Argument,
    is_builder: jboolean,
    start: jint,
    end: jint,
    part: Argument,
    part_len: jint,
    last: jboolean,
) -> jint {
    let fields = &FIELDS.get().expect("set before this is registered")[usize::from(is_builder)];
    let size = |number: jint| number.cast_unsigned() as usize;
    let (jni, raw) = (env.functions(), env.raw());
    // SAFETY: the shim passes a string and its true length.
    let wanted = unsafe { env.string_start(part, part_len) };
    // SAFETY: the shim passes a text of the stated kind, whose class has this field.
    let is_wide = unsafe { (jni.GetByteField)(raw, text.raw(), fields.coder.into_raw()) } != 0;
    // SAFETY: as above.
    let array = unsafe { (jni.GetObjectField)(raw, text.raw(), fields.value.into_raw()) };
    // SAFETY: that field always holds an array of bytes.
    let len = size(unsafe { (jni.GetArrayLength)(raw, array) });
    // SAFETY: as above, and no other JNI call is made before the array is released.
    let held = unsafe { (jni.GetPrimitiveArrayCritical)(raw, array, ptr::null_mut()) };
    assert!(!held.is_null(), "HotSpot lends an array without copying it");
    // SAFETY: the JVM holds that many bytes still, and the shim calls this only while the robot has
    // no other thread that could write to them.
    let bytes = unsafe { slice::from_raw_parts(held.cast(), len) };
    let found = find_in(bytes, is_wide, size(start)..size(end), &wanted, last);
    // SAFETY: this is the array that was held, and `bytes` is not used again.
    unsafe { (jni.ReleasePrimitiveArrayCritical)(raw, array, held, JNI_ABORT) };
    found.and_then(|at| jint::try_from(at).ok()).map_or(-1, |at| start + at)
}

/// Searches a range of a text's characters. Nothing is found if the range does not fit the bytes.
fn find_in(
    bytes: &[u8],
    is_wide: bool,
    within: Range<usize>,
    part: &[u16],
    last: bool,
) -> Option<usize> {
    if is_wide {
        return text_search::find(bytemuck::try_cast_slice(bytes).ok()?.get(within)?, part, last);
    }
    let narrow: Option<Vec<u8>> = part.iter().map(|&symbol| u8::try_from(symbol).ok()).collect();
    text_search::find(bytes.get(within)?, &narrow?, last)
}
