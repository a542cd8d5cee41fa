//! Robots' data folders.

use tankard_classic::Setup;

use crate::both::{assert_reported, conforming, probes};

#[test]
fn packed_files_the_quota_and_the_limit_on_streams() {
    let setup = Setup { rounds: 3, inactivity_time: 1, ..probes(&["Archivist", "Veteran"]) };
    let battle = conforming(&setup);
    let facts = [
        "old.zip holds not really a zip",
        "notes.properties holds robot.classname=probe.Ghost",
        "missing.txt 0",
        "streams opened: 5",
        "too much threw IOException",
        "all that is left worked",
        "one more byte threw IOException",
    ];
    assert_reported(&battle, 0, &facts);
    assert_reported(&battle, 1, &["created: false"]);
    assert_eq!(conforming(&setup).reports(0), battle.reports(0), "the next battle starts afresh");
}

#[test]
fn copies_share_a_folder_and_take_turns() {
    let battle = conforming(&Setup { inactivity_time: 20, ..probes(&["Diarist"; 3]) });
    let diary = battle.reports(0).into_iter().max_by_key(String::len).unwrap();
    assert!(diary.len() > 28, "{diary}");
}
