use tankard_robot_jar::{Catalog, CheckOptions, CheckReport, Severity, WeightClass};

use crate::fixtures::*;

fn check_as(name: &str, files: &[File], options: CheckOptions) -> CheckReport {
    Catalog::default().check(&Folder::of(&[]).jar(name, files), options)
}

fn check(files: &[File]) -> CheckReport {
    check_as("a.B_1.0.jar", files, CheckOptions::default())
}

fn plain() -> Class<'static> {
    class("a/B", "robocode/Robot")
}

#[track_caller]
fn assert_finds(report: &CheckReport, errors: &[&str], warnings: &[&str]) {
    let errors_first = errors.iter().map(|it| (Severity::Error, it));
    let expected: Vec<_> =
        errors_first.chain(warnings.iter().map(|it| (Severity::Warning, it))).collect();
    assert_eq!(report.problems.len(), expected.len(), "{:#?}", report.problems);
    for (severity, text) in expected {
        let found = report.problems.iter().find(|problem| problem.message.contains(text));
        assert_eq!(found.map(|it| it.severity), Some(severity), "{text}: {:#?}", report.problems);
    }
    assert_eq!(report.ok, errors.is_empty());
}

#[test]
fn weight_classes_end_just_under_their_round_numbers() {
    use WeightClass::*;
    let cases = [
        (100, Nano, Some(149)),
        (249, Nano, Some(0)),
        (250, Micro, Some(499)),
        (750, Mini, Some(749)),
        (1499, Mini, Some(0)),
        (1500, Mega, None),
    ];
    for (codesize, weight_class, bytes_left) in cases {
        let report = check(&Class { codesize, ..plain() }.packaged("1.0"));
        assert_finds(&report, &[], &[]);
        assert_eq!(report.codesize, Some(codesize.into()));
        assert_eq!((report.weight_class, report.bytes_left), (Some(weight_class), bytes_left));
    }
}

#[test]
fn codesize_covers_unused_classes_and_nested_jars_but_not_zips() {
    let extra = |name| jar(&[Class { codesize: 150, ..class(name, "java/lang/Object") }.file()]);
    let nested = vec![file("a/B.data/x.jar", extra("x/X")), file("y.zip", extra("y/Y"))];
    let options =
        CheckOptions { max_class: Some(WeightClass::Nano), breakdown: true, libraries: None };
    let report = check_as("a.B_1.0.jar", &[robot("a/B", "1.0"), nested].concat(), options);
    assert_finds(&report, &["codesize of 250 is 1 over"], &[]);
    let classes = report.breakdown.unwrap();
    assert_eq!(
        classes.iter().map(|it| (&*it.class, it.codesize)).collect::<Vec<_>>(),
        [("x.X", 150), ("a.B", 100)]
    );
    let methods = classes[1].methods.iter().map(|it| (&*it.method, it.codesize));
    assert_eq!(methods.collect::<Vec<_>>(), [("run", 95), ("<init>", 5)]);
}

#[test]
fn each_reason_that_a_robot_cannot_run_is_an_error() {
    let cases = [
        (Class { flags: 0x20, ..plain() }, "is not public"),
        (Class { flags: 0x421, ..plain() }, "is abstract"),
        (Class { constructor: "(I)V", ..plain() }, "no public constructor"),
        (Class { parent: "java/lang/Object", ..plain() }, "is not a robot"),
        (Class { parent: "a/B", ..plain() }, "is not a robot"),
        (Class { calls: &[("a/Gone", "go")], ..plain() }, "does not hold: a.Gone"),
        (Class { name: "Robocode/B", ..plain() }, "reserved"),
        (Class { name: "a/B12345678901234567890123456789012", ..plain() }, "too long a name"),
        (
            Class {
                parent: "robocode/AdvancedRobot",
                interfaces: &["robocode/robotinterfaces/IJuniorRobot"],
                ..plain()
            },
            "both a junior and an advanced",
        ),
    ];
    for (class, error) in cases {
        assert_finds(&check(&class.packaged("1.0")), &[error], &[]);
    }
    assert_finds(&check(&robot("a/B", "1.0")[..1]), &["has no a/B.properties"], &[]);
    assert_finds(&check(&robot("a/B", "1.0")[1..]), &["there is no a/B.class"], &[]);
    assert_finds(&check(&[file("a/B.java", "")]), &["sources but no classes"], &[]);
    assert_finds(&check(&[]), &["no robot or team"], &[]);
}

