//! The robots in a set of folders, by name.

mod index;
mod listing;
mod suggest;
mod teams;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub use listing::{Listed, Listing};

use crate::contents::{Contents, is_named_after};
use crate::entry::Entry;
use crate::paths::{is_enclosed, slashed};
use crate::query::Query;
use crate::{Error, JavaEntrant, Problem, folder};
use index::Index;

/// Each folder may hold jars, compiled classes or both. A jar is read when first needed, and then kept.
#[derive(Default)]
pub struct Catalog {
    jars: Vec<Source>,
    folders: Vec<Source>,
    index: OnceLock<Index>,
    other_names: Vec<String>,
}

struct Source {
    path: PathBuf,
    contents: OnceLock<Result<Contents, Problem>>,
}

impl Source {
    fn new(path: PathBuf) -> Source {
        Source { path, contents: OnceLock::new() }
    }

    fn contents(&self) -> Result<&Contents, &Problem> {
        self.contents.get_or_init(|| Contents::read(&self.path)).as_ref()
    }
}

type Found<'a> = (&'a Contents, &'a Entry);

fn entries<'a>(sources: impl IntoIterator<Item = &'a Source>) -> impl Iterator<Item = Found<'a>> {
    let readable = sources.into_iter().filter_map(|source| source.contents().ok());
    readable.flat_map(|contents| contents.entries.iter().map(move |entry| (contents, entry)))
}

impl Catalog {
    /// Lists the folders, and opens no jar. It fails only on a folder that cannot be listed.
    pub fn scan(folders: &[impl AsRef<Path>]) -> Result<Catalog, Error> {
        let mut catalog = Catalog::default();
        for path in folders.iter().map(AsRef::as_ref) {
            if catalog.folders.iter().any(|known| known.path == path) {
                continue;
            }
            let jars = folder::jars(path).map_err(|problem| problem.at(path))?;
            catalog.jars.extend(jars.into_iter().map(Source::new));
            catalog.folders.push(Source::new(path.to_owned()));
        }
        Ok(catalog)
    }

    /// Adds names to suggest after a near miss, such as those of the bundled bots.
    pub fn also_suggesting(
        mut self,
        names: impl IntoIterator<Item = impl Into<String>>,
    ) -> Catalog {
        self.other_names.extend(names.into_iter().map(Into::into));
        self
    }

    /// Like [`crate::open`], but a team may take members from the catalog.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<JavaEntrant, Error> {
        let path = path.as_ref();
        if folder::jars(path).is_ok_and(|jars| !jars.is_empty()) && !folder::holds_classes(path) {
            let remedy =
                "give one of them, or a robot's name with the folder among the robot folders";
            return Err(Problem::error("is a folder of jars", remedy).at(path));
        }
        let contents = Contents::read(path).map_err(|problem| problem.at(path))?;
        self.load(&contents, contents.principal().map_err(|problem| problem.at(path))?)
    }

    /// Takes `a.B 1.0`, `a.B` for the newest version, or `a.B*` for one in a class folder.
    pub fn resolve(&self, name: &str) -> Result<JavaEntrant, Error> {
        let query = Query::parse(name);
        match self.find(&query) {
            Some((contents, entry)) => self.load(contents, entry),
            None => Err(self.why_absent(&query).unwrap_or_else(|| Error::NotFound {
                name: name.trim().to_owned(),
                suggestions: self.suggestions(&query),
            })),
        }
    }

    fn find(&self, query: &Query<'_>) -> Option<Found<'_>> {
        // An exact version is nearly always in the jar that is named after it, which spares the index.
        let in_own_jar =
            query.version.and_then(|_| query.best(entries(self.jars_named_for(query))));
        in_own_jar.or_else(|| query.best(entries(self.candidates(query.class_name))))
    }

    fn jars_named_for(&self, query: &Query<'_>) -> impl Iterator<Item = &Source> {
        let ending = query.version.map(|version| format!("_{}.jar", version.replace(' ', "_")));
        self.jars.iter().filter(move |jar| {
            let path = jar.path.as_os_str().as_encoded_bytes();
            ending.as_ref().is_none_or(|ending| path.ends_with(ending.as_bytes()))
                && is_named_after(&jar.path, query.class_name)
        })
    }

    fn class_folders(&self) -> impl Iterator<Item = &Source> {
        self.folders.iter().filter(|it| folder::holds_classes(&it.path))
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| Index::new(&self.jars))
    }

    /// The jars and folders that have a class or team file of this name.
    fn candidates(&self, class_name: &str) -> Vec<&Source> {
        let mut jars: Vec<_> =
            self.index().jars_with(class_name).map(|at| &self.jars[at]).collect();
        jars.sort_by_key(|jar| !is_named_after(&jar.path, class_name));
        let stem = slashed(class_name);
        let has =
            |folder: &Source, extension| folder.path.join(format!("{stem}.{extension}")).is_file();
        let folders = self.folders.iter().filter(|_| is_enclosed(&stem));
        jars.extend(folders.filter(|folder| has(folder, "class") || has(folder, "team")));
        jars
    }

    /// The fault in a jar or folder that should have held this name.
    fn why_absent(&self, query: &Query<'_>) -> Option<Error> {
        let mut sources = self.jars_named_for(query).chain(self.candidates(query.class_name));
        sources.find_map(|source| {
            let problem = match source.contents() {
                Ok(contents) => contents.why_absent(query.class_name)?,
                Err(problem) => problem.clone(),
            };
            Some(problem.at(&source.path))
        })
    }
}
