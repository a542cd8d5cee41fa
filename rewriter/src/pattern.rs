//! The first two columns of `rules.txt` and `costs.txt`, which say what a line applies to.

use super::class::op::INVOKEVIRTUAL;
use super::class::pool::Reference;
use super::program::Program;

/// A set of the JDK's members.
pub struct Pattern {
    pub classes: Vec<&'static str>,
    /// Names, each with the start of a descriptor.
    members: Vec<(&'static str, &'static str)>,
}

/// Each line of a table as its pattern and its other words.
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

fn glob(pattern: &str, text: &str) -> bool {
    let Some((start, end)) = pattern.split_once('*') else { return pattern == text };
    let Some(rest) = text.strip_prefix(start) else { return false };
    end == "*" || rest.ends_with(end) && !rest.contains('/')
}

/// The first finding among the classes outside the robot that may declare this member.
pub fn find_in_owners<'a, T>(
    program: &'a Program,
    opcode: u8,
    reference: &'a Reference,
    mut find: impl FnMut(&'a str) -> Option<T>,
) -> Option<T> {
    let Some(owner) = program.find(&reference.owner) else { return find(&reference.owner) };
    let own = match opcode {
        INVOKEVIRTUAL.. => program.is_own_call(opcode, reference),
        _ => program.field(reference).is_some(),
    };
    if own { None } else { program.foreign_ancestors(owner).find_map(|class| find(class)) }
}
