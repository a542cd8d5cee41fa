//! Finds the jars that may hold a name. It reads their directories, since a jar's file name need
//! not say what it holds.

use std::collections::{BTreeSet, HashMap};

use super::JarOrFolder;
use crate::archive;
use crate::contents::Contents;
use crate::paths::{dotted, is_data, is_jar, is_mac_metadata, normalised, team_class_name};

/// The class and team names in a catalog's jars.
pub(super) struct Index {
    /// The positions of jars in the catalog, by the class and team names that they hold.
    jars: HashMap<String, Vec<usize>>,
    /// The names that have properties, and so are likely to be entrants.
    pub with_properties: BTreeSet<String>,
}

impl Index {
    pub fn new(jars: &[JarOrFolder]) -> Index {
        let mut index = Index { jars: HashMap::new(), with_properties: BTreeSet::new() };

        for (position, names) in jars.iter().map(names_in).enumerate() {
            for (name, has_properties) in names {
                if has_properties {
                    index.with_properties.insert(name.clone());
                }
                let jars = index.jars.entry(name).or_default();
                if jars.last() != Some(&position) {
                    jars.push(position);
                }
            }
        }
        index
    }

    /// The positions of the jars that have a class or team of this name.
    pub fn jars_with(&self, class_name: &str) -> impl Iterator<Item = usize> {
        self.jars.get(class_name).into_iter().flatten().copied()
    }
}

/// The class and team names in a jar, each with whether it has properties.
fn names_in(jar: &JarOrFolder) -> Vec<(String, bool)> {
    let names = archive::entry_names(&jar.path).unwrap_or_default();
    // A jar with misspelled paths is indexed too, so that asking for its robot tells the cause.
    let paths = names.iter().filter(|path| !path.contains('$')).map(|path| normalised(path));
    let paths: Vec<_> = paths.filter(|path| !is_data(path) && !is_mac_metadata(path)).collect();
    if paths.iter().any(|path| is_jar(path)) {
        let entrants = Contents::read(&jar.path).map(|it| it.entrants).unwrap_or_default();
        return entrants.into_iter().map(|entrant| (entrant.class_name, true)).collect();
    }
    let name = |path: &String| match path.rsplit_once('.')? {
        (stem, "class") => Some((dotted(stem), false)),
        (stem, "properties") => Some((dotted(stem), true)),
        _ => Some((team_class_name(path)?, true)),
    };
    paths.iter().filter_map(name).collect()
}
