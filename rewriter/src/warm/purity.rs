//! Finds the pure initialisers, which may run at any moment with the same effect.
//!
//! A pure initialiser uses no statics but its own class's, and calls nothing that has an effect or
//! reads anything that changes.

use std::collections::HashSet;

use crate::class::op::*;
use crate::class::pool::Reference;
use crate::class::{CONSTRUCTOR, descriptor};
use crate::class_set::ClassSet;
use crate::rules;

/// The most instructions that are followed through an initialiser's calls. With more, it counts as
/// impure.
const MAX_STEPS: usize = 20_000;

/// Classes whose constants never change, and whose methods depend only on their operands.
const VALUES: [&str; 18] = [
    "java/lang/Math",
    "java/lang/StrictMath",
    "java/lang/String",
    "java/lang/StringBuffer",
    "java/lang/StringBuilder",
    "java/lang/Double",
    "java/lang/Float",
    "java/lang/Long",
    "java/lang/Integer",
    "java/lang/Short",
    "java/lang/Byte",
    "java/lang/Character",
    "java/lang/Boolean",
    "java/lang/Enum",
    "java/util/Arrays",
    "java/awt/Color",
    "robocode/Rules",
    "robocode/util/Utils",
];
/// The methods of [`VALUES`] that do depend on more: the locale, a property or a generator.
const IMPURE: [&str; 10] = [
    "format",
    "formatted",
    "toLowerCase",
    "toUpperCase",
    "getInteger",
    "getLong",
    "getBoolean",
    "getColor",
    "getRandom",
    "hashCode",
];
/// Classes of which an initialiser may make empty instances.
const CONTAINERS: [&str; 14] = [
    "java/lang/Object",
    "java/util/ArrayList",
    "java/util/LinkedList",
    "java/util/ArrayDeque",
    "java/util/Vector",
    "java/util/Stack",
    "java/util/PriorityQueue",
    "java/util/HashMap",
    "java/util/LinkedHashMap",
    "java/util/Hashtable",
    "java/util/TreeMap",
    "java/util/HashSet",
    "java/util/LinkedHashSet",
    "java/util/TreeSet",
];

/// For each class, whether it has no initialiser or a pure one that triggers only pure ones.
pub fn pure_initialisers(class_set: &ClassSet) -> Vec<bool> {
    let triggered: Vec<_> =
        (0..class_set.classes.len()).map(|c| triggered_by(class_set, c)).collect();
    let mut dependents = vec![Vec::new(); triggered.len()];
    for (class, triggered) in triggered.iter().enumerate() {
        for ancestor in triggered.iter().flatten().flat_map(|&c| class_set.with_superclasses(c)) {
            dependents[ancestor].push(class);
        }
    }
    let mut pure = vec![true; triggered.len()];
    let mut pending: Vec<_> = (0..triggered.len()).filter(|&c| triggered[c].is_none()).collect();
    while let Some(class) = pending.pop() {
        if std::mem::take(&mut pure[class]) {
            pending.extend(&dependents[class]);
        }
    }
    pure
}

/// The classes that the initialiser of `root` may initialise in turn, or `None` if it is impure
/// itself.
fn triggered_by(class_set: &ClassSet, root: usize) -> Option<HashSet<usize>> {
    let Some(initialiser) = class_set.classes[root].initialiser() else {
        return Some(HashSet::new());
    };
    let mut triggered = HashSet::from([root]);
    let mut seen = HashSet::new();
    let mut pending = vec![(root, initialiser)];
    let mut steps = 0;
    while let Some((c, m)) = pending.pop() {
        if !seen.insert((c, m)) {
            continue;
        }
        let class = &class_set.classes[c];
        for op in class.methods[m].body.iter().flat_map(|body| &body.ops) {
            steps += usize::from((c, m) != (root, initialiser));
            if steps + pending.len() > MAX_STEPS {
                return None;
            }
            match op {
                Op::Plain([INVOKEDYNAMIC, ..], _) => return None,
                Op::New(created, _) => {
                    triggered.extend(class_set.find(&class.pool.class(*created).ok()?))
                }
                Op::Member(GETSTATIC | PUTSTATIC, field) => match class_set.field(field) {
                    Some((owner, _)) if owner == root => {}
                    None if VALUES.contains(&&*field.owner) => {}
                    _ => return None,
                },
                Op::Member(opcode @ INVOKEVIRTUAL.., method) => {
                    if !class_set.is_own_call(*opcode, method)
                        && !is_pure(class_set, *opcode, method)
                    {
                        return None;
                    }
                    pending.extend(class_set.targets(*opcode, method));
                    if *opcode == INVOKESTATIC {
                        triggered.extend(class_set.method(method).map(|(owner, _)| owner));
                    }
                }
                _ => {}
            }
        }
    }
    Some(triggered)
}

/// Whether a call to the JDK or the API has no effect beyond its operands, and calls nothing back.
fn is_pure(class_set: &ClassSet, opcode: u8, method: &Reference) -> bool {
    let (owner, name) = (&*method.owner, &*method.name);
    let takes_values = descriptor::split(&method.descriptor).0.iter().all(|parameter| {
        let element = parameter.trim_start_matches('[');
        element.len() == 1 || element == "Ljava/lang/String;"
    });
    let is_known = match name {
        "clone" => owner.starts_with('['),
        "desiredAssertionStatus" => owner == "java/lang/Class",
        CONSTRUCTOR if CONTAINERS.contains(&owner) || owner.starts_with("java/awt/geom/") => true,
        _ => VALUES.contains(&owner) && !IMPURE.contains(&name),
    };
    is_known
        && takes_values
        && rules::find_rule(class_set, opcode, method).is_none_or(|it| it.rule.same_result)
}
