//! Finds the source files of the classes that go into a jar.

use std::path::{Path, PathBuf};

use crate::archive::{self, Files};
use crate::limits::MAX_UNPACKED_BYTES;
use crate::paths::{dotted, is_safe_path};
use crate::{Problem, class_summary};

/// Where a project keeps its packages' sources, in Maven's, Gradle's and Eclipse's layouts.
const USUAL_FOLDERS: [&str; 6] =
    ["", "src/main/java", "src/main/kotlin", "src/main/scala", "src/main/groovy", "src"];
/// How many folders above the classes a project may be. Gradle puts them this deep, in
/// `build/classes/java/main`.
const MAX_DEPTH: usize = 4;

/// The sources that were found for a jar's classes.
#[derive(Default)]
pub(super) struct Sources {
    /// The source files, by their paths in the jar.
    pub files: Files,
    /// The classes that have no source file.
    lacking: Vec<String>,
}

impl Sources {
    /// Finds the sources of a jar's classes in the given folder, or else in the nearest project
    /// around the class folder that has any.
    pub fn find(
        jar: &Files,
        class_folder: &Path,
        given: Option<&Path>,
    ) -> Result<Sources, Problem> {
        let class_folder = class_folder.canonicalize().map_err(Problem::unreadable)?;
        let projects = given.map_or_else(
            || class_folder.ancestors().take(1 + MAX_DEPTH).collect(),
            |folder| vec![folder],
        );
        for project in projects {
            let sources = Sources::read(jar, &USUAL_FOLDERS.map(|folder| project.join(folder)))?;
            if !sources.files.is_empty() {
                return Ok(sources);
            }
        }
        let place = given.map_or("beside them or in a src folder nearby".to_owned(), |folder| {
            format!("in {}", folder.display())
        });
        Err(Problem::error(
            format!("its classes have no source files {place}"),
            "set the source folder to the one that holds their package, such as src for src/me/Mine.java",
        ))
    }

    fn read(jar: &Files, folders: &[PathBuf]) -> Result<Sources, Problem> {
        let mut sources = Sources::default();
        for (path, bytes) in jar {
            let Some(name) = path.strip_suffix(".class") else { continue };
            let paths = source_paths(name, bytes);
            let mut places =
                paths.iter().flat_map(|it| folders.iter().map(move |at| (it, at.join(it))));
            // Links are not followed, since one could publish a file from elsewhere.
            match places.find(|(_, file)| file.symlink_metadata().is_ok_and(|it| it.is_file())) {
                Some((path, file)) => {
                    let text = archive::read_at_most(&file, MAX_UNPACKED_BYTES).map_err(|it| {
                        Problem::error(format!("{} {}", file.display(), it.message), it.remedy)
                    })?;
                    sources.files.insert(path.clone(), text);
                }
                None => sources.lacking.push(dotted(name)),
            }
        }
        Ok(sources)
    }

    /// The warning that some classes have no source, if so.
    pub fn warning(&self) -> Option<Problem> {
        let first = self.lacking.first()?;
        let others = match self.lacking.len() - 1 {
            0 => String::new(),
            others => format!(" and {others} more"),
        };
        Some(Problem::warning(
            format!("no source was found for {first}{others}"),
            "keep all the sources in one folder, and make that the source folder",
        ))
    }
}

pub(super) fn is_source(path: &str) -> bool {
    [".java", ".kt", ".scala", ".groovy"].iter().any(|extension| path.ends_with(extension))
}

/// The paths at which a class's source may be. A class names its source file, unless it was
/// compiled with `-g:none`.
fn source_paths(name: &str, bytes: &[u8]) -> Vec<String> {
    let package = &name[..name.rfind('/').map_or(0, |slash| slash + 1)];
    let outermost = name.split('$').next().unwrap_or(name);
    let named =
        class_summary::strings(bytes).into_iter().filter(|it| is_source(it) && !it.contains('/'));
    let paths = named.map(|file| format!("{package}{file}"));
    [format!("{outermost}.java")].into_iter().chain(paths).filter(|it| is_safe_path(it)).collect()
}
