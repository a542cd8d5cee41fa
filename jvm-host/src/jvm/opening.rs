//! Lets the shim clear what `java.lang.Class` remembers of a warm robot's enums.

use jni::errors::Result;
use jni::objects::JObject;
use jni::{Env, jni_sig, jni_str};

/// `--add-opens` would open the package to robots too, and slow the JVM's start.
pub fn open_java_lang_to(env: &mut Env, shim_object: &JObject) -> Result<()> {
    let classes =
        [env.find_class(jni_str!("java/lang/Class"))?, env.get_object_class(shim_object)?];
    let [jdk, shim] = classes.map(|class| {
        env.call_method(&class, jni_str!("getModule"), jni_sig!("()Ljava/lang/Module;"), &[])?.l()
    });
    let package = env.new_string("java.lang")?;
    let signature = jni_sig!("(Ljava/lang/String;Ljava/lang/Module;)V");
    env.call_method(
        &jdk?,
        jni_str!("implAddOpens"),
        signature,
        &[(&package).into(), (&shim?).into()],
    )
    .map(drop)
}
