//! Files that JVMs load, kept between runs under names that follow from their contents.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use sha2::{Digest, Sha256};
use tankard_java_shim::{SHIM_ID, SHIM_JAR};
use tankard_robot_jar::{Code, rewrite};
use tempfile::NamedTempFile;

use crate::Error;

const REMEDY: &str = "set XDG_CACHE_HOME to a folder that you can write to";

fn folder() -> Result<PathBuf, Error> {
    let home = dirs::cache_dir()
        .ok_or_else(|| Error::file("~/.cache", REMEDY)(std::io::ErrorKind::NotFound.into()))?;
    Ok(home.join("tankard"))
}

/// Makes the file unless it is there. It appears whole or not at all, and is never replaced.
fn cached<B: AsRef<[u8]>>(name: &str, make: impl FnOnce() -> B) -> Result<PathBuf, Error> {
    let folder = folder()?;
    let path = folder.join(name);
    let write = || {
        let bytes = make();
        fs::create_dir_all(&folder)?;
        let mut file = NamedTempFile::new_in(&folder)?;
        file.write_all(bytes.as_ref())?;
        file.as_file().sync_data()?;
        file.persist_noclobber(&path)
            .map(drop)
            .or_else(|lost| if path.exists() { Ok(()) } else { Err(lost.error) })
    };
    if !path.exists() {
        write().map_err(Error::file(&folder, REMEDY))?;
    }
    Ok(path)
}

pub fn shim_jar() -> Result<PathBuf, Error> {
    cached(&format!("shim-{SHIM_ID}.jar"), || SHIM_JAR)
}

/// The robot's classes, rewritten, together with its libraries'.
pub fn robot_jar(code: &Code, libraries: &[Arc<Code>]) -> Result<PathBuf, Error> {
    let mut key = Sha256::new_with_prefix(env!("TANKARD_REWRITER_ID"));
    key.update(code.hash());
    libraries.iter().for_each(|library| key.update(library.hash()));
    let key: String = key.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect();
    cached(&format!("robot-{key}.jar"), || rewrite::prepare(code, libraries).jar)
}
