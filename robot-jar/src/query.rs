//! A name that someone asks for: `a.B`, `a.B 1.0`, `a.B*` or `a.B 1.0*`.

use crate::entry::{Entry, Origin};
use crate::version;

pub(crate) struct Query<'a> {
    pub class_name: &'a str,
    pub version: Option<&'a str>,
    pub starred: bool,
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

    pub fn matches(&self, entry: &Entry) -> bool {
        entry.class_name == self.class_name
            && self.version.is_none_or(|version| entry.version() == Some(version))
            && (!self.starred || entry.origin == Origin::Folder)
            && !(self.robots_only && entry.is_team())
    }

    /// The newest match, or the first of equals. Without a star, a starred entry is the last resort.
    pub fn best<'e, T>(
        &self,
        candidates: impl Iterator<Item = (T, &'e Entry)>,
    ) -> Option<(T, &'e Entry)> {
        candidates.filter(|(_, entry)| self.matches(entry)).reduce(|best, next| {
            let order = best.1.is_starred().cmp(&next.1.is_starred());
            let order = order.then_with(|| version::compare(next.1.version(), best.1.version()));
            if order.is_gt() { next } else { best }
        })
    }
}