#[test]
fn a_jar_that_was_packed_from_the_wrong_folder_says_where_the_class_belongs() {
    let files = robot("a/B", "1.0").into_iter().map(|(path, bytes)| (format!("bin/{path}"), bytes));
    let report = check(&files.collect::<Vec<_>>());
    assert_finds(&report, &["bin/a/B.class holds the class a.B"], &[]);
    assert_says(&report.problems[0].remedy, "must be at a/B.class");
}

#[test]
fn every_problem_is_listed_at_once() {
    let files = [
        Class {
            java: 21,
            flags: 0x20,
            calls: &[("a/Used", "go"), ("kotlin/Unit", "go")],
            ..plain()
        }
        .file(),
        file(
            "a/B.properties",
            "robot.classname=a.C\nrobot.version=1.1\nrobot.codesize=99\nx=\\users",
        ),
        file("a/Used.class", "oops"),
        file("a/Unused.class", &plain().file().1[..40]),
        class("robocode/Robot", "java/lang/Object").file(),
    ];
    let warnings = [
        "a/Unused.class is a damaged class",
        "robot.classname as a.C",
        "no robot.author.name",
        "line 4 of a/B.properties",
        "states a codesize of 99, but it is 200",
        "does not accept the file name",
        "bundles robocode.* classes",
        "Kotlin's standard library",
        "needs Java 21",
    ];
    assert_finds(&check(&files), &["a/Used.class is a damaged class", "is not public"], &warnings);
}

#[test]
fn names_that_the_rumble_refuses_are_warnings() {
    assert_finds(&check(&robot("a/B", "1.0 beta")), &[], &["does not accept the name"]);
    assert_finds(
        &check_as("B_1.jar", &robot("B", "1"), CheckOptions::default()),
        &[],
        &["in no package"],
    );
}

#[test]
fn denied_and_unrepeatable_apis_are_noted() {
    for (call, note) in [
        (("java/net/Socket", "<init>"), "the network"),
        (("java/lang/Runtime", "exec"), "starts a process"),
        (("java/lang/System", "loadLibrary"), "native code"),
        (("java/lang/System", "exit"), "exits the JVM"),
        (("java/io/FileWriter", "<init>"), "outside its data folder"),
        (("java/lang/Thread", "<init>"), "may not repeat"),
        (("javax/swing/JFrame", "<init>"), "closed to robots"),
        (("java/beans/Statement", "execute"), "denied to robots (java.beans.Statement.execute)"),
        (("java/io/File", "getFreeSpace"), "differs from run to run"),
        (("java/util/concurrent/CompletableFuture", "thenRunAsync"), "starts threads"),
    ] {
        assert_finds(&check(&Class { calls: &[call], ..plain() }.packaged("1.0")), &[], &[note]);
    }
    let calls = &[
        ("java/lang/System", "nanoTime"),
        ("java/lang/Math", "random"),
        ("java/lang/Thread", "yield"),
        ("java/util/concurrent/CompletableFuture", "thenApply"),
        ("java/security/SecureRandom", "<init>"),
        ("java/beans/PropertyChangeSupport", "<init>"),
    ];
    assert_finds(&check(&Class { calls, ..plain() }.packaged("1.0")), &[], &[]);
}

#[test]
fn a_missing_member_is_an_error_only_in_the_jars_own_team() {
    let files = [robot("a/B", "1.0"), team("a/T", "a.B,a.X 1,a.X 1,a.Y")].concat();
    let missing = ["member 'a.X 1'", "member 'a.Y'"];
    assert_finds(&check(&files), &[], &missing);
    assert_finds(&check_as("a.T_2.0.jar", &files, CheckOptions::default()), &missing, &[]);
}

#[test]
fn a_class_folder_needs_no_properties() {
    let folder = Folder::of(&[plain().file()]);
    assert_finds(&Catalog::default().check(folder.path(), CheckOptions::default()), &[], &[]);
}

#[test]
fn a_class_that_no_battle_can_instantiate_is_no_entrant_unless_it_has_properties() {
    let helper = Class { flags: 0x20, ..class("a/Helper", "robocode/AdvancedRobot") };
    let used =
        Folder::of(&[Class { calls: &[("a/Helper", "go")], ..plain() }.file(), helper.file()]);
    let report = Catalog::default().check(used.path(), CheckOptions::default());
    assert_finds(&report, &[], &[]);
    assert_eq!(report.robots, ["a.B*"]);

    let unused = Folder::of(&[plain().file(), helper.file()]);
    let catalog = Catalog::scan(&[unused.path()]).unwrap();
    assert_finds(&catalog.check(unused.path(), CheckOptions::default()), &[], &["is not public"]);
    assert_says(catalog.resolve("a.Helper").unwrap_err(), "is not public");
}
