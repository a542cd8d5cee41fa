use tankard_robot_jar::{Catalog, Error};

use crate::fixtures::*;

fn robots_folder() -> Folder {
    let folder = Folder::of(&[robot("a/Walls", "0.1"), robot("dev/Only", "3")].concat());
    folder.jar("a.Walls_1.1.2.jar", &robot("a/Walls", "1.1.2"));
    folder.jar("download (3).JAR", &robot("a/Walls", "1.1.10"));
    folder.jar("a.Walls_9.jar", &robot("b/Liar", "1"));
    folder.jar("pack.zip", &[file("inner.jar", jar(&robot("c/Inner", "1")))]);
    folder.jar("a.Team_2.0.jar", &team("a/Team", "b.Liar 1,a.Walls,dev.Only*"));
    folder.jar("a.Short_2.0.jar", &team("a/Short", "no.Such"));
    folder.write("a.Page_1.jar", "<html>");
    folder
}

#[test]
fn names_resolve_by_contents_whatever_the_files_are_called() {
    let folder = robots_folder();
    let catalog = Catalog::scan(&[folder.path()]).unwrap();
    for (asked, found) in [
        ("a.Walls", "a.Walls 1.1.10"),
        (" a.Walls  1.1.2 ", "a.Walls 1.1.2"),
        ("a.Walls 1.1.10", "a.Walls 1.1.10"),
        ("a.Walls*", "a.Walls 0.1*"),
        ("a.Walls 0.1*", "a.Walls 0.1*"),
        ("dev.Only", "dev.Only 3*"),
        ("b.Liar", "b.Liar 1"),
        ("c.Inner 1", "c.Inner 1"),
    ] {
        assert_eq!(catalog.resolve(asked).unwrap().name(), found);
    }
}

#[test]
fn a_team_takes_members_from_other_jars() {
    let folder = robots_folder();
    let catalog = Catalog::scan(&[folder.path()]).unwrap();
    for team in [catalog.resolve("a.Team"), catalog.open(folder.path().join("a.Team_2.0.jar"))] {
        let names: Vec<_> = team.unwrap().robots().iter().map(|it| it.name.clone()).collect();
        assert_eq!(names, ["b.Liar 1", "a.Walls 1.1.10", "dev.Only 3*"]);
    }
    assert_says(catalog.resolve("a.Short").unwrap_err(), "missing its member 'no.Such'");
}

#[test]
fn a_near_miss_gets_a_suggestion() {
    let folder = robots_folder();
    let catalog = Catalog::scan(&[folder.path()]).unwrap().also_suggesting(["rust.StopAndGo"]);
    let cases: [(&str, &[&str]); 8] = [
        ("b.liar", &["b.Liar"]),
        ("Liar", &["b.Liar"]),
        ("b.Liar_1", &["b.Liar"]),
        ("b.Liar*", &["b.Liar 1"]),
        ("dev.Olny", &["dev.Only 3*"]),
        ("rust.StopNdGo", &["rust.StopAndGo"]),
        ("a.Walls 9", &["a.Walls 1.1.2", "a.Walls 1.1.10", "a.Walls 0.1*"]),
        ("/../unlike anything", &[]),
    ];
    for (asked, expected) in cases {
        match catalog.resolve(asked) {
            Err(Error::NotFound { suggestions, .. }) => {
                assert_eq!(suggestions, expected, "{asked}")
            }
            other => panic!("{asked}: {other:?}"),
        }
    }
}

#[test]
fn asking_for_a_broken_jar_tells_what_is_wrong_with_it() {
    let folder = robots_folder();
    let catalog = Catalog::scan(&[folder.path()]).unwrap();
    for name in ["a.Page", "a.Page 1"] {
        assert_says(catalog.resolve(name).unwrap_err(), "a.Page_1.jar: is an HTML page");
    }
}

#[test]
fn all_that_is_listed_resolves_and_broken_jars_are_set_apart() {
    let folder = robots_folder();
    let catalog = Catalog::scan(&[folder.path(), folder.path()]).unwrap();
    let listing = catalog.list();
    assert_eq!((listing.entrants.len(), listing.broken.len()), (7, 2));
    for listed in listing.entrants {
        assert_eq!(catalog.resolve(&listed.name).unwrap().name(), listed.name);
    }
}

#[test]
fn a_folder_that_is_not_there_is_an_error() {
    assert_says(
        Catalog::scan(&["no/such/folder"]).err().unwrap(),
        "no/such/folder: cannot be read",
    );
}
