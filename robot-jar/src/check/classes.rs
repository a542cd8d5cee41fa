//! Checks the classes that robots load.

use std::collections::{BTreeMap, BTreeSet};

use super::calls;
use crate::class_path::{ClassPath, is_supplied};
use crate::discover::why_uninstantiable;
use crate::paths::dotted;
use crate::{Problem, Severity};
use tankard_rewriter::Concern;

/// Every installation has at least this release.
pub(super) const OLDEST_JAVA: u16 = 17;

/// Takes the robots' own classes, and gives the Java release that they need.
pub(super) fn check(
    class_path: &ClassPath,
    roots: &BTreeSet<String>,
    problems: &mut Vec<Problem>,
) -> Option<u16> {
    let is_in_place = |root: &&str| class_path.class(root).is_some_and(|it| *it.name == **root);
    let roots = || roots.iter().map(String::as_str).filter(is_in_place);
    let reached = class_path.reach(roots());
    problems.extend(class_path.damaged.iter().map(|(name, problem)| {
        let is_used = reached.contains(name.as_str());
        problem.clone().with_severity(if is_used { Severity::Error } else { Severity::Warning })
    }));
    problems.extend(roots().filter_map(|root| why_uninstantiable(class_path.class(root)?)));
    problems.extend(missing(class_path, &reached));
    problems.extend(bundled_api(class_path));
    problems.extend(concerns(class_path, &reached));
    let java = roots().next().map(|_| class_path.java_needed(&reached))?;
    if java > OLDEST_JAVA {
        problems.push(Problem::warning(
            format!("it needs Java {java} or newer"),
            format!(
                "compile with `javac --release {OLDEST_JAVA}` for it to run wherever tankard does"
            ),
        ));
    }
    let call = calls::newest(class_path, &reached).filter(|call| call.release > java);
    problems.extend(call.as_ref().map(|call| call.warning(java)));
    Some(call.map_or(java, |call| call.release))
}

/// `a.B`, or `a.B and 2 more`.
fn some_of(names: &[&str]) -> Option<String> {
    let first = dotted(names.first()?);
    Some(match names.len() - 1 {
        0 => format!("{first:.200}"),
        others => format!("{first:.200} and {others} more"),
    })
}

fn missing(class_path: &ClassPath, reached: &BTreeSet<&str>) -> Vec<Problem> {
    let is_absent = |name: &&str| {
        !is_supplied(name)
            && !class_path.damaged.contains_key(*name)
            && class_path.held(name).is_none_or(|class| &*class.name != *name)
    };
    // A library may name classes that it can do without.
    let own = reached.iter().filter_map(|&name| class_path.classes.get(name));
    let named: BTreeSet<&str> = own.flat_map(|class| &class.references).map(|it| &**it).collect();
    let absent = named.into_iter().filter(|name| reached.contains(name)).filter(is_absent);
    let (kotlin, others): (Vec<&str>, Vec<&str>) = absent.partition(|it| it.starts_with("kotlin/"));
    let kotlin = some_of(&kotlin).map(|names| {
        Problem::warning(
            format!("it needs Kotlin's standard library, for {names}"),
            "add kotlin-stdlib.jar to the library jars, or package its classes with the robot",
        )
    });
    let others = some_of(&others).map(|names| {
        // Classic loads every class that a robot names, used or not, before it lets the robot in.
        Problem::error(
            format!("it names classes that it does not hold: {names}"),
            "package them with the robot, or add their jar to the library jars",
        )
    });
    kotlin.into_iter().chain(others).collect()
}

fn bundled_api(class_path: &ClassPath) -> Option<Problem> {
    let names = class_path.classes.keys().map(String::as_str);
    let names = some_of(&names.filter(|name| name.starts_with("robocode/")).collect::<Vec<_>>())?;
    Some(Problem::warning(
        format!(
            "it bundles robocode.* classes, which are never loaded but add to its codesize: {names}"
        ),
        "leave them out",
    ))
}

fn concerns(class_path: &ClassPath, reached: &BTreeSet<&str>) -> Vec<Problem> {
    let mut found = BTreeMap::<Concern, (&str, Vec<&str>)>::new();
    for &name in reached {
        for (&concern, member) in class_path.class(name).iter().flat_map(|class| &class.concerns) {
            found.entry(concern).or_insert((member, Vec::new())).1.push(name);
        }
    }
    let problems = found.into_iter().filter_map(|(concern, (member, users))| {
        let remove = "remove the call, or make sure that it never runs";
        let (what, remedy) = match concern {
            Concern::Network => ("uses the network, which the sandbox denies", remove),
            Concern::Processes => ("starts a process, which the sandbox denies", remove),
            Concern::NativeCode => ("loads native code, which the sandbox denies", remove),
            Concern::Exit => {
                ("exits the JVM, which a robot may not do", "return from run() instead")
            }
            Concern::Engine => {
                ("uses Swing or classic's engine, which are closed to robots", remove)
            }
            Concern::FileWriting => (
                "opens files to write by itself, which the sandbox denies outside its data folder",
                "write to getDataFile() through RobocodeFileOutputStream",
            ),
            Concern::Threads => (
                "starts threads, so its battles may not repeat",
                "do the work on the robot's own thread",
            ),
            Concern::Denied => (
                "uses a part of Java that is denied to robots",
                "make sure that it never runs, or play with the sandbox turned off",
            ),
            Concern::Unrepeatable => {
                ("uses what differs from run to run, so its battles may not repeat", remove)
            }
        };
        Some(Problem::warning(
            format!("code in {} {what} ({member:.200})", some_of(&users)?),
            remedy,
        ))
    });
    problems.collect()
}
