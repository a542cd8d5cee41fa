use tankard_robot_jar::{BattleFile, parse_start_positions};

use crate::fixtures::assert_says;

const FULL: &str = "robocode.battleField.width=1000
robocode.battleField.height=900
#Battle Properties
robocode.battle.numRounds=35
robocode.battle.gunCoolingRate=0.25
robocode.battle.rules.inactivityTime=100
robocode.battle.hideEnemyNames=true
robocode.battle.sentryBorderSize=60
robocode.battle.selectedRobots=a.Café*,a.B 1.0
robocode.battle.initialPositions=(50,60.5,90),(?,?,?)
robocode.battle.typo=1
";

#[test]
fn every_key_is_read_however_the_file_was_saved() {
    let mut expected = BattleFile::default();
    expected.width = Some(1000);
    expected.height = Some(900);
    expected.rounds = Some(35);
    expected.gun_cooling_rate = Some(0.25);
    expected.inactivity_time = Some(100);
    expected.hide_enemy_names = Some(true);
    expected.sentry_border_size = Some(60);
    expected.robots = Some(vec!["a.Café*".into(), "a.B 1.0".into()]);
    expected.start_positions = Some(vec![[Some(50.0), Some(60.5), Some(90.0)], [None; 3]]);
    expected.unknown_keys = vec!["robocode.battle.typo".into()];
    let marked = format!("\u{feff}{FULL}");
    for bytes in [
        FULL.into(),
        FULL.replace('\n', "\r\n").into(),
        FULL.replace('\n', " \n ")
            .replace('=', " = ")
            .replace(',', ", ")
            .replace("true", "TRUE")
            .into(),
        FULL.chars().map(|it| u8::try_from(it).unwrap()).collect(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.into_bytes(),
    ] {
        assert_eq!(BattleFile::parse(&bytes).unwrap(), expected, "{}", bytes.escape_ascii());
    }
}

#[test]
fn keys_that_are_absent_or_empty_are_none() {
    assert_eq!(
        BattleFile::parse(b"robocode.battle.initialPositions=").unwrap(),
        BattleFile::default()
    );
}

#[test]
fn a_bad_value_is_named_with_its_key() {
    for (good, bad, message) in [
        ("=35", "=-1", "numRounds is '-1'; write a whole number"),
        ("0.25", "0,25", "gunCoolingRate is '0,25'"),
        ("0.25", "NaN", "gunCoolingRate is 'NaN'"),
        ("true", "yes", "write true or false"),
        ("a.B", "a\\uB", "line 9 has a \\u"),
        (FULL, "<html>", "is not a battle file"),
    ] {
        assert_says(BattleFile::parse(FULL.replace(good, bad).as_bytes()).unwrap_err(), message);
    }
}

#[test]
fn positions_are_counted_as_classic_counts_them() {
    let x = |x| [Some(x), None, None];
    assert_eq!(parse_start_positions("(1),").unwrap(), [x(1.0)]);
    assert_eq!(
        parse_start_positions("?,,(,,),7").unwrap(),
        [[None; 3], [None; 3], [None; 3], x(7.0)]
    );
    assert_eq!(parse_start_positions(" ").unwrap().len(), 0);
}

#[test]
fn positions_that_classic_would_misread_are_refused() {
    for text in ["(1,2,-90)", "(1e2,2,3)", "(1,2,3)(4,5,6)", "(1,2,3", "(1,2,3,4)", "(1.2.3)"] {
        assert_says(parse_start_positions(text).unwrap_err(), "is not a start position");
    }
}
