use tankard_robot_jar::{Error, JavaEntrant, JavaRobot, RobotKind, from_files, open, open_library};

use crate::fixtures::*;

fn open_jar(name: &str, files: &[File]) -> Result<JavaEntrant, Error> {
    open(Folder::of(&[]).jar(name, files))
}

fn only_robot(files: &[File]) -> JavaRobot {
    open_jar("any.jar", files).unwrap().robots()[0].clone()
}

fn member_names(team: &JavaEntrant) -> Vec<&str> {
    team.robots().iter().map(|member| &*member.name).collect()
}

#[test]
fn the_kind_comes_from_superclasses_and_interfaces() {
    let cases: [(&str, &[&str], RobotKind); 7] = [
        ("robocode/JuniorRobot", &[], RobotKind::Junior),
        ("robocode/Robot", &[], RobotKind::Standard),
        ("robocode/_AdvancedRadiansRobot", &[], RobotKind::Standard),
        ("robocode/AdvancedRobot", &[], RobotKind::Advanced),
        ("robocode/RateControlRobot", &[], RobotKind::Team),
        ("java/lang/Object", &["robocode/robotinterfaces/IPaintRobot"], RobotKind::Standard),
        ("java/lang/Object", &["robocode/robotinterfaces/ITeamRobot"], RobotKind::Team),
    ];
    for (parent, interfaces, kind) in cases {
        let base = Class { interfaces, flags: 0x421, ..class("a/Base", parent) };
        let robot =
            only_robot(&[class("a/B", "a/Base").packaged("1.0"), vec![base.file()]].concat());
        assert_eq!(
            (&*robot.name, robot.kind, robot.droid, robot.sentry),
            ("a.B 1.0", kind, false, false)
        );
    }
    let interfaces = &["robocode/Droid", "robocode/BorderSentry"];
    let robot = only_robot(&Class { interfaces, ..class("a/B", "robocode/Robot") }.packaged("1"));
    assert!(robot.droid && robot.sentry);
}

#[test]
fn only_the_classes_that_it_names_decide_the_java_it_needs() {
    let main = Class { calls: &[("a/Used", "getDataFile")], ..class("a/B", "robocode/Robot") };
    let others = [("a/Used", 11), ("a/Unused", 21)];
    let others =
        others.map(|(name, java)| Class { java, ..class(name, "java/lang/Object") }.file());
    let robot = only_robot(&[main.packaged("1"), others.to_vec()].concat());
    assert_eq!((robot.java_needed, robot.uses_data_files), (11, true));
}

#[test]
fn old_packages_do_not_create_data_files() {
    for (version, creates) in [("1.7.4.4", false), ("1.8.2.0", true), ("1.4.9b", true)] {
        let properties = file("a/B.properties", format!("robocode.version={version}"));
        let robot = only_robot(&[class("a/B", "robocode/Robot").file(), properties]);
        assert_eq!(
            (robot.creates_data_files, robot.uses_data_files),
            (creates, false),
            "{version}"
        );
    }
}

#[test]
fn properties_read_alike_however_they_were_saved() {
    let saved: [&[u8]; 7] = [
        b"robot.version=\\u00e91\n",
        b"robot.version=\xe91",
        "robot.version=é1\r\n".as_bytes(),
        "\u{feff}robot.version=é1\n".as_bytes(),
        "  robot.version = é1 \t\n\n".as_bytes(),
        "# C:\\users\\me\rrobot.version:é\\\r   1".as_bytes(),
        b"robot.description=C:\\users\nrobot.version=\\u00e91",
    ];
    for bytes in saved {
        let robot =
            only_robot(&[class("a/B", "robocode/Robot").file(), file("a/B.properties", bytes)]);
        assert_eq!(robot.name, "a.B é1", "{}", bytes.escape_ascii());
    }
    assert_eq!(only_robot(&robot("a/B", "\\uD83E\\uDD16")).name, "a.B 🤖");
}

