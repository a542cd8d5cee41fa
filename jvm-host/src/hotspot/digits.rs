//! Has Java 17 and 18 write numbers as later releases do, which is with the fewest digits.
//!
//! Every way from a `double` or a `float` to its usual text leads to four methods of one class. We
//! define that class before the JDK loads it, from the JDK's own bytes, with those methods native.

use std::ffi::{CStr, CString, c_char, c_void};
use std::path::Path;
use std::ptr::NonNull;

use jni::objects::{JClassLoader, JMethodID};
use jni::sys::{jclass, jdouble, jfloat, jstring, jvalue};
use jni::{Env, jni_str};
use tankard_rewriter::with_native_methods;

use super::HotSpot;
use super::number_text::java_text;
use crate::native_methods::{Argument, NativeEnv, register};
use crate::os::{self, BoxedError};

/// The first release that writes the fewest digits by itself.
const FIRST_RELEASE_WITH_FEWEST: u16 = 19;

pub fn install(env: &mut Env, jvm: &HotSpot) -> Result<(), BoxedError> {
    if jvm.release >= FIRST_RELEASE_WITH_FEWEST {
        return Ok(());
    }
    let original = read_jdk_class(jvm.java_home, c"jdk/internal/math/FloatingDecimal.class")?;
    let class_file = with_native_methods(&original, &["toJavaFormatString", "appendTo"])
        .ok_or("its class FloatingDecimal cannot be read")?;
    let class = jni_str!("jdk/internal/math/FloatingDecimal");
    env.define_class(Some(class), JClassLoader::null(), &class_file)?;
    let (to_text, append_to) = (jni_str!("toJavaFormatString"), jni_str!("appendTo"));
    let methods = [
        (to_text, jni_str!("(D)Ljava/lang/String;"), double_text as *mut c_void),
        (to_text, jni_str!("(F)Ljava/lang/String;"), float_text as *mut c_void),
        (append_to, jni_str!("(DLjava/lang/Appendable;)V"), append_double as *mut c_void),
        (append_to, jni_str!("(FLjava/lang/Appendable;)V"), append_float as *mut c_void),
    ];
    // SAFETY: each function has the signature that stands beside it.
    Ok(unsafe { register(env, class, &methods) }?)
}

/// Reads a class of `java.base` with the JDK's library for its `modules` file. Through Java, that
/// would take longer than the JVM's whole start.
fn read_jdk_class(java_home: &Path, path: &CStr) -> Result<Vec<u8>, BoxedError> {
    type Text = *const c_char;
    type Open = unsafe extern "C" fn(Text, *mut i32) -> Option<NonNull<c_void>>;
    type Find = unsafe extern "C" fn(NonNull<c_void>, Text, Text, Text, *mut i64) -> i64;
    type Get = unsafe extern "C" fn(NonNull<c_void>, i64, *mut u8, i64) -> i64;
    let library = os::load_jdk_library(&os::jdk_library(java_home, "jimage"))?;
    // SAFETY: jimage.hpp declares the three functions with these types.
    let (open, find, get) = unsafe {
        (
            library.get::<Open>(b"JIMAGE_Open\0")?,
            library.get::<Find>(b"JIMAGE_FindResource\0")?,
            library.get::<Get>(b"JIMAGE_GetResource\0")?,
        )
    };
    let modules = java_home.join("lib").join("modules");
    let modules = CString::new(modules.as_os_str().as_encoded_bytes())?;
    // SAFETY: the path is a C string, and the call writes one error code.
    let image = unsafe { open(modules.as_ptr(), &mut 0) }.ok_or("its modules cannot be opened")?;
    let (module, version, mut size) = (c"java.base".as_ptr(), c"".as_ptr(), 0);
    // SAFETY: the image is open, the names are C strings, and the call writes one size.
    let place = unsafe { find(image, module, version, path.as_ptr(), &mut size) };
    if place == 0 {
        return Err(format!("its modules lack {path:?}").into());
    }
    let mut bytes = vec![0; size.try_into()?];
    // SAFETY: the place is in this image, and the buffer has the stated size.
    unsafe { get(image, place, bytes.as_mut_ptr(), size) };
    Ok(bytes)
}

extern "system" fn double_text(env: NativeEnv, _: jclass, number: jdouble) -> jstring {
    env.new_string(&CString::new(java_text(number)).expect("a number has no NUL"))
}

extern "system" fn float_text(env: NativeEnv, _: jclass, number: jfloat) -> jstring {
    env.new_string(&CString::new(java_text(number)).expect("a number has no NUL"))
}

extern "system" fn append_double(env: NativeEnv, class: jclass, number: jdouble, to: Argument) {
    append(env, double_text(env, class, number), to);
}

extern "system" fn append_float(env: NativeEnv, class: jclass, number: jfloat, to: Argument) {
    append(env, float_text(env, class, number), to);
}

/// Appends a new string to a `StringBuilder` or a `StringBuffer`, unless making the string failed.
fn append(env: NativeEnv, text: jstring, to: Argument) {
    const SIGNATURE: &CStr = c"(Ljava/lang/CharSequence;)Ljava/lang/Appendable;";
    if text.is_null() {
        return;
    }
    let jni = env.functions();
    // SAFETY: the JDK passes the builder or the buffer that is appending, which is not null.
    let class = unsafe { (jni.GetObjectClass)(env.raw(), to.raw()) };
    // SAFETY: the class is a live reference, and the names are C strings.
    let method =
        unsafe { (jni.GetMethodID)(env.raw(), class, c"append".as_ptr(), SIGNATURE.as_ptr()) };
    if !method.is_null() {
        // SAFETY: the method was just found in this object's class, and takes one string.
        unsafe { env.call_object(to.raw(), JMethodID::from_raw(method), &[jvalue { l: text }]) };
    }
}
