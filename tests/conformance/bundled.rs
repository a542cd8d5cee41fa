//! Tests that the bundled Java robots play the same in classic.

use std::fs;

use tankard::Entrant;
use tankard::jar::{PackageOptions, package};
use tankard_classic::Setup;

use crate::both::conforming;

#[test]
fn each_packs_into_a_faultless_jar_and_plays_the_same_in_classic() {
    let scratch = tempfile::tempdir().unwrap();
    let classes = scratch.path().join("classes");
    for (path, bytes) in tankard_bots_java::files() {
        fs::create_dir_all(classes.join(path).parent().unwrap()).unwrap();
        fs::write(classes.join(path), bytes).unwrap();
    }
    let (mut jars, mut names) = (Vec::new(), Vec::new());
    for name in Entrant::bundled().iter().map(Entrant::name).filter(|it| it.starts_with("bots.")) {
        let (name_option, author) = (Some(name.to_owned()), Some("tankard".to_owned()));
        let options = PackageOptions { name: name_option, author, ..PackageOptions::default() };
        let jar = package(&classes, &options).unwrap();
        assert!(jar.report.problems.is_empty(), "{:?}", jar.report);
        let path = scratch.path().join(jar.file_name);
        fs::write(&path, jar.bytes).unwrap();
        jars.push(path);
        names.push(format!("{name} 1.0"));
    }
    assert_eq!(names.len(), 12);
    conforming(&Setup { rounds: 3, width: 1000, height: 1000, ..Setup::new(jars, &names) });
}