#[test]
fn what_is_in_a_data_folder_is_no_robot() {
    let data = [
        file("a/B.data/old.zip", jar(&robot("a/C", "1"))),
        file("a/B.data/x.properties", "robot.version=1"),
    ];
    let robot = only_robot(&[robot("a/B", "1"), data.to_vec()].concat());
    assert_eq!(
        robot.data_files().map(|(path, _)| path).collect::<Vec<_>>(),
        ["old.zip", "x.properties"]
    );
}

#[test]
fn a_jar_with_several_entrants_stands_for_the_one_it_is_named_after() {
    let files = [robot("a/B", "1"), robot("a/B_C", "1"), team("a/T", "a.B,a.B_C")].concat();
    for (file_name, name) in
        [("a.B_1.jar", "a.B 1"), ("a.B_C_1 (copy).jar", "a.B_C 1"), ("a.T.jar", "a.T 2.0")]
    {
        assert_eq!(open_jar(file_name, &files).unwrap().name(), name);
    }
    assert_says(
        open_jar("x.jar", &files).unwrap_err(),
        "several entrants: a.B 1, a.B_C 1, a.T 2.0",
    );
}

#[test]
fn a_passenger_does_not_stand_in_for_a_broken_robot() {
    let files = [robot("a/Other", "1"), vec![class("a/B", "robocode/Robot").file()]].concat();
    assert_says(open_jar("a.B_1.jar", &files).unwrap_err(), "has no a/B.properties");
}

#[test]
fn members_beside_the_team_answer_to_every_spelling() {
    let bare = class("a/Bare", "robocode/TeamRobot").file();
    let files =
        [robot("a/B", "[1.0]"), vec![bare], team("a/T", "a.B 9,a.B [1.0], a.B*,a.B,a.Bare")];
    let team = open_jar("a.T_2.0.jar", &files.concat()).unwrap();
    assert_eq!(member_names(&team), ["a.B [1.0]", "a.B [1.0]", "a.B [1.0]", "a.B [1.0]", "a.Bare"]);
}

#[test]
fn a_nested_member_gets_the_files_of_its_own_jar() {
    let nested =
        ["1", "2"].map(|version| file(&format!("{version}.jar"), jar(&robot("a/B", version))));
    let team =
        open_jar("a.T_2.0.jar", &[team("a/T", "a.B 1,a.B"), nested.to_vec()].concat()).unwrap();
    assert_eq!(member_names(&team), ["a.B 1", "a.B 2"]);
    assert_eq!(team.robots()[0].code.files(), &robot("a/B", "1").into_iter().collect());
}

#[test]
fn robots_in_class_folders_are_starred_except_for_samples() {
    let bare = vec![class("a/B", "robocode/Robot").file()];
    for (files, name) in
        [(bare, "a.B*"), (robot("a/B", "1"), "a.B 1*"), (robot("sample/B", "1"), "sample.B 1")]
    {
        assert_eq!(open(Folder::of(&files).path()).unwrap().name(), name);
    }
}

#[test]
fn bundled_robots_are_named_by_their_class_alone() {
    let files = [robot("bots/A", "1.0"), vec![class("bots/B", "robocode/Robot").file()]].concat();
    let entrants = from_files(files.into_iter().collect()).unwrap();
    assert_eq!(entrants.iter().map(JavaEntrant::name).collect::<Vec<_>>(), ["bots.A", "bots.B"]);
}

#[test]
fn a_library_hashes_alike_as_a_jar_and_as_a_folder() {
    let files = [class("kotlin/Unit", "java/lang/Object").file()];
    let folder = Folder::of(&files);
    let jar = open_library(folder.jar("kotlin.jar", &files)).unwrap();
    assert_eq!(jar.files().len(), 1);
    assert_eq!(jar.hash(), open_library(folder.path()).unwrap().hash());
}
