//! Finds robots and teams by name in a set of folders.

mod index;
mod listing;
mod suggest;
mod teams;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub use listing::{EntrantSummary, Listing};

use crate::contents::{Contents, is_named_after};
use crate::found_entrant::FoundEntrant;
use crate::paths::{is_safe_path, slashed};
use crate::query::Query;
use crate::{Error, JavaEntrant, Problem, folder};
use index::Index;

/// The robots and teams in a set of folders, which can be found by name, listed and checked.
///
/// Each folder may hold jars, compiled classes or both. A jar is read when it is first needed, and
/// then kept in memory. The default catalog has no folders.
#[derive(Default)]
pub struct Catalog {
    jars: Vec<JarOrFolder>,
    folders: Vec<JarOrFolder>,
    index: OnceLock<Index>,
    /// More names to suggest when one is not found.
    other_names: Vec<String>,
}

/// One of a catalog's jars or folders, which is read on first use.
struct JarOrFolder {
    path: PathBuf,
    contents: OnceLock<Result<Contents, Problem>>,
}

impl JarOrFolder {
    fn new(path: PathBuf) -> JarOrFolder {
        JarOrFolder { path, contents: OnceLock::new() }
    }

    fn contents(&self) -> Result<&Contents, &Problem> {
        self.contents.get_or_init(|| Contents::read(&self.path)).as_ref()
    }
}

/// An entrant, with the jar or folder that holds it.
type Located<'a> = (&'a Contents, &'a FoundEntrant);

/// The entrants in those of these jars and folders that can be read.
fn entrants<'a>(
    places: impl IntoIterator<Item = &'a JarOrFolder>,
) -> impl Iterator<Item = Located<'a>> {
    let readable = places.into_iter().filter_map(|place| place.contents().ok());
    readable.flat_map(|contents| contents.entrants.iter().map(move |entrant| (contents, entrant)))
}

impl Catalog {
    /// Makes a catalog of these folders, without opening any jar. It fails only on a folder that
    /// cannot be listed.
    pub fn scan(folders: &[impl AsRef<Path>]) -> Result<Catalog, Error> {
        let mut catalog = Catalog::default();
        for path in folders.iter().map(AsRef::as_ref) {
            if catalog.folders.iter().any(|known| known.path == path) {
                continue;
            }
            let jars = folder::jars(path).map_err(|problem| problem.at(path))?;
            catalog.jars.extend(jars.into_iter().map(JarOrFolder::new));
            catalog.folders.push(JarOrFolder::new(path.to_owned()));
        }
        Ok(catalog)
    }

    /// Adds names to suggest when a similar name is not found, such as those of the bundled robots.
    pub fn also_suggesting(
        mut self,
        names: impl IntoIterator<Item = impl Into<String>>,
    ) -> Catalog {
        self.other_names.extend(names.into_iter().map(Into::into));
        self
    }

    /// Loads a jar or class folder as [`open`](crate::open) does, but lets a team take members from
    /// the catalog.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<JavaEntrant, Error> {
        let path = path.as_ref();
        if folder::jars(path).is_ok_and(|jars| !jars.is_empty()) && !folder::holds_classes(path) {
            let remedy = "give one of them, or add it to the robot folders and give a robot's name";
            return Err(Problem::error("is a folder of jars", remedy).at(path));
        }
        let contents = Contents::read(path).map_err(|problem| problem.at(path))?;
        self.load(&contents, contents.principal().map_err(|problem| problem.at(path))?)
    }

    /// Loads the robot or team with this name.
    ///
    /// The name is `a.B 1.0` for one version, `a.B` for the newest, or `a.B*` for the one in a
    /// class folder.
    pub fn resolve(&self, name: &str) -> Result<JavaEntrant, Error> {
        let query = Query::parse(name);
        match self.find(&query) {
            Some((contents, entrant)) => self.load(contents, entrant),
            None => Err(self.why_absent(&query).unwrap_or_else(|| Error::NotFound {
                name: name.trim().to_owned(),
                suggestions: self.suggestions(&query),
            })),
        }
    }

    fn find(&self, query: &Query<'_>) -> Option<Located<'_>> {
        // An exact version is nearly always in the jar that is named after it, so the index need
        // not be built.
        let in_own_jar =
            query.version.and_then(|_| query.best(entrants(self.jars_named_for(query))));
        in_own_jar.or_else(|| query.best(entrants(self.candidates(query.class_name))))
    }

    /// The jars whose file names fit the query.
    fn jars_named_for(&self, query: &Query<'_>) -> impl Iterator<Item = &JarOrFolder> {
        let ending = query.version.map(|version| format!("_{}.jar", version.replace(' ', "_")));
        self.jars.iter().filter(move |jar| {
            let path = jar.path.as_os_str().as_encoded_bytes();
            ending.as_ref().is_none_or(|ending| path.ends_with(ending.as_bytes()))
                && is_named_after(&jar.path, query.class_name)
        })
    }

    fn class_folders(&self) -> impl Iterator<Item = &JarOrFolder> {
        self.folders.iter().filter(|it| folder::holds_classes(&it.path))
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| Index::new(&self.jars))
    }

    /// The jars and folders that have a class or team file of this name.
    fn candidates(&self, class_name: &str) -> Vec<&JarOrFolder> {
        let mut jars: Vec<_> =
            self.index().jars_with(class_name).map(|at| &self.jars[at]).collect();
        jars.sort_by_key(|jar| !is_named_after(&jar.path, class_name));
        let stem = slashed(class_name);
        let has = |folder: &JarOrFolder, extension| {
            folder.path.join(format!("{stem}.{extension}")).is_file()
        };
        let folders = self.folders.iter().filter(|_| is_safe_path(&stem));
        jars.extend(folders.filter(|folder| has(folder, "class") || has(folder, "team")));
        jars
    }

    /// The fault in a jar or folder that should have held this name, if there is one.
    fn why_absent(&self, query: &Query<'_>) -> Option<Error> {
        let mut places = self.jars_named_for(query).chain(self.candidates(query.class_name));
        places.find_map(|place| {
            let problem = match place.contents() {
                Ok(contents) => contents.why_absent(query.class_name)?,
                Err(problem) => problem.clone(),
            };
            Some(problem.at(&place.path))
        })
    }
}
