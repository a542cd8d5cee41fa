//! The Java release that added each of the JDK's newer classes and members.

use std::collections::HashMap;
use std::sync::LazyLock;

/// The oldest release that the table tells from later ones.
pub(crate) const BASELINE: u16 = 8;
/// A bound on the length of a name in the table, with its descriptor. Longer names need not be
/// hashed.
const MAX_NAME_BYTES: usize = 512;

static TABLE: LazyLock<Table> = LazyLock::new(|| Table::parse(include_str!("additions.txt")));

/// The contents of `additions.txt`.
#[derive(Default)]
struct Table {
    /// The release that added each class.
    classes: HashMap<&'static str, u16>,
    members: Vec<AddedMember>,
    /// The index of each member in `members`, by name and descriptor.
    indexes: HashMap<(&'static str, &'static str), usize>,
}

/// A method or field that some class of the JDK gained after Java 8.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct AddedMember {
    pub name: &'static str,
    descriptor: &'static str,
    /// Each release, with the classes that gained the member then, separated by spaces.
    releases: Vec<(u16, &'static str)>,
}

impl AddedMember {
    /// The member with this name and descriptor, if any class of the JDK gained one.
    pub fn find(name: &str, descriptor: &str) -> Option<&'static AddedMember> {
        if name.len() + descriptor.len() > MAX_NAME_BYTES {
            return None;
        }
        TABLE.indexes.get(&(name, descriptor)).map(|&at| &TABLE.members[at])
    }

    /// The release in which this class of the JDK gained the member, if the table says.
    pub fn release_in(&self, class: &str) -> Option<u16> {
        let has_class = |classes: &str| classes.split(' ').any(|it| it == class);
        self.releases.iter().find(|(_, classes)| has_class(classes)).map(|&(release, _)| release)
    }
}

/// The release that added this class, if it came after Java 8.
pub(crate) fn release_of_class(name: &str) -> Option<u16> {
    (name.len() <= MAX_NAME_BYTES).then(|| TABLE.classes.get(name).copied())?
}

impl Table {
    fn parse(text: &'static str) -> Table {
        let mut table = Table::default();
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            table.add(line).expect("the script writes well-formed lines");
        }
        table
    }

    fn add(&mut self, line: &'static str) -> Option<()> {
        let mut fields = line.splitn(3, ' ');
        let (release, what, classes) =
            (fields.next()?.parse().ok()?, fields.next()?, fields.next()?);
        let Some((name, descriptor)) = what.split_once(':') else {
            self.classes.insert(classes, release);
            return Some(());
        };
        let at = *self.indexes.entry((name, descriptor)).or_insert_with(|| {
            self.members.push(AddedMember { name, descriptor, releases: Vec::new() });
            self.members.len() - 1
        });
        self.members[at].releases.push((release, classes));
        Some(())
    }
}
