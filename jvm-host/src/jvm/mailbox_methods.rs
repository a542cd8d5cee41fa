//! The native methods of `tankard.runtime.Mailbox`, through which every turn passes.

use std::ffi::c_void;
use std::sync::Mutex;

use jni::errors::Result;
use jni::objects::JByteBuffer;
use jni::sys::{jclass, jint};
use jni::{Env, jni_str};

use crate::mailbox::{CHANNEL_BYTES, RobotEnd};
use crate::native_methods::{NativeEnv, register};

/// This process's end of the mailbox. The shim's threads use it one after another.
static MAILBOX: Mutex<Option<RobotEnd>> = Mutex::new(None);

/// Gives the shim the mailbox, and returns its incoming and outgoing buffers. Call it only once.
pub fn install<'a>(env: &mut Env<'a>, mailbox: RobotEnd) -> Result<[JByteBuffer<'a>; 2]> {
    let buffers = mailbox.buffers();
    let earlier = MAILBOX.lock().expect("nothing panics while holding it").replace(mailbox);
    assert!(earlier.is_none(), "a process has one mailbox");
    let methods = [
        (jni_str!("exchange"), jni_str!("(I)I"), exchange as *mut c_void),
        (jni_str!("post"), jni_str!("(I)V"), post as *mut c_void),
    ];
    // SAFETY: each function has the signature that stands beside it.
    unsafe { register(env, jni_str!("tankard/runtime/Mailbox"), &methods) }?;
    // SAFETY: each buffer has that size, and stays mapped since `MAILBOX` is never emptied.
    let [incoming, outgoing] =
        buffers.map(|at| unsafe { env.new_direct_byte_buffer(at, CHANNEL_BYTES) });
    Ok([incoming?, outgoing?])
}

/// Tells the engine that the robot's code may run from now on.
pub fn announce_start() {
    with_mailbox(|mailbox| mailbox.announce_start());
}

#[inline]
fn with_mailbox<T>(act: impl FnOnce(&mut RobotEnd) -> T) -> T {
    let mut mailbox = MAILBOX.lock().expect("nothing panics while holding it");
    act(mailbox.as_mut().expect("set before the methods are registered"))
}

/// Sends `len` bytes, unless that is 0, then waits for the next message and returns its length.
extern "system" fn exchange(_: NativeEnv, _: jclass, len: jint) -> jint {
    with_mailbox(|mailbox| {
        if let Ok(len @ 1..) = usize::try_from(len) {
            mailbox.post(len);
        }
        jint::try_from(mailbox.receive()).expect("a channel is shorter than that")
    })
}

/// Sends `len` bytes without waiting.
extern "system" fn post(_: NativeEnv, _: jclass, len: jint) {
    with_mailbox(|mailbox| mailbox.post(usize::try_from(len).unwrap_or(0)));
}
