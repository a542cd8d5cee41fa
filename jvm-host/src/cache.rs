//! Files that JVMs load, kept between runs under names that follow from their contents.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use sha2::{Digest, Sha256};
use tankard_java_shim::{SHIM_CLASSES, SHIM_ID, SHIM_JAR};
use tankard_robot_jar::Code;
use tempfile::NamedTempFile;

use crate::os::scratch_folder;
use crate::{Error, Java, jvm};

const REMEDY: &str = "set XDG_CACHE_HOME to a folder that you can write to";
const RETRY_DUMP_AFTER: Duration = Duration::from_secs(600);

/// What most robots' JVMs load, beside the shim and the JDK's own list.
const COMMON_CLASSES: &str = "java/awt/Color java/awt/geom/Point2D$Double \
    java/awt/geom/Rectangle2D$Double java/awt/geom/Line2D$Double \
    java/awt/geom/RoundRectangle2D$Double java/io/ObjectInputStream java/io/ObjectOutputStream \
    java/lang/StrictMath java/util/ComparableTimSort java/util/LinkedList java/util/SplittableRandom \
    java/util/concurrent/Semaphore java/util/concurrent/Semaphore$NonfairSync java/util/zip/GZIPInputStream";

fn folder() -> Result<PathBuf, Error> {
    let home = dirs::cache_dir()
        .ok_or_else(|| Error::file("~/.cache", REMEDY)(io::ErrorKind::NotFound.into()))?;
    if home.to_str().is_none_or(|path| path.contains(':')) {
        let cause = io::Error::other(
            "Java cannot load classes from a path that has a colon or is not UTF-8",
        );
        return Err(Error::file(home, "set XDG_CACHE_HOME to another folder")(cause));
    }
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
        file.persist_noclobber(&path).map(drop).or_else(|lost| match lost.error.kind() {
            io::ErrorKind::AlreadyExists => Ok(()),
            _ => Err(lost.error),
        })
    };
    if !path.exists() {
        write().map_err(Error::file(&folder, REMEDY))?;
    }
    Ok(path)
}

fn name_part(key: Sha256) -> String {
    hex::encode(&key.finalize()[..16])
}

pub fn shim_jar() -> Result<PathBuf, Error> {
    cached(&format!("shim-{SHIM_ID}.jar"), || SHIM_JAR)
}

/// The JDK's and the shim's classes as HotSpot holds them, which halves a JVM's start-up. None if this Java cannot make one.
pub fn class_archive(java: &Java, shim_jar: &Path) -> Result<Option<PathBuf>, Error> {
    // HotSpot ignores an archive if either file has been replaced since.
    let ages =
        [&java.library(), shim_jar].map(|file| file.metadata().and_then(|it| it.modified()).ok());
    let key = Sha256::new_with_prefix(format!("{:?} {shim_jar:?} {ages:?}", java.home));
    let name = format!("classes-{}.jsa", name_part(key));
    forget_old_failure(&folder()?.join(&name));
    let archive = cached(&name, || dump_classes(java, shim_jar).unwrap_or_default())?;
    Ok(archive.metadata().is_ok_and(|it| it.len() > 0).then_some(archive))
}

/// An empty archive marks a dump that failed, so that a Java which cannot make one is not asked
/// for every robot. The cause may pass, as a shortage of memory does.
fn forget_old_failure(archive: &Path) {
    let Ok(file) = archive.metadata() else { return };
    let age = file.modified().ok().and_then(|time| time.elapsed().ok());
    if file.len() == 0 && age.is_some_and(|age| age > RETRY_DUMP_AFTER) {
        fs::remove_file(archive).ok();
    }
}

fn dump_classes(java: &Java, shim_jar: &Path) -> io::Result<Vec<u8>> {
    let scratch = scratch_folder()?;
    fs::write(
        scratch.path().join("list"),
        SHIM_CLASSES.to_owned() + &COMMON_CLASSES.replace(' ', "\n"),
    )?;
    let mut dump = Command::new(java.home.join("bin/java"));
    dump.args(jvm::HEAP_FLAGS).args([
        "-Xshare:dump",
        "-XX:SharedArchiveFile=classes",
        "-XX:ExtraSharedClassListFile=list",
        "-Xmx512m",
        "-cp",
    ]);
    dump.arg(shim_jar).env_clear().env("LC_CTYPE", "C.UTF-8");
    if !dump.current_dir(&scratch).output()?.status.success() {
        return Err(io::ErrorKind::Unsupported.into());
    }
    fs::read(scratch.path().join("classes"))
}

/// The paths that `probe` gives. Once it has passed for this set-up, it is not run again.
pub fn probed(
    setup: &str,
    probe: impl FnOnce() -> Result<Vec<PathBuf>, Error>,
) -> Result<Vec<PathBuf>, Error> {
    let name = format!("probed-{}.json", name_part(Sha256::new_with_prefix(setup)));
    let known = fs::read(folder()?.join(&name)).ok();
    if let Some(paths) = known.and_then(|json| serde_json::from_slice(&json).ok()) {
        return Ok(paths);
    }
    let paths = probe()?;
    cached(&name, || serde_json::to_vec(&paths).unwrap_or_default()).map(|_| paths)
}

/// The robot's classes, rewritten, together with its libraries'.
pub fn robot_jar(code: &Code, libraries: &[Arc<Code>]) -> Result<PathBuf, Error> {
    let mut key = Sha256::new_with_prefix(tankard_rewriter::ID);
    key.update(code.hash());
    libraries.iter().for_each(|library| key.update(library.hash()));
    let libraries: Vec<_> = libraries.iter().map(|library| library.files()).collect();
    let prepare = || tankard_rewriter::prepare(code.files(), &libraries).jar;
    cached(&format!("robot-{}.jar", name_part(key)), prepare)
}
