pub fn install(_: &mut jni::Env, _: *mut std::ffi::c_void) -> jni::errors::Result<()> {
    Ok(())
}
