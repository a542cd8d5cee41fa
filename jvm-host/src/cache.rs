//! The files that JVMs load, kept between runs under names that follow from their contents.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};
use tankard_java_shim::{SHIM_ID, SHIM_JAR};
use tankard_robot_jar::Code;

use crate::{Error, NewFile, os};

/// The cache's folder, which need not exist yet.
pub fn folder() -> Result<PathBuf, Error> {
    let missing = || Error::file("~/.cache", os::REMEDIES.writable_cache);
    let home = dirs::cache_dir().ok_or_else(|| missing()(io::ErrorKind::NotFound.into()))?;
    if home.to_str().is_none_or(|path| path.contains(os::CLASS_PATH_SEPARATOR)) {
        let cause = io::Error::other(format!(
            "Java cannot load classes from a path that has {} or is not UTF-8",
            os::CLASS_PATH_SEPARATOR_NAME
        ));
        return Err(Error::file(home, os::REMEDIES.other_cache)(cause));
    }
    Ok(home.join("tankard"))
}

/// The name of a cached file, given a hash of all that its contents depend on.
pub fn file_name(kind: &str, key: Sha256, extension: &str) -> String {
    format!("{kind}-{}.{extension}", hex::encode(&key.finalize()[..16]))
}

/// The path of the cached file with this name, which is made first if it is missing.
pub fn get_or_make<B: AsRef<[u8]>>(name: &str, make: impl FnOnce() -> B) -> Result<PathBuf, Error> {
    let folder = folder()?;
    let path = folder.join(name);
    if !path.exists() {
        write_once(&folder, &path, make().as_ref())
            .map_err(Error::file(&folder, os::REMEDIES.writable_cache))?;
    }
    Ok(path)
}

/// Writes a file that appears whole or not at all. If another process wrote it first, that copy
/// stays, since a class archive is void once the jar that it was made from has been replaced.
fn write_once(folder: &Path, path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    NewFile::write(path, bytes)?.add_if_absent()
}

/// The path of the shim's jar.
pub fn shim_jar() -> Result<PathBuf, Error> {
    get_or_make(&format!("shim-{SHIM_ID}.jar"), || SHIM_JAR)
}

/// The path of a jar with the robot's rewritten classes and its libraries'.
pub fn robot_jar(code: &Code, libraries: &[Arc<Code>]) -> Result<PathBuf, Error> {
    let mut key = Sha256::new_with_prefix(tankard_rewriter::ID);
    key.update(code.hash());
    libraries.iter().for_each(|library| key.update(library.hash()));
    let libraries: Vec<_> = libraries.iter().map(|library| library.files()).collect();
    let prepare = || tankard_rewriter::prepare(code.files(), &libraries).jar;
    get_or_make(&file_name("robot", key, "jar"), prepare)
}

/// What `probe` found for this set-up. Once it has succeeded, it is not run again.
pub fn probed<T: Serialize + DeserializeOwned>(
    setup: &str,
    probe: impl FnOnce() -> Result<T, Error>,
) -> Result<T, Error> {
    let name = file_name("probed", Sha256::new_with_prefix(setup), "json");
    let known = fs::read(folder()?.join(&name)).ok();
    if let Some(findings) = known.and_then(|json| serde_json::from_slice(&json).ok()) {
        return Ok(findings);
    }
    let findings = probe()?;
    get_or_make(&name, || serde_json::to_vec(&findings).unwrap_or_default()).map(|_| findings)
}
