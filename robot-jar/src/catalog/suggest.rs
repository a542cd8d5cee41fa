//! Suggests what a name that was not found may have meant.

use std::collections::BTreeSet;

use super::{Catalog, entrants};
use crate::query::Query;

const MAX_SUGGESTIONS: usize = 3;
const MAX_TYPOS: usize = 2;

impl Catalog {
    /// Other versions of the class that was asked for, or else the most similar names.
    pub(super) fn suggestions(&self, query: &Query<'_>) -> Vec<String> {
        let namesakes = entrants(self.candidates(query.class_name)).map(|(_, entrant)| entrant);
        let namesakes = namesakes.filter(|entrant| entrant.class_name == query.class_name);
        let other_versions: BTreeSet<String> = namesakes.map(|entrant| entrant.name()).collect();
        if !other_versions.is_empty() {
            return other_versions.into_iter().rev().take(MAX_SUGGESTIONS).collect();
        }
        let in_folders = entrants(self.class_folders()).map(|(_, entrant)| entrant.name());
        let names =
            self.index().with_properties.iter().chain(&self.other_names).cloned().chain(in_folders);
        let wanted = query.class_name.to_lowercase();
        let near: BTreeSet<_> =
            names.filter_map(|name| Some((distance(&wanted, &name)?, name))).collect();
        let least = near.first().map(|&(distance, _)| distance);
        let nearest = near.into_iter().take_while(|&(distance, _)| Some(distance) == least);
        nearest.take(MAX_SUGGESTIONS).map(|(_, name)| name).collect()
    }
}

/// How far a name is from the lower-case one that was wanted, or `None` if it is too far to
/// suggest.
///
/// The distance counts typos, whatever the case. A missing or wrong package counts as a few more.
fn distance(wanted: &str, name: &str) -> Option<usize> {
    let name = Query::parse(name).class_name.to_lowercase();
    let typos = |a: &str, b: &str| {
        let allowed = MAX_TYPOS.min(a.len() / 3);
        let comparable = a.len().abs_diff(b.len()) <= allowed;
        comparable.then(|| strsim::osa_distance(a, b)).filter(|&typos| typos <= allowed)
    };
    // The version may be joined on as in a jar's name: `a.B_1.0`.
    let has_version = wanted.strip_prefix(&name).is_some_and(|rest| rest.starts_with('_'));
    let without_package = || Some(typos(short(wanted), short(&name))? + MAX_TYPOS + 1);
    typos(wanted, &name).or(has_version.then_some(1)).or_else(without_package)
}

/// A class's name without its package.
fn short(class_name: &str) -> &str {
    class_name.rsplit('.').next().unwrap_or(class_name)
}
