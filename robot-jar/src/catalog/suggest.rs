//! What a name that was not found may have meant.

use std::collections::BTreeSet;

use super::{Catalog, entries};
use crate::query::Query;

const MAX_SUGGESTIONS: usize = 3;
const MAX_TYPOS: usize = 2;

impl Catalog {
    pub(super) fn suggestions(&self, query: &Query<'_>) -> Vec<String> {
        let namesakes = entries(self.candidates(query.class_name)).map(|(_, entry)| entry);
        let namesakes = namesakes.filter(|entry| entry.class_name == query.class_name);
        let other_versions: BTreeSet<String> = namesakes.map(|entry| entry.name()).collect();
        if !other_versions.is_empty() {
            return other_versions.into_iter().rev().take(MAX_SUGGESTIONS).collect();
        }
        let in_folders = entries(self.class_folders()).map(|(_, entry)| entry.name());
        let names =
            self.index().described.iter().chain(&self.other_names).cloned().chain(in_folders);
        let wanted = query.class_name.to_lowercase();
        let near: BTreeSet<_> =
            names.filter_map(|name| Some((distance(&wanted, &name)?, name))).collect();
        let least = near.first().map(|&(distance, _)| distance);
        let nearest = near.into_iter().take_while(|&(distance, _)| Some(distance) == least);
        nearest.take(MAX_SUGGESTIONS).map(|(_, name)| name).collect()
    }
}

/// Counts typos, whatever the case. A package that is left out or wrong is a near miss too.
fn distance(wanted: &str, name: &str) -> Option<usize> {
    let name = Query::parse(name).class_name.to_lowercase();
    let typos = |a: &str, b: &str| {
        let allowed = MAX_TYPOS.min(a.len() / 3);
        let comparable = a.len().abs_diff(b.len()) <= allowed;
        comparable.then(|| strsim::osa_distance(a, b)).filter(|&typos| typos <= allowed)
    };
    // As in a jar's name: `a.B_1.0`.
    let has_version = wanted.strip_prefix(&name).is_some_and(|rest| rest.starts_with('_'));
    let without_package = || Some(typos(short(wanted), short(&name))? + MAX_TYPOS + 1);
    typos(wanted, &name).or(has_version.then_some(1)).or_else(without_package)
}

fn short(class_name: &str) -> &str {
    class_name.rsplit('.').next().unwrap_or(class_name)
}
