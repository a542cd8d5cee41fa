//! What native methods need: registration, and calls back into Java that check for exceptions.
//!
//! These methods run inside a robot's calls, where the heap or the stack may be full. So they use
//! raw JNI, which leaves an exception pending for the robot exactly as the JVM threw it. `None`
//! from any call here means that one is pending, and that the method must return at once.
//!
//! A panic in a native method ends the process, which the engine reports as a crash.

use std::ffi::{CStr, c_void};

use jni::objects::{JMethodID, JStaticMethodID};
use jni::strings::JNIStr;
use jni::sys::{JNIEnv, JNINativeInterface__1_2, jclass, jint, jlong, jobject, jstring, jvalue};
use jni::{Env, NativeMethod};

/// A method's name, its signature, and the function that implements it.
pub type Binding = (&'static JNIStr, &'static JNIStr, *mut c_void);

/// Has the JVM call these functions for a class's native methods.
///
/// # Safety
/// Each function must be `extern "system"`, and take a [`NativeEnv`], the receiver or class, and
/// then the arguments of its signature. It must return what the signature says.
pub unsafe fn register(env: &mut Env, class: &JNIStr, all: &[Binding]) -> jni::errors::Result<()> {
    let methods: Vec<_> = all
        .iter()
        // SAFETY: the caller vouches for each function.
        .map(|&(name, signature, code)| unsafe {
            NativeMethod::from_raw_parts(name, signature, code)
        })
        .collect();
    // SAFETY: the caller vouches for each function.
    unsafe { env.register_native_methods(class, &methods) }
}

/// The JNI environment that a native method is called with. Only the JVM can make one, so it is
/// valid until that method returns. It must not be kept for longer.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct NativeEnv(*mut JNIEnv);

/// A reference that a native method is called with, which is null or valid like a [`NativeEnv`].
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Argument(jobject);

impl Argument {
    pub fn raw(self) -> jobject {
        self.0
    }
}

/// Defines a call to a Java method, which returns `None` if the method throws.
macro_rules! checked_call {
    ($name:ident, $function:ident, $target:ty, $method:ty, $result:ty) => {
        /// # Safety
        /// The target must be a live reference that has this method, and the arguments and the
        /// result must have the types of its signature.
        #[inline]
        pub unsafe fn $name(
            self,
            target: $target,
            method: $method,
            arguments: &[jvalue],
        ) -> Option<$result> {
            let (call, method) = (self.functions().$function, method.into_raw());
            // SAFETY: the environment is valid, and the caller vouches for the rest.
            self.unless_thrown(unsafe { call(self.0, target, method, arguments.as_ptr()) })
        }
    };
}

impl NativeEnv {
    pub fn raw(self) -> *mut JNIEnv {
        self.0
    }

    /// JNI's table of functions.
    #[inline]
    pub fn functions(&self) -> &JNINativeInterface__1_2 {
        // SAFETY: the environment is valid, and every Java that we accept has this version of JNI.
        unsafe { &(**self.0).v1_2 }
    }

    /// The result of the last JNI call, or `None` if that call threw.
    #[inline]
    pub fn unless_thrown<T>(self, result: T) -> Option<T> {
        // SAFETY: the environment is valid.
        let has_thrown = unsafe { (self.functions().ExceptionCheck)(self.0) };
        (!has_thrown).then_some(result)
    }

    checked_call!(call_boolean, CallBooleanMethodA, jobject, JMethodID, bool);
    checked_call!(call_long, CallLongMethodA, jobject, JMethodID, jlong);
    checked_call!(call_object, CallObjectMethodA, jobject, JMethodID, jobject);
    checked_call!(call_static_boolean, CallStaticBooleanMethodA, jclass, JStaticMethodID, bool);
    checked_call!(call_static_int, CallStaticIntMethodA, jclass, JStaticMethodID, jint);
    checked_call!(call_static_long, CallStaticLongMethodA, jclass, JStaticMethodID, jlong);

    /// Makes a Java string of ASCII text. Returns null, with an error pending, if the heap is full.
    pub fn new_string(self, text: &CStr) -> jstring {
        debug_assert!(text.to_bytes().is_ascii());
        // SAFETY: the environment is valid, and the text is a C string.
        unsafe { (self.functions().NewStringUTF)(self.0, text.as_ptr()) }
    }

    /// Copies the first `len` UTF-16 units of a string.
    ///
    /// # Safety
    /// The argument must be a `String` with at least that many.
    #[inline]
    pub unsafe fn string_start(self, string: Argument, len: jint) -> Vec<u16> {
        let mut units = vec![0; len.cast_unsigned() as usize];
        // SAFETY: the vector has room for `len` units, and the caller vouches for the string.
        unsafe { (self.functions().GetStringRegion)(self.0, string.0, 0, len, units.as_mut_ptr()) };
        units
    }

    /// Copies a string.
    ///
    /// # Safety
    /// The argument must be a `String`, and not null.
    pub unsafe fn read_string(self, string: Argument) -> String {
        // SAFETY: the caller vouches for the string.
        let len = unsafe { (self.functions().GetStringLength)(self.0, string.0) };
        // SAFETY: as above, and that is its length.
        String::from_utf16_lossy(&unsafe { self.string_start(string, len) })
    }
}
