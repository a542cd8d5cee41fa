//! Opens the JDK's own packages to the shim.

use jni::objects::JObject;
use jni::strings::JNIStr;
use jni::{Env, jni_sig, jni_str};

use crate::os::BoxedError;

/// Opens a package of `java.base` to the shim. `--add-opens` would open it to robots too, and slow
/// the start.
pub fn open(env: &mut Env, package: &str) -> Result<(), BoxedError> {
    let jdk = module_of(env, jni_str!("java/lang/Class"))?;
    let shim = module_of(env, jni_str!("tankard/runtime/IdentityHashes"))?;
    let package = env.new_string(package)?;
    let signature = jni_sig!("(Ljava/lang/String;Ljava/lang/Module;)V");
    env.call_method(
        &jdk,
        jni_str!("implAddOpens"),
        signature,
        &[(&package).into(), (&shim).into()],
    )?;
    Ok(())
}

fn module_of<'a>(env: &mut Env<'a>, class: &JNIStr) -> jni::errors::Result<JObject<'a>> {
    let class = env.find_class(class)?;
    env.call_method(&class, jni_str!("getModule"), jni_sig!("()Ljava/lang/Module;"), &[])?.l()
}
