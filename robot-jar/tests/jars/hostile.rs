use tankard_robot_jar::limits::*;
use tankard_robot_jar::{Catalog, CheckOptions, open};

use crate::fixtures::*;

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, cause: &str) {
    let folder = Folder::of(&[]);
    let path = folder.write("a.B_1.jar", bytes);
    assert_says(open(&path).unwrap_err(), cause);
    let report = Catalog::default().check(&path, CheckOptions::default());
    assert!(!report.ok);
    assert_says(&report.problems[0], cause);
}

/// Changes the unpacked size that the headers of a jar of one entry state.
fn with_stated_size(mut jar: Vec<u8>, size: u32) -> Vec<u8> {
    let directory = jar.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
    for at in [22, directory + 24] {
        jar[at..at + 4].copy_from_slice(&size.to_le_bytes());
    }
    jar
}

#[test]
fn files_that_are_no_jars_are_named_for_what_they_are() {
    assert_refused("", "is empty");
    assert_refused("\n<!DOCTYPE html><title>404</title>", "is an HTML page");
    assert_refused("version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "Git LFS pointer");
    assert_refused(&robot("a/B", "1")[0].1, "is a single class");
    assert_refused("hello", "is not a jar");
}

#[test]
fn a_jar_that_is_cut_off_anywhere_is_refused() {
    let whole = jar(&robot("a/B", "1"));
    for length in (2..whole.len()).step_by(7) {
        assert_refused(&whole[..length], "damaged or cut-off");
    }
}

#[test]
fn a_damaged_class_is_named() {
    let mut files = robot("a/B", "1");
    files[0].1.truncate(60);
    assert_refused(jar(&files), "a/B.class is a damaged class");
}

#[test]
fn a_zip_bomb_is_refused_whether_or_not_it_states_its_size() {
    let zeros = jar(&[file("zeros", vec![0; 1 << 20])]);
    assert_refused(with_stated_size(zeros.clone(), 1 << 30), "unpacks to more than 64 MiB");
    assert_refused(with_stated_size(zeros.clone(), 10), "damaged");
    let copies: Vec<_> = (0..70).map(|number| file(&format!("{number}.jar"), &*zeros)).collect();
    assert_refused(jar(&copies), "unpacks to more than 64 MiB");
}

#[test]
fn entries_are_counted_across_nested_jars() {
    let many = jar(&(0..500).map(|number| file(&number.to_string(), "")).collect::<Vec<_>>());
    let copies = (0..MAX_ENTRIES / 500).map(|number| file(&format!("{number}.jar"), &*many));
    assert_refused(jar(&copies.collect::<Vec<_>>()), "more than 50000 entries");
}

#[test]
fn jars_nest_up_to_the_limit_and_no_further() {
    let wrap = |inner| jar(&[file("inner.jar", inner)]);
    let deepest = (0..MAX_NESTING).fold(jar(&robot("a/B", "1")), |inner, _| wrap(inner));
    assert_eq!(open(Folder::of(&[]).write("x.jar", &deepest)).unwrap().name(), "a.B 1");
    assert_refused(wrap(deepest), "nests jars more than 4 deep");
}

#[test]
fn teams_and_properties_have_limits() {
    assert_refused(jar(&team("a/B", &"a.C,".repeat(MAX_TEAM_MEMBERS + 1))), "over 256 members");
    let teams = (0..20).flat_map(|number| team(&format!("a/T{number}"), &"a.C,".repeat(250)));
    assert_refused(jar(&teams.collect::<Vec<_>>()), "over 5000 robots");
    assert_refused(jar(&robot("a/B", &"1".repeat(MAX_PROPERTIES_BYTES))), "a/B.properties is over");
    let large = (0..17)
        .map(|number| file(&format!("{number}.properties"), vec![b'\n'; MAX_PROPERTIES_BYTES]));
    assert_refused(jar(&large.collect::<Vec<_>>()), "over 4 MiB of properties");
}

#[test]
fn an_endless_line_of_ancestors_does_not_overflow_the_stack() {
    let link = |number| class(&format!("a/C{number}"), &format!("a/C{}", number + 1)).file();
    assert_refused(jar(&(0..5_000).map(link).collect::<Vec<_>>()), "no robot or team");
}

#[test]
fn no_entry_reaches_outside_a_folder() {
    let names = [
        "../x",
        "/x",
        "a/B.data/../../../x",
        "a/B.data//x",
        "a/B.data/..\\x",
        "C:/x",
        "a/B.data/.",
    ];
    let folder = Folder::of(&[]);
    let path = folder
        .jar("a.B_1.jar", &[robot("a/B", "1"), names.map(|it| file(it, "")).to_vec()].concat());
    assert_eq!(open(&path).unwrap().robots()[0].code.files().len(), 2);
    let problems = Catalog::default().check(&path, CheckOptions::default()).problems;
    assert_says(&problems[0], "'a/B.data/.' is ignored");
    assert_says(&problems[1], "'../x' and 5 more are ignored: the path is unsafe");
}

#[cfg(unix)]
#[test]
fn links_in_a_class_folder_are_not_followed() {
    let (folder, elsewhere) = (Folder::of(&robot("a/B", "1")), Folder::of(&[file("secret", "")]));
    std::os::unix::fs::symlink(elsewhere.path(), folder.path().join("a/more")).unwrap();
    assert_eq!(open(folder.path()).unwrap().robots()[0].code.files().len(), 2);
}

#[test]
fn a_long_name_costs_no_more_for_being_used_often() {
    const METHODS: u16 = 60_000;
    let mut pool = ristretto_classfile::ConstantPool::new();
    let [this, parent] = ["a/C", "java/lang/Object"].map(|it| pool.add_class(it).unwrap());
    let long = "m".repeat(65_000);
    let [name, descriptor, code] = [&long, "()V", "Code"].map(|it| pool.add_utf8(it).unwrap());
    let mut bytes = vec![0xCA, 0xFE, 0xBA, 0xBE, 0, 0, 0, 52];
    pool.to_bytes(&mut bytes).unwrap();
    // Each method has two bytes of code. A copy of the name for each would take 4 GB.
    let method = [1, name, descriptor, 1, code, 0, 14, 0, 1, 0, 2, 177, 0, 0];
    let words = [&[0x21, this, parent, 0, 0, METHODS][..], &method.repeat(METHODS.into()), &[0]];
    bytes.extend(words.concat().into_iter().flat_map(u16::to_be_bytes));

    let outline = tankard_rewriter::Outline::read(&bytes).unwrap();
    let mut names = outline.methods().map(|method| method.unwrap().name.to_shared());
    let first = names.next().unwrap();
    assert!(names.all(|name| std::sync::Arc::ptr_eq(&name, &first)));
    let folder = Folder::of(&[robot("a/B", "1"), vec![file("a/C.class", &*bytes)]].concat());
    let report = Catalog::default().check(folder.path(), CheckOptions::default());
    assert_eq!(report.codesize, Some(100 + 2 * u64::from(METHODS)));
}
