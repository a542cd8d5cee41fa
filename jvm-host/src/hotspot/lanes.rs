//! Lets the shim switch stacks and exchange static fields, which lanes need.

use jni::Env;

use super::modules;
use crate::os::BoxedError;

/// The first release in which a continuation can be left while it holds a lock.
pub const FIRST_RELEASE_WITH_LANES: u16 = 24;

pub fn open(env: &mut Env) -> Result<(), BoxedError> {
    modules::open(env, "jdk.internal.vm")?;
    modules::open(env, "jdk.internal.misc")
}
