//! The first two columns of `rules.txt` and `costs.txt`, which say what a line applies to.

use super::class::op::INVOKEVIRTUAL;
use super::class::pool::Reference;
use super::class_set::ClassSet;

/// The members of the JDK that one line applies to.
pub struct Pattern {
    /// Class names, which may have wildcards.
    pub classes: Vec<&'static str>,
    /// Members' names, which may have wildcards, each with the start of a descriptor.
    members: Vec<(&'static str, &'static str)>,
}

/// The lines of `rules.txt` or `costs.txt`, each as its pattern and its other words.
pub fn parse_table(text: &'static str) -> impl Iterator<Item = (Pattern, Vec<&'static str>)> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(|line| {
        let words: Vec<_> = line.split_whitespace().collect();
        let members = words[1].split(',').map(|it| it.split_at(it.find('(').unwrap_or(it.len())));
        let classes = words[0].split(',').collect();
        (Pattern { classes, members: members.collect() }, words[2..].to_vec())
    })
}

impl Pattern {
    pub fn has_class(&self, class: &str) -> bool {
        self.classes.iter().any(|pattern| glob(pattern, class))
    }

    pub fn has_member(&self, name: &str, descriptor: &str) -> bool {
        self.members
            .iter()
            .any(|(pattern, start)| glob(pattern, name) && descriptor.starts_with(start))
    }

    pub fn matches(&self, class: &str, reference: &Reference) -> bool {
        self.has_member(&reference.name, &reference.descriptor) && self.has_class(class)
    }
}

/// Whether the text matches a pattern in which `*` stays within a package, and a final `**` does
/// not.
fn glob(pattern: &str, text: &str) -> bool {
    let Some((start, end)) = pattern.split_once('*') else { return pattern == text };
    let Some(rest) = text.strip_prefix(start) else { return false };
    end == "*" || rest.ends_with(end) && !rest.contains('/')
}

/// Calls `find` on each external class that may declare this member, and gives its first result.
/// Gives `None` for a member that is the robot's own.
pub fn find_in_owners<'a, T>(
    class_set: &'a ClassSet,
    opcode: u8,
    reference: &'a Reference,
    mut find: impl FnMut(&'a str) -> Option<T>,
) -> Option<T> {
    let Some(owner) = class_set.find(&reference.owner) else { return find(&reference.owner) };
    let own = match opcode {
        INVOKEVIRTUAL.. => class_set.is_own_call(opcode, reference),
        _ => class_set.field(reference).is_some(),
    };
    if own { None } else { class_set.external_ancestors(owner).find_map(|class| find(class)) }
}
