//! Decides which files a robot's class loader serves, and reads the classes among them.

use std::collections::{BTreeMap, BTreeSet};

use super::class::pool::{self, Constant};
use super::class::{Class, Name, Result};
use super::{JarFiles, serial};

/// Paths that belong to the JDK and the shim. As in classic, a jar's own `robocode` classes are ignored.
const RESERVED: [&str; 3] = ["java/", "robocode", "tankard/"];

/// Classes that cannot be made to repeat from outside, and the shim's that stand in for them.
const STAND_INS: [(&str, &str); 3] = [
    ("java/util/WeakHashMap", "tankard/hooks/PinningMap"),
    ("java/util/concurrent/ThreadLocalRandom", "tankard/hooks/LocalRandom"),
    ("java/security/SecureRandom", "tankard/hooks/SeededSecureRandom"),
];

/// The robot's files win over a library's, except that Kotlin's library wins, as in classic.
pub fn files<'a>(code: &'a JarFiles, libraries: &[&'a JarFiles]) -> BTreeMap<&'a str, &'a [u8]> {
    // Libraries are offered to every robot. One that uses none should not wait for them or be cold.
    let is_used = libraries.iter().any(|library| mentions(code, library));
    let libraries = if is_used { libraries } else { &[] };
    let shared = || libraries.iter().flat_map(|library| library.iter());
    let kotlin = shared().filter(|(path, _)| path.starts_with("kotlin/"));
    let files = shared().chain(code).chain(kotlin);
    files
        .filter(|(path, _)| {
            let is_reserved = RESERVED.iter().any(|start| path.starts_with(start));
            !(is_reserved && path.ends_with(".class") || path.starts_with(super::OWN_FOLDER))
        })
        .map(|(path, bytes)| (&path[..], &bytes[..]))
        .collect()
}

/// Whether any class has the name of one of the library's packages in it, written either way.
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

pub fn read(name: &str, bytes: &[u8]) -> Result<Class> {
    let class = Class::read(bytes, |text| text.into())?;
    if &*class.name != name {
        return Err("its name does not match its path");
    }
    if names_ours(&class) {
        return Err("it refers to tankard's own classes, which robots may not use");
    }
    let names_stand_in = |constant: &Constant| match constant {
        Constant::Text(text) => STAND_INS.iter().any(|(real, _)| text.contains(real)),
        _ => false,
    };
    if !class.pool.constants.iter().any(names_stand_in) {
        return Ok(class);
    }
    let mut renamed = Class::read(bytes, stand_in)?;
    serial::keep_uid(&class, &mut renamed)?;
    Ok(renamed)
}

/// Whether bytecode gets another class in this one's place, so that no rule applies to it.
pub fn has_stand_in(class: &str) -> bool {
    STAND_INS.iter().any(|(real, _)| class == *real)
}

fn stand_in(text: &str) -> Name {
    let mut text = text.to_owned();
    for (real, ours) in STAND_INS {
        text = if text == real {
            ours.into()
        } else {
            text.replace(&format!("L{real};"), &format!("L{ours};"))
        };
    }
    text.into()
}

fn names_ours(class: &Class) -> bool {
    let is_ours = |name: &str| {
        let element = name.trim_start_matches('[');
        let element = element.strip_prefix('L').unwrap_or(element);
        ["tankard/", "tankard."].iter().any(|start| element.starts_with(start))
    };
    let classes = class.pool.constants.iter().filter_map(|constant| match constant {
        Constant::One(pool::CLASS, name) => class.pool.text(*name).ok(),
        _ => None,
    });
    let declared = class.fields.iter().chain(&class.methods).map(|member| &member.name);
    let mut members = declared.chain(class.pool.references().map(|reference| &reference.name));
    classes.into_iter().any(|name| is_ours(&name))
        || members.any(|name| name.starts_with("tankard$"))
}
