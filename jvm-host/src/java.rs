//! Finds the Java to run robots on.

use std::path::{Path, PathBuf};
use std::{env, fs};

use walkdir::WalkDir;

use crate::Error;
use crate::os::is_executable;

const OLDEST_RELEASE: u16 = 17;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Java {
    pub home: PathBuf,
    /// Such as 17.
    pub release: u16,
    /// What the installation links to. Debian's keeps its settings' files in /etc, and Fedora's their folders.
    pub(crate) linked_paths: Vec<PathBuf>,
}

impl Java {
    /// Takes the given installation or `java` program, or else `JAVA_HOME`'s, or else the one on `PATH`.
    pub fn find(chosen: Option<&Path>) -> Result<Java, Error> {
        let java_home = env::var_os("JAVA_HOME").filter(|home| !home.is_empty());
        let given = chosen.map(Path::to_owned).or(java_home.map(PathBuf::from));
        let given = given.or_else(program_on_path).ok_or(Error::NoJava)?;
        let java = Java::at(&given).ok_or(Error::NotJava(given))?;
        java.require("tankard", OLDEST_RELEASE)?;
        Ok(java)
    }

    fn at(given: &Path) -> Option<Java> {
        // In a prefix such as /usr or a conda environment, bin/java is a link into the installation.
        let path = given.join("bin/java").canonicalize().or_else(|_| given.canonicalize()).ok()?;
        let home = if path.is_file() { path.parent()?.parent()? } else { &path };
        let facts = fs::read_to_string(home.join("release")).ok()?;
        let version = facts.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
        let release = version
            .trim_start_matches("1.")
            .split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()?;
        let entries = ["conf", "lib"]
            .into_iter()
            .flat_map(|folder| WalkDir::new(home.join(folder)).follow_links(true))
            .flatten();
        let links = entries
            .filter(|entry| entry.path_is_symlink())
            .filter_map(|link| link.path().canonicalize().ok());
        Some(Java { home: home.to_owned(), release, linked_paths: links.collect() })
    }

    pub fn require(&self, who: &str, needed: u16) -> Result<(), Error> {
        if self.release >= needed {
            return Ok(());
        }
        Err(Error::JavaTooOld {
            who: who.to_owned(),
            needed,
            found: self.release,
            home: self.home.clone(),
        })
    }

    pub(crate) fn library(&self) -> PathBuf {
        self.home.join("lib/server/libjvm.so")
    }
}

/// Minimal systems have no `which` to ask.
fn program_on_path() -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join("java"))
        .find(|program| program.is_file() && is_executable(program))
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn an_installation_may_be_spread_out_by_links() {
        let scratch = tempfile::tempdir().unwrap();
        let root = scratch.path().canonicalize().unwrap();
        for folder in ["bin", "jdk/bin", "jdk/lib", "etc/conf", "etc/security"] {
            fs::create_dir_all(root.join(folder)).unwrap();
        }
        for file in ["jdk/release", "jdk/bin/java", "etc/certificates"] {
            fs::write(root.join(file), "JAVA_VERSION=\"21.0.1\"\n").unwrap();
        }
        let targets = ["etc/conf", "etc/security", "etc/certificates", "jdk/bin/java"]
            .map(|target| root.join(target));
        let links = ["jdk/conf", "jdk/lib/security", "etc/security/cacerts", "bin/java"];
        for (target, link) in targets.iter().zip(links) {
            symlink(target, root.join(link)).unwrap();
        }
        let java = Java { home: root.join("jdk"), release: 21, linked_paths: targets[..3].into() };
        for given in ["jdk", "jdk/bin/java", "bin/java", "."] {
            assert_eq!(Java::find(Some(&root.join(given))).unwrap(), java);
        }
    }
}
