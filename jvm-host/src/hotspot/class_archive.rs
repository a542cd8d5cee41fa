//! An archive of the JDK's and the shim's classes in HotSpot's form, which halves a JVM's start.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use sha2::{Digest, Sha256};
use tankard_java_shim::SHIM_CLASSES;

use super::flags::HEAP_FLAGS;
use crate::scratch::scratch_folder;
use crate::{Error, Java, cache, os};

/// How long a failure to make the archive is remembered. Its cause may pass, as a shortage does.
const RETRY_AFTER: Duration = Duration::from_secs(600);

/// The classes that most robots' JVMs load, beside the shim's and those of the JDK's own list.
const COMMON_CLASSES: &str = "java/awt/Color java/awt/geom/Point2D$Double \
    java/awt/geom/Rectangle2D$Double java/awt/geom/Line2D$Double \
    java/awt/geom/RoundRectangle2D$Double java/io/ObjectInputStream java/io/ObjectOutputStream \
    java/lang/StrictMath java/util/ComparableTimSort java/util/LinkedList \
    java/util/SplittableRandom java/util/concurrent/Semaphore \
    java/util/concurrent/Semaphore$NonfairSync java/util/zip/GZIPInputStream";

/// The path of this Java's archive, which is made if need be, or `None` if it cannot make one.
pub fn class_archive(java: &Java, shim_jar: &Path) -> Result<Option<PathBuf>, Error> {
    // HotSpot ignores an archive if either file has been replaced since.
    let ages =
        [&java.library(), shim_jar].map(|file| file.metadata().and_then(|it| it.modified()).ok());
    let key = Sha256::new_with_prefix(format!("{:?} {shim_jar:?} {ages:?}", java.home));
    let name = cache::file_name("classes", key, "jsa");
    forget_old_failure(&cache::folder()?.join(&name));
    // An empty file marks a failure, so that this Java is not asked again for every robot.
    let archive = cache::get_or_make(&name, || dump_classes(java, shim_jar).unwrap_or_default())?;
    Ok(archive.metadata().is_ok_and(|it| it.len() > 0).then_some(archive))
}

/// Removes the archive if it is the mark of a failure older than [`RETRY_AFTER`].
fn forget_old_failure(archive: &Path) {
    let Ok(file) = archive.metadata() else { return };
    let age = file.modified().ok().and_then(|time| time.elapsed().ok());
    if file.len() == 0 && age.is_some_and(|age| age > RETRY_AFTER) {
        fs::remove_file(archive).ok();
    }
}

/// Runs `java` to make an archive, and returns its bytes.
fn dump_classes(java: &Java, shim_jar: &Path) -> io::Result<Vec<u8>> {
    let scratch = scratch_folder()?;
    let list = SHIM_CLASSES.to_owned() + &COMMON_CLASSES.replace(' ', "\n");
    fs::write(scratch.path().join("list"), list)?;
    let mut dump = Command::new(java.home.join(os::JAVA_PROGRAM));
    dump.args(HEAP_FLAGS).args(["-Xshare:dump", "-Xmx512m", "-cp"]).arg(shim_jar);
    dump.args(["-XX:SharedArchiveFile=classes", "-XX:ExtraSharedClassListFile=list"]);
    dump.env_clear().envs(os::JVM_ENVIRONMENT.iter().copied());
    if !dump.current_dir(&scratch).output()?.status.success() {
        return Err(io::ErrorKind::Unsupported.into());
    }
    fs::read(scratch.path().join("classes"))
}
