//! What other systems and archivers put into jars and folders.

use std::fs;
use std::os::unix::fs::symlink;

use tankard_robot_jar::{Catalog, CheckOptions, mac_metadata_in, open, paths_to_check};

use crate::fixtures::*;

const MAC_METADATA: &[u8] = b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X";

#[test]
fn misspelled_entry_names_are_given_as_the_cause() {
    for (start, cause) in [("a\\", "has '\\' between its folders"), ("./a/", "has './' in its")] {
        let files =
            robot("a/B", "1").into_iter().map(|(it, bytes)| (it.replace("a/", start), bytes));
        let folder = Folder::of(&[]);
        let path = folder.jar("mine.jar", &files.collect::<Vec<_>>());
        let catalog = Catalog::scan(&[folder.path()]).unwrap();
        assert_says(open(&path).unwrap_err(), cause);
        assert_says(catalog.resolve("a.B").unwrap_err(), cause);
        let report = catalog.check(&path, CheckOptions::default());
        assert!(!report.ok);
        assert_says(&report.problems[0], cause);
    }
}

#[test]
fn mac_metadata_in_a_jar_is_no_class_team_or_jar() {
    let names = ["__MACOSX/a/._B.class", "__MACOSX/a/._T.team", "__MACOSX/._x.jar", "a/._B.class"];
    let files = [robot("a/B", "1"), names.map(|it| file(it, MAC_METADATA)).to_vec()].concat();
    let folder = Folder::of(&[]);
    let path = folder.jar("a.B_1.jar", &files);
    assert_eq!(Catalog::default().check(&path, CheckOptions::default()).problems, []);
    // Stored results are keyed by the hash of all the files.
    assert_eq!(open(&path).unwrap().robots()[0].code.files().len(), files.len());
}

#[test]
fn a_folders_jars_include_dangling_links_but_not_mac_metadata() {
    let folder = Folder::of(&[]);
    let metadata = folder.write("._a.B_1.jar", MAC_METADATA);
    let jars = [folder.jar("a.B_1.jar", &robot("a/B", "1")), folder.path().join("gone.jar")];
    symlink("nowhere", &jars[1]).unwrap();
    assert_eq!(paths_to_check(folder.path()).unwrap(), jars);
    assert_says(open(&metadata).unwrap_err(), "is macOS's metadata");
    assert_eq!(mac_metadata_in(folder.path()), [metadata]);
}

#[test]
fn a_robot_whose_data_or_class_is_behind_a_link_is_refused() {
    let files = [robot("a/B", "1"), vec![file("a/B.data/x", "1")]].concat();
    let elsewhere = Folder::of(&files);
    for link in ["a/B.data", "a/B.data/x", "a/B.class", "a"] {
        let folder = Folder::of(&files);
        let path = folder.path().join(link);
        fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path)).unwrap();
        symlink(elsewhere.path().join(link), path).unwrap();
        let catalog = Catalog::scan(&[folder.path()]).unwrap();
        let cause = format!("'{link}' is ignored: links are not followed");
        assert_says(open(folder.path()).unwrap_err(), &cause);
        assert_says(catalog.resolve("a.B*").unwrap_err(), &cause);
        assert!(!catalog.check(folder.path(), CheckOptions::default()).ok);
    }
}
