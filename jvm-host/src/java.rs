//! Finds the Java to run robots on.

use std::path::{Path, PathBuf};
use std::{env, fs};

use sha2::{Digest, Sha256};
use walkdir::{DirEntry, WalkDir};

use crate::{Error, os};

/// The oldest Java that the shim runs on.
const OLDEST_RELEASE: u16 = 17;

/// An installation of Java.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Java {
    /// The installation's folder, with links resolved.
    pub home: PathBuf,
    /// The feature release, such as 17.
    pub release: u16,
    /// The full version, and a hash that tells apart installations and settings of that version.
    pub identity: String,
    /// Whether another compiler can take the place of HotSpot's, as in GraalVM.
    pub(crate) has_jvmci: bool,
    /// The paths outside the installation that it links to or includes. Debian keeps files of
    /// settings elsewhere, Fedora whole folders, and Red Hat includes a policy for cryptography.
    pub(crate) linked_paths: Vec<PathBuf>,
}

impl Java {
    /// Finds the chosen installation or `java` program, or else `JAVA_HOME`'s, or else the one on
    /// `PATH`. Fails if it is older than Java 17.
    pub fn find(chosen: Option<&Path>) -> Result<Java, Error> {
        let java_home = env::var_os("JAVA_HOME").filter(|home| !home.is_empty());
        let given = chosen.map(Path::to_owned).or(java_home.map(PathBuf::from));
        let given = given.or_else(program_on_path).ok_or(Error::NoJava)?;
        let java = Java::at(&given).ok_or(Error::NotJava(given))?;
        java.require("tankard", OLDEST_RELEASE)?;
        Ok(java)
    }

    /// Reads the installation that a folder or a `java` program belongs to.
    fn at(given: &Path) -> Option<Java> {
        // In a prefix such as a conda environment, the program is a link into the installation.
        let path =
            given.join(os::JAVA_PROGRAM).canonicalize().or_else(|_| given.canonicalize()).ok()?;
        let home = if path.is_file() { path.parent()?.parent()? } else { &path };
        let properties = fs::read_to_string(home.join("release")).ok()?;
        let version = properties.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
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
        let mut linked_paths: Vec<_> = links.collect();
        linked_paths.extend(included_settings(home));
        let settings = fs::read(home.join("conf/security/java.security")).unwrap_or_default();
        let hash = Sha256::new_with_prefix(format!("{home:?} {linked_paths:?} {properties}"));
        let hash = hash.chain_update(settings).finalize();
        Some(Java {
            home: home.to_owned(),
            release,
            identity: format!("{} ({})", version.trim_end_matches('"'), hex::encode(&hash[..4])),
            has_jvmci: properties.contains("jdk.internal.vm.ci")
                || properties.contains("GRAALVM_VERSION"),
            linked_paths,
        })
    }

    /// The system's libraries that the JDK loads on demand, such as for JPEG.
    pub(crate) fn system_libraries(&self) -> Vec<PathBuf> {
        let own = ["awt", "javajpeg", "lcms", "management", "net", "nio"];
        os::files_needed_by(&own.map(|name| os::jdk_library(&self.home, name)))
    }

    /// Fails with a message about `who` if this Java is older than the release `needed`.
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

    /// The path of the JVM's native library.
    pub(crate) fn library(&self) -> PathBuf {
        self.home.join(os::JVM_LIBRARY)
    }
}

/// The files elsewhere that the security settings name in `include` lines, as Java 24 allows.
fn included_settings(home: &Path) -> Vec<PathBuf> {
    let own = WalkDir::new(home.join("conf/security")).follow_links(true).sort_by_file_name();
    let mut files: Vec<_> = own.into_iter().flatten().map(DirEntry::into_path).collect();
    let (own_count, mut next) = (files.len(), 0);
    while let Some(file) = files.get(next).cloned() {
        next += 1;
        let text = String::from_utf8_lossy(&fs::read(&file).unwrap_or_default()).into_owned();
        for line in text.lines().filter_map(|line| line.trim().strip_prefix("include")) {
            let name = line.trim_start_matches([' ', '\t', '=', ':']);
            let name = name.replace("${java.home}", &home.to_string_lossy());
            // Releases differ in whether they follow a link before they take a path from it.
            for base in file.canonicalize().into_iter().chain([file.clone()]) {
                let path = base.with_file_name("").join(&name).canonicalize();
                files.extend(path.ok().filter(|path| path.is_file() && !files.contains(path)));
            }
        }
    }
    files.split_off(own_count)
}

/// The first `java` program on `PATH`.
fn program_on_path() -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(format!("java{}", env::consts::EXE_SUFFIX)))
        .find(|program| program.is_file() && os::is_executable(program))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_installation_may_be_spread_out_by_links() {
        let scratch = tempfile::tempdir().unwrap();
        let root = scratch.path().canonicalize().unwrap();
        for folder in ["bin", "jdk/bin", "jdk/lib", "etc/conf", "etc/security"] {
            fs::create_dir_all(root.join(folder)).unwrap();
        }
        let program = &format!("jdk/{}", os::JAVA_PROGRAM)[..];
        for file in ["jdk/release", program, "etc/certificates"] {
            fs::write(root.join(file), "JAVA_VERSION=\"21.0.1\"\n").unwrap();
        }
        let targets = ["etc/conf", "etc/security", "etc/certificates", program]
            .map(|target| root.join(target));
        let links = ["jdk/conf", "jdk/lib/security", "etc/security/cacerts", os::JAVA_PROGRAM];
        for (target, link) in targets.iter().zip(links) {
            os::create_link(target, &root.join(link)).unwrap();
        }
        for given in ["jdk", program, os::JAVA_PROGRAM, "."] {
            let java = Java::find(Some(&root.join(given))).unwrap();
            assert_eq!((java.home, java.release), (root.join("jdk"), 21));
            assert_eq!(java.linked_paths, targets[..3]);
        }
    }

    #[test]
    fn security_settings_may_include_files_elsewhere() {
        let scratch = tempfile::tempdir().unwrap();
        let root = scratch.path().canonicalize().unwrap();
        let policy = format!("include {}/etc/policy\n", root.display());
        for (file, text) in [
            (
                "jdk/conf/security/java.security",
                "#include ../../../etc/unused\ninclude v/${on}/more",
            ),
            ("jdk/conf/security/v/true/more", &policy),
            ("etc/policy", "a=b\n  include = second\ninclude /\n"),
            ("etc/second", "include ${java.home}/../etc/policy"),
            ("etc/unused", ""),
        ] {
            let file = root.join(file);
            fs::create_dir_all(file.parent().unwrap()).and(fs::write(&file, text)).unwrap();
        }
        let included = ["etc/policy", "etc/second"].map(|file| root.join(file));
        assert_eq!(included_settings(&root.join("jdk")), included);
    }
}
