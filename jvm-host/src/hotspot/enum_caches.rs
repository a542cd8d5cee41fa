//! Lets the shim clear the constants that `java.lang.Class` remembers of a warm robot's enums.

use jni::Env;

use super::modules;
use crate::os::BoxedError;

pub fn open(env: &mut Env) -> Result<(), BoxedError> {
    modules::open(env, "java.lang")
}
