//! Finds the Java to run robots on.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::Error;

const OLDEST_RELEASE: u16 = 17;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Java {
    pub home: PathBuf,
    /// Such as 17.
    pub release: u16,
    /// Files that the installation links to from elsewhere, as Debian's does for its settings.
    pub(crate) linked_files: Vec<PathBuf>,
}

impl Java {
    /// Takes the given installation or `java` program, or else `JAVA_HOME`'s, or else the one on `PATH`.
    pub fn find(chosen: Option<&Path>) -> Result<Java, Error> {
        let given = match chosen {
            Some(path) => path.to_owned(),
            None => java_locator::locate_java_home().map_err(|_| Error::NoJava)?.into(),
        };
        let java = Java::at(&given).ok_or(Error::NotJava(given))?;
        java.require("tankard", OLDEST_RELEASE)?;
        Ok(java)
    }

    fn at(given: &Path) -> Option<Java> {
        let path = given.canonicalize().ok()?;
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
            .flat_map(|folder| WalkDir::new(home.join(folder)))
            .flatten();
        let links = entries
            .filter(|entry| entry.path_is_symlink())
            .filter_map(|link| link.path().canonicalize().ok());
        Some(Java {
            home: home.to_owned(),
            release,
            linked_files: links.filter(|path| path.is_file()).collect(),
        })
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
        self.home.join("lib/server").join(java_locator::get_jvm_dyn_lib_file_name())
    }
}
