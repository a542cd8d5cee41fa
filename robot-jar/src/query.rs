//! A name that someone asks for: `a.B`, `a.B 1.0`, `a.B*` or `a.B 1.0*`.

use crate::found_entrant::{FoundEntrant, Origin};
use crate::version;

/// A robot's or team's name, split into its parts.
pub(crate) struct Query<'a> {
    pub class_name: &'a str,
    pub version: Option<&'a str>,
    /// Whether the name has a `*`, which asks for an entrant in a class folder.
    pub starred: bool,
    /// Whether teams do not match, as when a team's member is looked for.
    pub robots_only: bool,
}

impl<'a> Query<'a> {
    pub fn parse(name: &'a str) -> Query<'a> {
        let name = name.trim();
        let (class_name, version) = name.split_once(' ').unwrap_or((name, ""));
        let unstar = |text: &'a str| text.trim_end_matches('*').trim();
        Query {
            class_name: unstar(class_name),
            version: Some(unstar(version)).filter(|version| !version.is_empty()),
            starred: class_name.ends_with('*') || version.ends_with('*'),
            robots_only: false,
        }
    }

    pub fn matches(&self, entrant: &FoundEntrant) -> bool {
        entrant.class_name == self.class_name
            && self.version.is_none_or(|version| entrant.version() == Some(version))
            && (!self.starred || entrant.origin == Origin::Folder)
            && !(self.robots_only && entrant.is_team())
    }

    /// The newest match, or the first of equals. An entrant with a starred name is taken only if no
    /// other matches.
    pub fn best<'e, T>(
        &self,
        candidates: impl Iterator<Item = (T, &'e FoundEntrant)>,
    ) -> Option<(T, &'e FoundEntrant)> {
        candidates.filter(|(_, entrant)| self.matches(entrant)).reduce(|best, next| {
            let order = best.1.is_starred().cmp(&next.1.is_starred());
            let order = order.then_with(|| version::compare(next.1.version(), best.1.version()));
            if order.is_gt() { next } else { best }
        })
    }
}
