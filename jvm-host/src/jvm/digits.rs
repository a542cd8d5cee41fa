//! Has Java 17 and 18 write numbers as later releases do, which is with the fewest digits.
//!
//! Every way from a `double` or a `float` to its usual text leads to four methods of one class. We
//! define that class before the JDK loads it, from the JDK's own bytes, with those methods native.

use std::ffi::{CStr, CString, c_char, c_void};
use std::path::Path;
use std::ptr;

use jni::errors::{Error, Result};
use jni::objects::JClassLoader;
use jni::sys::{JNIEnv, jclass, jdouble, jfloat, jobject, jstring, jvalue};
use jni::{Env, NativeMethod, jni_str};
use tankard_rewriter::with_native_methods;

use super::open_library;
use crate::number_text::java_text;

pub const FIRST_RELEASE_WITH_FEWEST: u16 = 19;

pub fn install(env: &mut Env, lib_folder: &Path) -> Result<()> {
    let class_file = read_jdk_class(lib_folder, c"jdk/internal/math/FloatingDecimal.class")
        .and_then(|bytes| with_native_methods(&bytes, &["toJavaFormatString", "appendTo"]))
        .ok_or(Error::NullPtr("the JDK's class FloatingDecimal"))?;
    let name = jni_str!("jdk/internal/math/FloatingDecimal");
    let class = env.define_class(Some(name), JClassLoader::null(), &class_file)?;
    let (to_text, append_to) = (jni_str!("toJavaFormatString"), jni_str!("appendTo"));
    let methods = [
        (to_text, jni_str!("(D)Ljava/lang/String;"), double_text as *mut c_void),
        (to_text, jni_str!("(F)Ljava/lang/String;"), float_text as *mut c_void),
        (append_to, jni_str!("(DLjava/lang/Appendable;)V"), append_double as *mut c_void),
        (append_to, jni_str!("(FLjava/lang/Appendable;)V"), append_float as *mut c_void),
    ];
    // SAFETY: each function has its method's signature.
    unsafe {
        let methods =
            methods.map(|(name, sig, code)| NativeMethod::from_raw_parts(name, sig, code));
        env.register_native_methods(&class, &methods)
    }
}

/// Through Java, reading one class would take longer than the JVM's whole start.
fn read_jdk_class(lib_folder: &Path, path: &CStr) -> Option<Vec<u8>> {
    type Open = unsafe extern "C" fn(*const c_char, *mut i32) -> *mut c_void;
    type Find = unsafe extern "C" fn(
        *mut c_void,
        *const c_char,
        *const c_char,
        *const c_char,
        *mut i64,
    ) -> i64;
    type Get = unsafe extern "C" fn(*mut c_void, i64, *mut u8, i64) -> i64;
    let modules = CString::new(lib_folder.join("modules").as_os_str().as_encoded_bytes()).ok()?;
    let library = open_library(&lib_folder.join("libjimage.so"));
    // SAFETY: jimage.hpp gives these functions those signatures, and the buffer has the stated size.
    unsafe {
        let symbol = |name: &CStr| libc::dlsym(library, name.as_ptr());
        let open: Option<Open> = std::mem::transmute(symbol(c"JIMAGE_Open"));
        let find: Option<Find> = std::mem::transmute(symbol(c"JIMAGE_FindResource"));
        let get: Option<Get> = std::mem::transmute(symbol(c"JIMAGE_GetResource"));
        let (image, mut size) = (ptr::NonNull::new(open?(modules.as_ptr(), &mut 0))?.as_ptr(), 0);
        let place = find?(image, c"java.base".as_ptr(), c"".as_ptr(), path.as_ptr(), &mut size);
        let mut bytes = vec![0; usize::try_from(size).ok().filter(|_| place != 0)?];
        get?(image, place, bytes.as_mut_ptr(), size);
        Some(bytes)
    }
}

extern "system" fn double_text(env: *mut JNIEnv, _: jclass, number: jdouble) -> jstring {
    new_string(env, java_text(number))
}

extern "system" fn float_text(env: *mut JNIEnv, _: jclass, number: jfloat) -> jstring {
    new_string(env, java_text(number))
}

extern "system" fn append_double(env: *mut JNIEnv, class: jclass, number: jdouble, to: jobject) {
    append(env, double_text(env, class, number), to);
}

extern "system" fn append_float(env: *mut JNIEnv, class: jclass, number: jfloat, to: jobject) {
    append(env, float_text(env, class, number), to);
}

/// Null if the heap is full, and then an error goes on to the caller.
fn new_string(env: *mut JNIEnv, text: String) -> jstring {
    let text = CString::new(text).expect("a number has no NUL");
    // SAFETY: the JVM passes a valid environment, and the text is ASCII.
    unsafe { ((**env).v1_2.NewStringUTF)(env, text.as_ptr()) }
}

fn append(env: *mut JNIEnv, text: jstring, to: jobject) {
    const SIGNATURE: &CStr = c"(Ljava/lang/CharSequence;)Ljava/lang/Appendable;";
    if text.is_null() {
        return;
    }
    // SAFETY: the JDK passes a builder or a buffer, each of which has this method.
    unsafe {
        let jni = &(**env).v1_2;
        let class = (jni.GetObjectClass)(env, to);
        let method = (jni.GetMethodID)(env, class, c"append".as_ptr(), SIGNATURE.as_ptr());
        if !method.is_null() {
            (jni.CallObjectMethodA)(env, to, method, [jvalue { l: text }].as_ptr());
        }
    }
}
