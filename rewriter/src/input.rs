//! Selects the files that a robot's class loader serves, and reads the classes among them.

use std::collections::{BTreeMap, BTreeSet};

use super::class::pool::{self, Constant};
use super::class::{Class, Name, Result};
use super::{JarFiles, serial_uid};

/// The starts of paths that belong to the JDK and the shim. As in classic, a jar's own `robocode`
/// classes are ignored.
const RESERVED: [&str; 3] = ["java/", "robocode", "tankard/"];

/// Classes of the JDK that hooks cannot make repeatable, each with the shim's class that replaces
/// it.
const SUBSTITUTES: [(&str, &str); 3] = [
    ("java/util/WeakHashMap", "tankard/hooks/PinningMap"),
    ("java/util/concurrent/ThreadLocalRandom", "tankard/hooks/LocalRandom"),
    ("java/security/SecureRandom", "tankard/hooks/SeededSecureRandom"),
];

/// Merges the robot's files with its libraries', leaving out reserved paths. Where both have a path
/// the robot's file wins, except in Kotlin's library, as in classic.
pub fn select_files<'a>(
    code: &'a JarFiles,
    libraries: &[&'a JarFiles],
) -> BTreeMap<&'a str, &'a [u8]> {
    // Libraries are offered to every robot. One that uses none should not wait for them to be
    // rewritten, or become cold because of them.
    let is_used = libraries.iter().any(|library| mentions(code, library));
    let libraries = if is_used { libraries } else { &[] };
    let shared = || libraries.iter().flat_map(|library| library.iter());
    let kotlin = shared().filter(|(path, _)| path.starts_with("kotlin/"));
    let files = shared().chain(code).chain(kotlin);
    files
        .filter(|(path, _)| {
            let is_reserved = RESERVED.iter().any(|start| path.starts_with(start));
            !(is_reserved && path.ends_with(".class") || path.starts_with(super::NOTES_FOLDER))
        })
        .map(|(path, bytes)| (&path[..], &bytes[..]))
        .collect()
}

/// Whether any class of `code` contains the name of one of the library's packages, with dots or
/// with slashes.
fn mentions(code: &JarFiles, library: &JarFiles) -> bool {
    let paths = library.keys().filter(|path| !path.starts_with("META-INF/"));
    let packages: BTreeSet<_> =
        paths.map(|path| &path[..path.rfind('/').map_or(0, |at| at + 1)]).collect();
    let mut packages = Vec::from_iter(packages);
    packages.dedup_by(|inner, outer| inner.starts_with(*outer));
    code.iter().filter(|(path, _)| path.ends_with(".class")).any(|(_, bytes)| {
        let text = String::from_utf8_lossy(bytes).replace('.', "/");
        packages.iter().any(|package| text.contains(package))
    })
}

/// Reads the class whose path is `name`, and points it at the substitutes of any classes it uses.
/// Fails if it is damaged, is at the wrong path or refers to the shim's internals.
pub fn read_class(name: &str, bytes: &[u8]) -> Result<Class> {
    let class = Class::read(bytes, |text| text.into())?;
    if &*class.name != name {
        return Err("its name does not match its path");
    }
    if refers_to_shim(&class) {
        return Err("it refers to tankard's own classes, which robots may not use");
    }
    let names_substituted = |constant: &Constant| match constant {
        Constant::Text(text) => SUBSTITUTES.iter().any(|(real, _)| text.contains(real)),
        _ => false,
    };
    if !class.pool.constants.iter().any(names_substituted) {
        return Ok(class);
    }
    let mut renamed = Class::read(bytes, with_substitutes)?;
    serial_uid::keep_uid(&class, &mut renamed)?;
    Ok(renamed)
}

/// Whether bytecode gets a substitute for this class, so that no rule applies to its uses there.
pub fn has_substitute(class: &str) -> bool {
    SUBSTITUTES.iter().any(|(real, _)| class == *real)
}

/// A class name or a descriptor, with each class that has a substitute replaced.
fn with_substitutes(text: &str) -> Name {
    let mut text = text.to_owned();
    for (real, substitute) in SUBSTITUTES {
        text = if text == real {
            substitute.into()
        } else {
            text.replace(&format!("L{real};"), &format!("L{substitute};"))
        };
    }
    text.into()
}

/// Whether the class names one of the shim's own classes, or a member that the rewriter adds.
fn refers_to_shim(class: &Class) -> bool {
    let is_in_shim = |name: &str| {
        let element = name.trim_start_matches('[');
        let element = element.strip_prefix('L').unwrap_or(element);
        ["tankard/", "tankard."].iter().any(|start| element.starts_with(start))
    };
    let classes = class.pool.constants.iter().filter_map(|constant| match constant {
        Constant::OneIndex(pool::CLASS, name) => class.pool.text(*name).ok(),
        _ => None,
    });
    let declared = class.fields.iter().chain(&class.methods).map(|member| &member.name);
    let mut members = declared.chain(class.pool.references().map(|reference| &reference.name));
    classes.into_iter().any(|name| is_in_shim(&name))
        || members.any(|name| name.starts_with("tankard$"))
}
