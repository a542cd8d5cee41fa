//! The classes that one robot can see: those of one jar, nested jar or class folder.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::archive::Files;
use crate::class_summary::ClassSummary;
use crate::limits::MAX_PATH_BYTES;
use crate::paths::{has_extension, is_mac_metadata};
use crate::{Code, Problem};

/// The files and classes of one jar, nested jar or class folder.
pub(crate) struct ClassPath {
    /// The prefix of its paths in messages: nothing, or a nested jar's as in `inner.jar!/`.
    pub location: String,
    pub code: Arc<Code>,
    /// The classes, by path without `.class`.
    pub classes: BTreeMap<String, ClassSummary>,
    /// An error for each class file that does not parse, by the same paths.
    pub damaged: BTreeMap<String, Problem>,
    pub libraries: Libraries,
}

/// The classes of library jars, which robots use but do not bring, read for checking.
///
/// Clones share the classes, so one value can serve many checks.
#[derive(Clone, Debug, Default)]
pub struct Libraries(Arc<BTreeMap<String, ClassSummary>>);

impl Libraries {
    /// Reads the classes of jars from [`open_library`](crate::open_library), skipping damaged ones.
    pub fn new(jars: &[Arc<Code>]) -> Libraries {
        let classes = jars.iter().flat_map(|jar| jar.files()).filter_map(|(path, bytes)| {
            Some((path.strip_suffix(".class")?.to_owned(), ClassSummary::parse(bytes).ok()?))
        });
        Libraries(Arc::new(classes.collect()))
    }
}

impl ClassPath {
    pub fn new(location: String, files: Files) -> ClassPath {
        let (mut classes, mut damaged) = (BTreeMap::new(), BTreeMap::new());
        let is_class = |path: &str| has_extension(path, "class") && !is_mac_metadata(path);
        for (path, bytes) in files.iter().filter(|(path, _)| is_class(path)) {
            let name = path.strip_suffix(".class").unwrap_or(path).to_owned();
            match ClassSummary::parse(bytes) {
                Ok(class) => drop(classes.insert(name, class)),
                Err(cause) => {
                    let message = format!("{location}{path} is a damaged class ({cause})");
                    damaged.insert(name, Problem::error(message, "compile and package it again"));
                }
            }
        }
        ClassPath {
            location,
            code: Arc::new(Code::new(files)),
            classes,
            damaged,
            libraries: Libraries::default(),
        }
    }

    /// The class at this path, here or else in a library.
    pub fn class_at(&self, name: &str) -> Option<&ClassSummary> {
        self.classes.get(name).or_else(|| self.libraries.0.get(name))
    }

    /// The class that a robot gets when it asks for this name, unless classic or the JDK would
    /// answer instead.
    pub fn class(&self, name: &str) -> Option<&ClassSummary> {
        if name.len() > MAX_PATH_BYTES || is_reserved(name) {
            return None;
        }
        self.class_at(name)
    }

    /// The given classes, and all that they name directly or through others, present or not.
    pub fn reachable_from<'a>(
        &'a self,
        roots: impl IntoIterator<Item = &'a str>,
    ) -> BTreeSet<&'a str> {
        let mut reached = BTreeSet::new();
        let mut pending: Vec<&str> = roots.into_iter().collect();
        while let Some(name) = pending.pop() {
            if reached.insert(name)
                && let Some(class) = self.class(name)
            {
                pending.extend(class.references.iter().map(|name| &**name));
            }
        }
        reached
    }

    /// The oldest Java release that loads all of these classes.
    pub fn java_needed(&self, names: &BTreeSet<&str>) -> u16 {
        let classes = names.iter().filter_map(|name| self.class(name));
        classes.map(|class| class.java_release).max().unwrap_or(1)
    }
}

/// Whether classic loads a class of this name only from itself or the JDK, never from a robot's
/// jar.
pub(crate) fn is_reserved(name: &str) -> bool {
    name.starts_with("robocode") || name.starts_with("java/")
}

/// The packages of the JDK and of classic.
const JDK_AND_CLASSIC_PACKAGES: [&str; 10] = [
    "java/",
    "javax/",
    "jdk/",
    "sun/",
    "com/sun/",
    "org/ietf/",
    "org/w3c/",
    "org/xml/",
    "robocode/",
    "net/sf/robocode/",
];

/// Whether a class of this name comes from the JDK or from classic.
pub(crate) fn is_jdk_or_classic(name: &str) -> bool {
    JDK_AND_CLASSIC_PACKAGES.iter().any(|package| name.starts_with(package))
}
