//! Which jars may hold a name, from their directories alone: file names cannot be trusted to say.

use std::collections::{BTreeSet, HashMap};

use super::Source;
use crate::archive;
use crate::contents::Contents;
use crate::paths::{dotted, is_data, is_jar, is_mac_metadata, plain_form, team_class_name};

pub(super) struct Index {
    /// Positions in the catalog's jars, by class or team name.
    jars: HashMap<String, Vec<usize>>,
    /// The names that have properties, and so are likely to be entrants.
    pub described: BTreeSet<String>,
}

impl Index {
    pub fn new(jars: &[Source]) -> Index {
        let mut index = Index { jars: HashMap::new(), described: BTreeSet::new() };

        for (position, names) in jars.iter().map(names_in).enumerate() {
            for (name, is_described) in names {
                if is_described {
                    index.described.insert(name.clone());
                }
                let jars = index.jars.entry(name).or_default();
                if jars.last() != Some(&position) {
                    jars.push(position);
                }
            }
        }
        index
    }

    pub fn jars_with(&self, class_name: &str) -> impl Iterator<Item = usize> {
        self.jars.get(class_name).into_iter().flatten().copied()
    }
}

fn names_in(jar: &Source) -> Vec<(String, bool)> {
    let names = archive::entry_names(&jar.path).unwrap_or_default();
    // A jar with misspelled paths is indexed too, so that asking for its robot tells the cause.
    let paths = names.iter().filter(|path| !path.contains('$')).map(|path| plain_form(path));
    let paths: Vec<_> = paths.filter(|path| !is_data(path) && !is_mac_metadata(path)).collect();
    if paths.iter().any(|path| is_jar(path)) {
        let entries = Contents::read(&jar.path).map(|it| it.entries).unwrap_or_default();
        return entries.into_iter().map(|entry| (entry.class_name, true)).collect();
    }
    let name = |path: &String| match path.rsplit_once('.')? {
        (stem, "class") => Some((dotted(stem), false)),
        (stem, "properties") => Some((dotted(stem), true)),
        _ => Some((team_class_name(path)?, true)),
    };
    paths.iter().filter_map(name).collect()
}
