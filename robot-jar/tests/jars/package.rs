use tankard_robot_jar::{
    Catalog, CheckOptions, JavaEntrant, Package, PackageOptions, open, package,
};

use crate::fixtures::*;

fn by_me() -> PackageOptions {
    PackageOptions { author: Some("Zoë \\ 🤖 = 李".into()), ..PackageOptions::default() }
}

/// Opens the jar, after making sure that it passes the check without a warning.
fn reopen(package: &Package) -> JavaEntrant {
    let folder = Folder::of(&[]);
    let path = folder.write(&package.file_name, &package.bytes);
    let report = Catalog::default().check(&path, CheckOptions::default());
    assert_eq!(report.problems, []);
    assert_eq!(report.entrants[0].author, by_me().author);
    open(path).unwrap()
}

#[test]
fn a_jar_holds_what_its_robot_needs_and_no_more() {
    let strings = &["(ILa/Field;)V", "a.Reflected", "/weights.bin", "table.txt", "B.java"];
    let main = Class { calls: &[("b/Gun", "aim")], strings, ..class("a/B", "robocode/Robot") };
    let helpers = ["a/Field", "a/Reflected", "a/Unused", "b/Gun"]
        .map(|it| class(it, "java/lang/Object").file());
    let others =
        ["a/B.data/x", "a/B.java", "a/Other.data/x", "a/table.txt", "notes.txt", "weights.bin"];
    let folder =
        Folder::of(&[&[main.file()], &helpers[..], &others.map(|it| file(it, "x"))].concat());

    let made = package(folder.path(), &by_me()).unwrap();
    assert_eq!((&*made.file_name, made.report.codesize), ("a.B_1.0.jar", Some(400)));
    assert_eq!(made.left_out, ["a/B.java", "a/Other.data/x", "a/Unused.class", "notes.txt"]);
    assert_eq!(reopen(&made).robots()[0].data_files().count(), 1);
    assert_eq!(package(folder.path(), &by_me()).unwrap().bytes, made.bytes);

    let with_source = package(folder.path(), &PackageOptions { include_source: true, ..by_me() });
    assert_eq!(with_source.unwrap().left_out, made.left_out[1..]);
}

#[test]
fn a_team_is_packed_with_its_members() {
    let bare = vec![class("a/C", "robocode/Robot").file()];
    let folder = Folder::of(&[robot("a/B", "7"), bare, team("a/T", "a.B*,a.C*")].concat());
    assert_says(package(folder.path(), &by_me()).unwrap_err(), "one of a.B, a.C, a.T");
    let team = reopen(
        &package(folder.path(), &PackageOptions { name: Some("a.T".into()), ..by_me() }).unwrap(),
    );
    assert_eq!(team.name(), "a.T 2.0");
    assert_eq!(team.robots().iter().map(|it| &it.name).collect::<Vec<_>>(), ["a.B 7", "a.C 2.0"]);
}

#[test]
fn nothing_is_made_that_would_fail_the_check() {
    let folder = Folder::of(&[Class { flags: 0x20, ..class("a/B", "robocode/Robot") }.file()]);
    assert_says(package(folder.path(), &by_me()).unwrap_err(), "is not public");
    let folder = Folder::of(&robot("a/B", "1"));
    let options = PackageOptions { version: Some("../1".into()), ..by_me() };
    assert_says(package(folder.path(), &options).unwrap_err(), "the version '../1'");
}

#[test]
fn sources_are_found_in_the_usual_layouts_or_where_they_are_said_to_be() {
    let main =
        Class { calls: &[("a/B$1", "go"), ("b/Gun", "aim")], ..class("a/B", "robocode/Robot") };
    let classes = [main, class("a/B$1", "java/lang/Object"), class("b/Gun", "java/lang/Object")];
    let project = |class_folder: &str, source_folder: &str| {
        let classes = classes
            .map(Class::file)
            .map(|(it, bytes)| file(&format!("{class_folder}/{it}"), bytes));
        Folder::of(&[&classes[..], &[file(&format!("{source_folder}/a/B.java"), "mine")]].concat())
    };
    let options = PackageOptions { include_source: true, ..by_me() };
    let assert_has_source = |made: Package| {
        assert_eq!(reopen(&made).robots()[0].code.files()["a/B.java"], b"mine");
        assert_says(&made.report.problems[0], "no source was found for b.Gun;");
    };
    for (classes, sources) in
        [("bin", "src"), ("bin", "src/main/java"), ("build/classes/java/main", "src/main/java")]
    {
        assert_has_source(
            package(&project(classes, sources).path().join(classes), &options).unwrap(),
        );
    }
    let odd = project("out/a/b/c/d", "code");
    let classes = odd.path().join("out/a/b/c/d");
    assert_says(package(&classes, &options).unwrap_err(), "set the source folder");
    let source_folder = Some(odd.path().join("code"));
    assert_has_source(package(&classes, &PackageOptions { source_folder, ..options }).unwrap());
}
