//! Property tests. `PROPTEST_CASES=100000` turns them into a fuzzing run.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use tankard_robot_jar::{
    BattleFile, Catalog, CheckOptions, PackageOptions, open, package, parse_start_positions,
};

use crate::fixtures::*;

type Damage = Vec<(Index, u8)>;

fn damage() -> impl Strategy<Value = Damage> {
    prop::collection::vec((any::<Index>(), prop_oneof![0..32u8, any::<u8>()]), 1..4)
}

fn apply(damage: Damage, bytes: &mut [u8]) {
    damage.into_iter().for_each(|(at, byte)| *at.get_mut(bytes) = byte);
}

fn files() -> Vec<File> {
    let calls = &[("java/lang/System", "exit"), ("[[La/C;", "clone")];
    let main = Class { calls, interfaces: &["robocode/Droid"], ..class("a/B", "a/C") };
    let nested = file("d.jar", jar(&robot("a/D", "1")));
    [
        main.packaged("1"),
        vec![class("a/C", "robocode/TeamRobot").file(), nested],
        team("a/T", "a.B 1,a.D"),
    ]
    .concat()
}

/// Whatever passes the check can be opened, and whatever fails it has a reason.
fn check_agrees_with_open(bytes: Vec<u8>) {
    let folder = Folder::of(&[]);
    let path = folder.write("a.T_2.0.jar", bytes);
    let report = Catalog::default()
        .check(&path, CheckOptions { breakdown: true, ..CheckOptions::default() });
    match open(&path) {
        Ok(entrant) => assert_eq!(report.robots[0], entrant.name()),
        Err(error) => assert!(!report.ok || error.to_string().contains("several"), "{error}"),
    }
    assert!(report.ok || !report.problems.is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn damage_to_a_jar_is_survived(damage in damage()) {
        let mut bytes = jar(&files());
        apply(damage, &mut bytes);
        check_agrees_with_open(bytes);
    }

    #[test]
    fn damage_to_a_file_in_a_jar_is_survived(which: Index, damage in damage()) {
        let mut files = files();
        apply(damage, &mut which.get_mut(&mut files).1);
        check_agrees_with_open(jar(&files));
    }

    #[test]
    fn noise_before_a_key_does_not_change_its_value(noise in r"([a=: #!\\\r\n\t\x00\x0c\x85é🤖]|\\u|D83E|\\uD83E|\\uDD16){0,20}") {
        match BattleFile::parse(format!("{noise}\n\nrobocode.battle.numRounds=3").as_bytes()) {
            Ok(battle) => assert_eq!(battle.rounds, Some(3)),
            Err(problem) => assert_says(problem, "without four hex digits"),
        }
    }

    #[test]
    fn positions_that_parse_can_be_written_and_read_again(text in r"([(),? .é-]|[0-9]{1,3}|\([0-9],\?,[0-9]\),){0,8}") {
        if let Ok(positions) = parse_start_positions(&text) {
            let field = |it: Option<f64>| it.map_or("?".to_owned(), |it| it.to_string());
            let written: String = positions.iter().map(|it| format!("({}),", it.map(field).join(","))).collect();
            assert_eq!(parse_start_positions(&written).unwrap(), positions);
        }
    }

    #[test]
    fn any_author_survives_packaging(author in "x(?s:.){0,12}x") {
        let folder = Folder::of(&robot("a/B", "1"));
        let options = PackageOptions { author: Some(author.clone()), ..PackageOptions::default() };
        let path = folder.write("x.jar", package(folder.path(), &options).unwrap().bytes);
        let report = Catalog::default().check(&path, CheckOptions::default());
        assert_eq!(report.entrants[0].author, Some(author));
    }
}
