//! The jars that `pom.xml` names, and those of another install of classic.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::cache;

fn fetched() -> Result<PathBuf> {
    let pom = cache::tests_folder().join("classic/pom.xml");
    cache::built("maven", &fs::read(&pom)?, |folder| {
        let mut maven = Command::new("mvn");
        maven.args(["--batch-mode", "--quiet", "dependency:copy", "--file"]).arg(&pom);
        cache::run(maven.arg(format!("-Djars={}", folder.display())))
    })
}

/// Classic's sample robots and its sample team, in one jar.
pub fn samples() -> Result<PathBuf> {
    Ok(fetched()?.join("samples.jar"))
}

pub(crate) fn asm() -> Result<PathBuf> {
    Ok(fetched()?.join("asm.jar"))
}

/// The jars of the classic that Maven serves, against which the tests' Java is compiled.
pub fn served_classic() -> Result<Vec<PathBuf>> {
    jars_in(&fetched()?.join("libs"))
}

/// The jars of the classic that plays: those in the folder that `TANKARD_CLASSIC` names, or else
/// Maven's.
pub fn chosen_classic() -> Result<Vec<PathBuf>> {
    match std::env::var_os("TANKARD_CLASSIC") {
        Some(libs) => jars_in(Path::new(&libs))
            .context("TANKARD_CLASSIC must name the libs folder of classic"),
        None => served_classic(),
    }
}

/// The absolute paths of a folder's jars, in order.
pub fn jars_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(std::path::absolute(folder)?);
    let entries =
        entries.with_context(|| format!("cannot read the folder {}", folder.display()))?;
    let mut jars = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    jars.retain(|path| path.extension().is_some_and(|extension| extension == "jar"));
    jars.sort();
    Ok(jars)
}
