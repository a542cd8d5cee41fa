//! `tankard battle`, as a user runs it.

use std::fs::{self, File};
use std::time::SystemTime;

use tankard::Arena;

use crate::battles::{battle_command, folder_of, play_and_listen, robot, rounds};
use crate::program::{assert_fails, printed, printed_json};

const DUEL: [&str; 4] = ["bots.StopAndGo", "rust.StopAndGo", "--seed=1", "--rounds=3"];

/// The digest in here may change only together with the rules version.
#[test]
fn the_table_and_classics_results_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("results.txt");
    let (table, _) = printed(battle_command(&DUEL).arg("--results").arg(&file));
    insta::assert_snapshot!("table", table);
    insta::assert_snapshot!(
        "classic_results",
        fs::read_to_string(file).unwrap().replace('\t', "→")
    );
}

#[test]
fn a_picked_seed_plays_the_same_battle_again() {
    let first = printed_json(&mut battle_command(&DUEL[..2]));
    assert_eq!(
        printed_json(battle_command(&DUEL[..2]).arg(format!("--seed={}", first["seed"]))),
        first
    );
    assert_eq!(
        (first["rounds"].as_array().unwrap().len(), &first["rules_version"]),
        (10, &tankard::engine::RULES_VERSION.into())
    );
    for (place, standing) in first["results"].as_array().unwrap().iter().enumerate() {
        let by_round: f64 = first["rounds"]
            .as_array()
            .unwrap()
            .iter()
            .map(|round| round["scores"][place].as_f64().unwrap())
            .sum();
        assert!((standing["score"].as_f64().unwrap() - by_round).abs() < 1e-9);
        assert_eq!(standing["name"], DUEL[place]);
    }
}

#[test]
fn the_trace_has_a_line_for_each_turn_and_each_start() {
    let trace = tempfile::NamedTempFile::new().unwrap();
    let result = printed_json(battle_command(&DUEL).arg("--trace").arg(trace.path()));
    let turns: u64 = result["rounds"]
        .as_array()
        .unwrap()
        .iter()
        .map(|round| round["turns"].as_u64().unwrap())
        .sum();
    assert_eq!(fs::read_to_string(trace.path()).unwrap().lines().count() as u64, turns + 3);
}

#[test]
fn every_key_of_a_battle_file_equals_its_flag() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("all keys.battle");
    let settings = [
        ("battleField.width=1000\r\nrobocode.battleField.height=900", "--field=1000x900"),
        ("battle.numRounds=2", "--rounds=2"),
        ("battle.gunCoolingRate=0.2", "--gun-cooling-rate=0.2"),
        ("battle.rules.inactivityTime=40", "--inactivity-time=40"),
        ("battle.sentryBorderSize=150", "--sentry-border-size=150"),
        ("battle.hideEnemyNames=true", "--hide-enemy-names"),
        ("battle.initialPositions=(300,300,90),(?,?,?)", "--start-positions=(300,300,90),(?,?,?)"),
    ];
    let keys: String = settings.iter().map(|(key, _)| format!("robocode.{key}\r\n")).collect();
    let robots = ["probe.Fuzz", "probe.SentryFuzz", "rust.StopAndGo"];
    fs::write(&file, format!("{keys}robocode.battle.selectedRobots={}\r\n", robots.join(", ")))
        .unwrap();
    let play = |arguments: &[&str]| {
        let mut command = battle_command(arguments);
        let (table, errors) = printed(
            command.args(["--seed=1", "--console=probe.Fuzz", "--robots"]).arg(folder_of("probe")),
        );
        // A busy machine adds lines of progress.
        table + &errors.lines().filter(|line| !line.contains(" rounds, ")).collect::<String>()
    };
    let flags = settings.map(|(_, flag)| flag);

    let from_file = play(&[file.to_str().unwrap()]);
    assert_eq!(play(&[&robots[..], &flags].concat()), from_file);
    for left_out in flags {
        let others: Vec<&str> =
            robots.into_iter().chain(flags).filter(|&argument| argument != left_out).collect();
        assert_ne!(play(&others), from_file, "{left_out} changed nothing");
    }
}

