//! Checks the classes that robots load.

use std::collections::{BTreeMap, BTreeSet};

use super::calls;
use crate::class_path::{ClassPath, is_jdk_or_classic};
use crate::class_summary::MAX_MEMBERS_NAMED;
use crate::discover::why_uninstantiable;
use crate::paths::dotted;
use crate::{Problem, Severity};
use tankard_rewriter::Concern;

/// The oldest Java release that tankard runs on.
pub(super) const OLDEST_JAVA: u16 = 17;

/// Checks the robots' classes and all that they reach. Gives the Java release that they need, or
/// `None` if there is no robot here.
pub(super) fn check(
    class_path: &ClassPath,
    robot_classes: &BTreeSet<String>,
    problems: &mut Vec<Problem>,
) -> Option<u16> {
    let is_in_place = |name: &&str| class_path.class(name).is_some_and(|it| *it.name == **name);
    let robot_classes = || robot_classes.iter().map(String::as_str).filter(is_in_place);
    let reached = class_path.reachable_from(robot_classes());
    problems.extend(class_path.damaged.iter().map(|(name, problem)| {
        let is_used = reached.contains(name.as_str());
        problem.clone().with_severity(if is_used { Severity::Error } else { Severity::Warning })
    }));
    problems.extend(robot_classes().filter_map(|name| why_uninstantiable(class_path.class(name)?)));
    problems.extend(missing(class_path, &reached));
    problems.extend(bundled_api(class_path));
    problems.extend(concerns(class_path, &reached));
    let release = robot_classes().next().map(|_| class_path.java_needed(&reached))?;
    if release > OLDEST_JAVA {
        problems.push(Problem::warning(
            format!("it needs Java {release} or newer"),
            format!(
                "compile with `javac --release {OLDEST_JAVA}` for it to run wherever tankard does"
            ),
        ));
    }
    let call = calls::newest(class_path, &reached).filter(|call| call.release > release);
    problems.extend(call.as_ref().map(|call| call.warning(release)));
    Some(call.map_or(release, |call| call.release))
}

/// A list of classes as `a.B`, or as `a.B and 2 more`. `None` if it is empty.
fn first_and_count(names: &[&str]) -> Option<String> {
    let first = dotted(names.first()?);
    Some(match names.len() - 1 {
        0 => format!("{first:.200}"),
        others => format!("{first:.200} and {others} more"),
    })
}

/// The problems with classes that the robots name, but that nothing provides.
fn missing(class_path: &ClassPath, reached: &BTreeSet<&str>) -> Vec<Problem> {
    let is_absent = |name: &&str| {
        !is_jdk_or_classic(name)
            && !class_path.damaged.contains_key(*name)
            && class_path.class_at(name).is_none_or(|class| &*class.name != *name)
    };
    // A library may name classes that it can do without.
    let own = reached.iter().filter_map(|&name| class_path.classes.get(name));
    let named: BTreeSet<&str> = own.flat_map(|class| &class.references).map(|it| &**it).collect();
    let absent = named.into_iter().filter(|name| reached.contains(name)).filter(is_absent);
    let (kotlin, others): (Vec<&str>, Vec<&str>) = absent.partition(|it| it.starts_with("kotlin/"));
    let kotlin = first_and_count(&kotlin).map(|names| {
        Problem::warning(
            format!("it needs Kotlin's standard library, for {names}"),
            "add kotlin-stdlib.jar to the library jars, or package its classes with the robot",
        )
    });
    let others = first_and_count(&others).map(|names| {
        // Classic loads every class that a robot names, used or not, before it lets the robot in.
        Problem::error(
            format!("it names classes that it does not hold: {names}"),
            "package them with the robot, or add their jar to the library jars",
        )
    });
    kotlin.into_iter().chain(others).collect()
}

/// The warning for a jar that has its own copies of classic's classes.
fn bundled_api(class_path: &ClassPath) -> Option<Problem> {
    let names = class_path.classes.keys().map(String::as_str);
    let names =
        first_and_count(&names.filter(|name| name.starts_with("robocode/")).collect::<Vec<_>>())?;
    Some(Problem::warning(
        format!(
            "it bundles robocode.* classes, which are never loaded but add to its codesize: {names}"
        ),
        "leave them out",
    ))
}

/// One warning for each kind of denied or unrepeatable call in the reached classes.
fn concerns(class_path: &ClassPath, reached: &BTreeSet<&str>) -> Vec<Problem> {
    let mut found = BTreeMap::<Concern, (BTreeSet<&str>, Vec<&str>)>::new();
    for &name in reached {
        for (&concern, used) in class_path.class(name).iter().flat_map(|class| &class.concerns) {
            let (members, users) = found.entry(concern).or_default();
            members.extend(used.iter().map(String::as_str));
            users.push(name);
        }
    }
    let problems = found.into_iter().filter_map(|(concern, (members, users))| {
        let members = Vec::from_iter(members.into_iter().take(MAX_MEMBERS_NAMED)).join(", ");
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
            format!("code in {} {what} ({members})", first_and_count(&users)?),
            remedy,
        ))
    });
    problems.collect()
}
