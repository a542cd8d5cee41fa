//! Loads what is given directly, rather than by name.

use std::collections::BTreeMap;
use std::path::Path;

use crate::archive::{self, Unpacked};
use crate::contents::Contents;
use crate::entry::Origin;
use crate::{Catalog, Code, Error, JavaEntrant, folder};

/// Loads a jar or class folder. One with several entrants stands for the one that its file name names.
pub fn open(path: impl AsRef<Path>) -> Result<JavaEntrant, Error> {
    Catalog::default().open(path)
}

/// Loads a jar or class folder that robots depend on, such as Kotlin's standard library.
pub fn open_library(path: impl AsRef<Path>) -> Result<Code, Error> {
    let path = path.as_ref();
    let unpacked = if path.is_dir() { folder::read(path) } else { archive::read(path) };
    Ok(Code::new(unpacked.map_err(|problem| problem.at(path))?.files))
}

/// The robots and teams among files that a program carries, named by their class alone.
pub fn from_files(files: BTreeMap<String, Vec<u8>>) -> Result<Vec<JavaEntrant>, Error> {
    let path = Path::new("bundled robots");
    let unpacked = Unpacked { files, ..Unpacked::default() };
    let contents = Contents::new(path, Origin::Bundled, unpacked).map_err(|it| it.at(path))?;
    contents.entries.iter().map(|entry| Catalog::default().load(&contents, entry)).collect()
}
