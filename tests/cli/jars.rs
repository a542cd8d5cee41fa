//! `tankard check`, `robots` and `package`.

use std::fs;

use serde_json::{Value, json};
use tankard_classic::{Classic, Mode, Setup, maven, robots};

use crate::program::{json_lines, tankard};

#[path = "../../robot-jar/tests/jars/fixtures.rs"]
pub mod fixtures;
use fixtures::{Class, Folder, assert_says, class, file, jar, robot, team};

fn robots_folder() -> Folder {
    let micro = Class { codesize: 250, ..class("a/B", "robocode/AdvancedRobot") };
    Folder::of(&[
        file("a.B_1.0.jar", jar(&micro.packaged("1.0"))),
        file("a.Page_1.0.jar", "<html>"),
        file("a.T_2.0.jar", jar(&team("a/T", "a.B 1.0,a.B"))),
    ])
}

#[test]
fn check_reports_on_each_jar_of_a_folder() {
    let (status, out, _) = tankard(robots_folder().path(), &["check", ".", "--json"]);
    let fields = |it: &Value| {
        json!([
            it["file"],
            it["ok"],
            it["robots"],
            it["codesize"],
            it["weight_class"],
            it["problems"][0]["severity"]
        ])
    };
    let expected = [
        json!(["a.B_1.0.jar", true, ["a.B 1.0"], 250, "micro", null]),
        json!(["a.Page_1.0.jar", false, [], null, null, "error"]),
        json!(["a.T_2.0.jar", true, ["a.T 2.0"], 0, "nano", "warning"]),
    ];
    assert_eq!(json_lines(&out).iter().map(fields).collect::<Vec<_>>(), expected);
    assert_eq!(status, 1);
}

#[test]
fn check_fails_a_robot_that_is_over_its_class() {
    let folder = robots_folder();
    let check = |class| {
        tankard(folder.path(), &["check", "a.B_1.0.jar", "--breakdown", "--max-class", class])
    };
    let expected = "\
a.B_1.0.jar: ok, codesize 250, micro with 499 to spare, Java 8 or newer
  a.B 1.0: advanced robot
     250  a.B
     245    run
       5    <init>
";
    assert_eq!(check("micro"), (0, expected.to_owned(), String::new()));
    let (status, out, _) = check("nano");
    assert_eq!(status, 1);
    assert_says(out, "error: the codesize of 250 is 1 over");
    assert_eq!(check("pico").0, 2);
}

#[test]
fn a_path_that_is_not_there_is_bad_input() {
    for arguments in [&["check", "gone"][..], &["robots", "--robots", "gone"], &["package", "gone"]]
    {
        let (status, _, error) = tankard(Folder::of(&[]).path(), arguments);
        assert_eq!(status, 2);
        assert_says(error, "gone: cannot be read");
    }
}

#[test]
fn robots_lists_past_a_broken_jar() {
    let (status, out, error) =
        tankard(robots_folder().path(), &["robots", "--robots", ".", "--json"]);
    let in_folder = json_lines(&out).into_iter().filter(|it| it["path"].is_string());
    let listed: Vec<_> = in_folder.map(|it| json!([it["name"], it["members"]])).collect();
    assert_eq!(listed, [json!(["a.B 1.0", []]), json!(["a.T 2.0", ["a.B 1.0", "a.B 1.0"]])]);
    assert_says(&out, "rust.StopAndGo");
    assert_says(error, "a.Page_1.0.jar: is an HTML page");
    assert_eq!(status, 0);
}

#[test]
fn text_from_a_jar_cannot_steer_the_terminal() {
    let folder = Folder::of(&[file("x.jar", jar(&robot("a/B\x1b[2J", "1\\nforged")))]);
    for arguments in [&["check", "x.jar", "--breakdown"][..], &["robots", "--robots", "."]] {
        let (_, out, _) = tankard(folder.path(), arguments);
        assert_says(&out, "forged");
        assert!(!out.contains('\x1b') && !out.contains("\nforged"), "{out:?}");
    }
}

#[test]
fn package_replaces_a_different_jar_only_when_forced() {
    let folder = Folder::of(&robot("a/B", "1.0"));
    let package = |more: &[&str]| tankard(folder.path(), &[&["package", "."], more].concat()).0;
    let read = || fs::read(folder.path().join("a.B_1.0.jar")).unwrap();
    assert_eq!((package(&[]), package(&[])), (0, 0));
    let first = read();
    assert_eq!((package(&["--author", "You"]), read() == first), (2, true));
    assert_eq!((package(&["--author", "You", "--force"]), read() == first), (0, false));
}

#[test]
fn classic_plays_what_package_makes() {
    let classes = robots::class_folder("sparring").unwrap();
    let samples = tankard::jar::open_library(maven::samples().unwrap()).unwrap();
    let samples = Folder::of(&samples.files().clone().into_iter().collect::<Vec<_>>());
    let out = Folder::of(&[]);
    let mut jars = Vec::new();
    for (folder, name) in
        [(&*classes, "sparring.Partner"), (samples.path(), "sampleteam.MyFirstTeam")]
    {
        let arguments = ["package", folder.to_str().unwrap(), "--robot", name, "--version", "7.1"];
        let (status, _, error) = tankard(out.path(), &arguments);
        assert_eq!(status, 0, "{error}");
        jars.push(out.path().join(format!("{name}_7.1.jar")));
    }
    assert_eq!(tankard(out.path(), &["check", "."]).0, 0);
    let setup = Setup::new(jars, &["sparring.Partner 7.1", "sampleteam.MyFirstTeam 7.1"]);
    let record = Classic::new(Mode::Repeatable).unwrap().play(&setup).unwrap().unwrap();
    let names: Vec<_> = record.entrants.iter().map(|entrant| &entrant.name).collect();
    assert_eq!(names, ["sparring.Partner 7.1", "sampleteam.MyFirstTeam 7.1 (1)"]);
    assert_eq!(record.turns[0].robots.len(), 6);
}

#[test]
fn package_weighs_only_what_goes_into_the_jar() {
    let heavy = Class { codesize: 250, ..class("a/Heavy", "robocode/Robot") };
    let folder = Folder::of(&[robot("a/B", "1.0"), vec![heavy.file()]].concat());
    let package =
        |robot| tankard(folder.path(), &["package", ".", "--max-class=nano", "--robot", robot]);
    assert_eq!(package("a.B").0, 0);
    let (status, _, error) = package("a.Heavy");
    assert_says(error, "the codesize of 250 is 1 over");
    assert_eq!((status, folder.path().join("a.Heavy_1.0.jar").exists()), (2, false));
}

#[test]
fn classics_own_robots_folder_passes_the_check() {
    let samples = tankard::jar::open_library(maven::samples().unwrap()).unwrap();
    let samples = Folder::of(&samples.files().clone().into_iter().collect::<Vec<_>>());
    for arguments in [&["check", "."][..], &["robots", "--robots", "."]] {
        let (status, out, _) = tankard(samples.path(), arguments);
        assert!(status == 0 && out.contains("sample.Walls") && !out.contains(".Slave"), "{out}");
    }
}

#[test]
fn a_battle_file_is_known_in_capitals_too() {
    let keys = "robocode.battle.numRounds=1\nrobocode.battle.selectedRobots=rust.StopAndGo,rust.Oscillator";
    let (_, out, _) =
        tankard(Folder::of(&[file("A.BATTLE", keys)]).path(), &["battle", "A.BATTLE"]);
    assert_says(out, "rust.Oscillator");
}
