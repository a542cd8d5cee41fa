//! Finds the Java release that a robot's calls need, which its class version may not tell.

use std::collections::BTreeSet;

use super::classes::OLDEST_JAVA;
use crate::Problem;
use crate::class_path::ClassPath;
use crate::class_summary::ClassSummary;
use crate::jdk::{self, AddedMember};
use crate::paths::dotted;

/// The most ancestors that are searched, in case a hierarchy is circular or absurdly large.
const MAX_ANCESTORS: usize = 100;

/// A robot's use of a class or member that the JDK gained after Java 8.
pub(super) struct NewerApiUse<'a> {
    /// The Java release that added what is used.
    pub release: u16,
    /// The robot's class that uses it.
    caller: &'a str,
    /// The class of the JDK that is used, or whose member is used.
    class: &'a str,
    member: Option<&'a str>,
}

impl NewerApiUse<'_> {
    /// The warning for a use that needs a newer release than the robot was compiled for.
    pub fn warning(&self, compiled_for: u16) -> Problem {
        let (caller, class) = (dotted(self.caller), dotted(self.class));
        let used = match self.member {
            Some("<init>") => format!("a constructor of {class}"),
            Some(member) => format!("{class}.{member}"),
            None => class,
        };
        let target = compiled_for.clamp(jdk::BASELINE, OLDEST_JAVA);
        Problem::warning(
            format!(
                "code in {caller:.200} uses {used}, which needs Java {} or newer",
                self.release
            ),
            format!("compile with `javac --release {target}`, which allows only that Java's API"),
        )
    }
}

/// The use in these classes that needs the newest Java.
pub(super) fn newest<'a>(
    class_path: &'a ClassPath,
    reached: &BTreeSet<&'a str>,
) -> Option<NewerApiUse<'a>> {
    let classes = reached.iter().filter_map(|name| class_path.class(name));
    classes.flat_map(|class| uses_in(class_path, class)).max_by_key(|call| call.release)
}

fn uses_in<'a>(
    class_path: &'a ClassPath,
    user: &'a ClassSummary,
) -> impl Iterator<Item = NewerApiUse<'a>> {
    let caller = &*user.name;
    let classes = user.references.iter().filter_map(move |class| {
        Some(NewerApiUse { release: jdk::release_of_class(class)?, caller, class, member: None })
    });
    let members = user.jdk_members_used.iter().filter_map(move |(owner, member)| {
        let (release, class) = providing_jdk_class(class_path, owner, member)?;
        Some(NewerApiUse { release, caller, class, member: Some(member.name) })
    });
    classes.chain(members)
}

/// The earliest release in which `owner` has this member, and the JDK's class that provides it.
/// `None` if Java 8 has it, or one of the robot's own classes declares it.
fn providing_jdk_class<'a>(
    class_path: &'a ClassPath,
    owner: &'a str,
    member: &'static AddedMember,
) -> Option<(u16, &'a str)> {
    let (mut ancestors, mut providers) = (vec![owner], Vec::new());
    for at in 0..MAX_ANCESTORS {
        let Some(&name) = ancestors.get(at) else { break };
        match class_path.class(name) {
            Some(own) if own.jdk_members_declared.contains(member) => return None,
            Some(own) => ancestors.extend(own.parents.iter().take(MAX_ANCESTORS).map(|it| &**it)),
            None => providers.extend(member.release_in(name).map(|release| (release, name))),
        }
    }
    providers.into_iter().min().filter(|&(release, _)| release > jdk::BASELINE)
}
