//! Lets optimised code throw the JVM's own exceptions cheaply, until the robot reads one.
//!
//! With `OmitStackTraceInFastThrow`, such code throws one shared exception with no message or
//! trace. Robots that end their loops by throwing need that speed, but one that reads its
//! exceptions would see the compiler's timing. So the JVM starts with the flag off, and it is
//! turned on here only if it can be found in memory, to be turned off again.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{HotSpot, vm_flags};

/// The flag that a JVM starts with.
pub const FLAG: &str = "-XX:-OmitStackTraceInFastThrow";

static OMITS_TRACES: OnceLock<&AtomicBool> = OnceLock::new();

pub fn install(jvm: &HotSpot) {
    if let Some(flag) = vm_flags::switch(jvm, c"OmitStackTraceInFastThrow") {
        OMITS_TRACES.get_or_init(|| flag).store(true, Ordering::Relaxed);
    }
}

/// Has code that is optimised from now on give exceptions their messages and traces.
pub fn keep_stack_traces() {
    if let Some(flag) = OMITS_TRACES.get() {
        flag.store(false, Ordering::Relaxed);
    }
}
