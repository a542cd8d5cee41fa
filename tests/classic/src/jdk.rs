//! The JDK that runs classic and compiles the tests' Java: that of `JAVA_HOME`, or else of `PATH`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::Result;
use tankard_jvm_host::{Error, Java};

use crate::cache;

fn find() -> Result<&'static Java> {
    static FOUND: LazyLock<Result<Java, Error>> = LazyLock::new(|| Java::find(None));
    Ok(FOUND.as_ref()?)
}

pub fn home() -> Result<&'static Path> {
    Ok(&find()?.home)
}

/// A command for one of the JDK's programs, such as `javac`.
pub fn tool(name: &str) -> Result<Command> {
    Ok(Command::new(home()?.join("bin").join(name)))
}

/// The JDK's feature release, such as 17.
pub fn version() -> Result<u16> {
    Ok(find()?.release)
}

/// The options under which `Math` gives the results of `StrictMath`.
pub fn strict_math_options() -> Result<[String; 2]> {
    let version = version()?;
    let newer = [(24, ",_dtanh"), (25, ",_dcbrt"), (26, ",_dsinh")];
    let newer: String =
        newer.iter().filter(|(since, _)| version >= *since).map(|(_, name)| *name).collect();
    let intrinsics =
        format!("-XX:DisableIntrinsic=_dsin,_dcos,_dtan,_dexp,_dlog,_dlog10,_dpow{newer}");
    Ok(["-XX:+UnlockDiagnosticVMOptions".into(), intrinsics])
}

/// Compiles all the Java under `sources`, taking any warning for an error.
pub fn compile(sources: &Path, class_path: &[PathBuf], classes: &Path) -> Result<()> {
    let files = cache::read_folder(sources)?.into_keys().filter(|path| path.ends_with(".java"));
    let mut javac = tool("javac")?;
    javac.args([
        "-J-XX:TieredStopAtLevel=1",
        "-J-XX:+UseSerialGC",
        "-encoding",
        "UTF-8",
        "-proc:none",
    ]);
    javac
        .args(["--release", "17", "-Xlint:all", "-Werror", "-cp"])
        .arg(std::env::join_paths(class_path)?);
    cache::run(javac.arg("-d").arg(classes).args(files.map(|path| sources.join(path))))
}