#[test]
fn bad_input_gets_one_line_with_the_remedy() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("a.B_1.0.jar");
    fs::write(&page, "<!DOCTYPE html><title>Not found</title>").unwrap();
    let cases: [(&[&str], &str); 9] = [
        (&["bots.StopAndGoo"], "did you mean 'bots.StopAndGo'"),
        (&[page.to_str().unwrap()], "HTML"),
        (&["absent.jar"], "absent.jar"),
        (&["--field=800"], "like 800x600"),
        (&["--field=80x60"], "from 400 to 5000"),
        (&["--round=3"], "--rounds"),
        (&["--console=nobody"], "choose from 'bots.StopAndGo'"),
        (&["--trace=/no/such/folder/trace"], "that you can write to"),
        (&["--java=/no/such/java"], "bin/java"),
    ];
    let mut without_java = battle_command(&["bots.StopAndGo"]);
    without_java.env_remove("JAVA_HOME").env("PATH", folder.path());
    let commands = cases.map(|(arguments, remedy)| {
        (battle_command(&[&["bots.StopAndGo"], arguments].concat()), remedy)
    });
    for (mut command, remedy) in commands.into_iter().chain([(without_java, "install Java 17")]) {
        assert_fails(&mut command, 2, remedy);
    }
}

#[test]
fn files_are_kept_between_battles_only_with_a_data_folder() {
    let data = tempfile::tempdir().unwrap();
    let play = |keep: bool| {
        let mut command = battle_command(&[
            "hostile.Tally",
            "rust.StopAndGo",
            "--rounds=1",
            "--console",
            "--robots",
        ]);
        command.arg(folder_of("hostile"));
        printed(if keep { command.arg("--data").arg(data.path()) } else { &mut command }).1
    };
    for (keep, battle) in [(true, 1), (false, 1), (true, 2)] {
        let errors = play(keep);
        assert!(errors.contains(&format!("battle {battle}")), "{errors}");
        assert_eq!(errors.contains("were not kept; to keep them, pass --data"), !keep);
    }
    assert_eq!(fs::read(data.path().join("hostile/Tally.data/count")).unwrap().len(), 2);
}

#[test]
fn a_class_archive_that_could_not_be_made_is_tried_again_later() {
    let cache = tempfile::tempdir().unwrap();
    let play = || {
        let mut command = battle_command(&["bots.StopAndGo", "rust.StopAndGo", "--rounds=1"]);
        printed(command.env("XDG_CACHE_HOME", cache.path()))
    };
    play();
    let mut files = cache.path().join("tankard").read_dir().unwrap().map(|it| it.unwrap().path());
    let archive = files.find(|path| path.extension().is_some_and(|it| it == "jsa")).unwrap();
    for (failed_at, is_made) in [(SystemTime::now(), false), (SystemTime::UNIX_EPOCH, true)] {
        File::create(&archive).unwrap().set_modified(failed_at).unwrap();
        play();
        assert_eq!(archive.metadata().unwrap().len() > 0, is_made);
    }
}

#[test]
fn a_robots_math_is_strict_math() {
    let entrants = [robot("hostile.Reckoner"), robot("rust.StopAndGo")];
    let (_, console) = play_and_listen(&Arena::default(), &entrants, &rounds(1));
    assert!(console.starts_with("0 differences\n"), "{console}");
}

#[test]
fn identity_hashes_and_surroundings_are_the_same_in_every_battle() {
    let (arena, entrants) = (Arena::default(), [robot("hostile.Hasher"), robot("rust.StopAndGo")]);
    let cold = play_and_listen(&arena, &entrants, &rounds(1)).1;
    assert_eq!(play_and_listen(&arena, &entrants, &rounds(1)).1, cold);
    insta::assert_snapshot!(cold);
}
