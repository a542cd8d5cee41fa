//! The Java release that a robot's calls need.

use tankard_robot_jar::{Catalog, CheckOptions, CheckReport, open};

use crate::fixtures::*;

const GET_FIRST: &str = "getFirst()Ljava/lang/Object;";

/// Checks a robot that was compiled for Java 8 and makes this call.
fn check(call: (&str, &str), others: &[Class]) -> CheckReport {
    let mut files = Class { calls: &[call], ..class("a/B", "robocode/Robot") }.packaged("1");
    files.extend(others.iter().map(|class| class.file()));
    let folder = Folder::of(&[]);
    let path = folder.jar("a.B_1.jar", &files);
    // The call may never run, so no battle refuses the robot for it.
    assert_eq!(open(&path).unwrap().robots()[0].java_needed, 8);
    Catalog::default().check(&path, CheckOptions::default())
}

#[test]
fn a_call_that_is_newer_than_the_class_version_is_named() {
    for (call, java, name) in [
        (("java/lang/Math", "clamp(DDD)D"), 21, "java.lang.Math.clamp"),
        (("java/util/ArrayList", GET_FIRST), 21, "java.util.ArrayList.getFirst"),
        (("java/util/Stack", GET_FIRST), 21, "java.util.Stack.getFirst"),
        (("java/nio/ByteBuffer", "flip()Ljava/nio/ByteBuffer;"), 9, "java.nio.ByteBuffer.flip"),
        (("java/lang/IO", "println"), 25, "java.lang.IO"),
    ] {
        let report = check(call, &[]);
        assert_eq!((report.ok, report.java_needed), (true, Some(java)));
        assert_says(&report.problems[0], &format!("a.B uses {name}, which needs Java {java}"));
        assert_says(&report.problems[0], "javac --release 8");
    }
}

#[test]
fn old_members_of_the_same_name_need_nothing() {
    for call in
        [("java/util/LinkedList", GET_FIRST), ("java/nio/ByteBuffer", "flip()Ljava/nio/Buffer;")]
    {
        let report = check(call, &[]);
        assert_eq!((report.java_needed, report.problems), (Some(8), vec![]));
    }
}

#[test]
fn members_are_followed_through_a_robots_own_classes() {
    let needed = |base| check(("a/L", GET_FIRST), &[class("a/L", "a/Base"), base]).java_needed;
    let list = class("a/Base", "java/util/ArrayList");
    assert_eq!(needed(list), Some(21));
    assert_eq!(needed(Class { method: GET_FIRST, ..list }), Some(8));
    assert_eq!(needed(Class { interfaces: &["java/util/Deque"], ..list }), Some(8));
    assert_eq!(needed(class("a/Base", "a/L")), Some(8));
}
