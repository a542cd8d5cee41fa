//! Loads robots and libraries from a path or from memory, rather than by name.

use std::collections::BTreeMap;
use std::path::Path;

use crate::archive::{self, Unpacked};
use crate::contents::Contents;
use crate::found_entrant::Origin;
use crate::{Catalog, Code, Error, JavaEntrant, folder};

/// Loads the robot or team in a jar or class folder.
///
/// If there are several, it takes the one that the file is named after.
pub fn open(path: impl AsRef<Path>) -> Result<JavaEntrant, Error> {
    Catalog::default().open(path)
}

/// Loads a jar or class folder that robots depend on, such as Kotlin's standard library.
pub fn open_library(path: impl AsRef<Path>) -> Result<Code, Error> {
    let path = path.as_ref();
    let unpacked = if path.is_dir() { folder::read(path) } else { archive::read(path) };
    Ok(Code::new(unpacked.map_err(|problem| problem.at(path))?.files))
}

/// Loads all the robots and teams among files in memory, given by their `/`-separated paths.
///
/// Each is named by its class alone, with no version.
pub fn from_files(files: BTreeMap<String, Vec<u8>>) -> Result<Vec<JavaEntrant>, Error> {
    let path = Path::new("bundled robots");
    let unpacked = Unpacked { files, ..Unpacked::default() };
    let contents = Contents::new(path, Origin::Bundled, unpacked).map_err(|it| it.at(path))?;
    contents.entrants.iter().map(|entrant| Catalog::default().load(&contents, entrant)).collect()
}
