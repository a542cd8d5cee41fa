//! `tankard battle --record`, `replay` and `view --html`. Browser tests are in `viewer/tests`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tankard::bot::{BotFactory, Tank};
use tankard::recording::{FORMAT_VERSION, Recorder, Recording, Replay};
use tankard::{Arena, BattleResult, Entrant, Match, Rules, Settings};
use tankard_recording::Playback;
use tempfile::TempDir;

use crate::program::{assert_fails, command, json_lines, printed, tankard};

const DUEL: [&str; 5] = ["battle", "rust.StopAndGo", "rust.WallSmoother", "--seed=1", "--json"];

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/recordings").join(name)
}

#[track_caller]
fn succeed(folder: &TempDir, arguments: &[&str]) -> String {
    printed(&mut command(folder.path(), arguments)).0
}

#[track_caller]
fn assert_refused(folder: &TempDir, arguments: &[&str], status: i32, words: &str) {
    assert_fails(&mut command(folder.path(), arguments), status, words);
}

/// `alter` may change the result that is stored.
fn record(path: &Path, entrants: &[Entrant], rules: Rules, alter: impl Fn(&mut BattleResult)) {
    let settings = Settings { rules, seed: 1, ..Settings::default() };
    let mut game = Match::new(&Arena::default(), entrants, &settings).unwrap();
    let mut recorder = Recorder::create(path, entrants, &settings, &mut game).unwrap();
    while game.step().unwrap() {
        recorder.add(&game).unwrap();
    }
    let mut result = game.finish().unwrap();
    alter(&mut result);
    recorder.finish(&result).unwrap();
}

fn bot(name: &str, turn: fn(&mut Tank)) -> Entrant {
    Entrant::rust(name, BotFactory::new(move || turn))
}

#[test]
fn a_ten_round_duel_is_small_and_replays_to_the_same_results() {
    let folder = TempDir::new().unwrap();
    let recorded = succeed(&folder, &[&DUEL[..], &["--record", "duel.tankard"]].concat());
    assert_eq!(recorded, succeed(&folder, &DUEL));
    assert_eq!(recorded, succeed(&folder, &["replay", "duel.tankard", "--json"]));
    assert!(fs::metadata(folder.path().join("duel.tankard")).unwrap().len() < 300_000);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn the_export_has_each_turn_as_it_was_played() {
    let folder = TempDir::new().unwrap();
    succeed(&folder, &[&DUEL[..], &["--rounds=1", "--record=duel", "--trace=trace"]].concat());
    succeed(&folder, &["replay", "duel", "--export", "export"]);
    let [trace, export] = ["trace", "export"]
        .map(|name| json_lines(&fs::read_to_string(folder.path().join(name)).unwrap()));
    let gist =
        |turn: &Value| json!([turn["turn"], turn["robots"][1]["x"], turn["bullets"][0]["y"]]);
    assert!(trace.iter().map(gist).eq(export.iter().map(gist)));
    assert_eq!(export[0]["robots"][1]["name"], "rust.WallSmoother");

    let all = |list| export.iter().flat_map(move |turn: &Value| turn[list].as_array().unwrap());
    assert!(all("events").any(|event| event["type"] == "Scanned" && event["distance"].is_f64()));
    assert!(all("events").any(|event| event["type"] == "Death" && event["robot"].is_u64()));
    assert!(all("commands").all(|commands| commands["radar_turn"].is_f64()));
    assert!(all("commands").any(|commands| commands["fire"][0].is_f64()));
}

#[test]
fn teams_odd_commands_and_rounds_of_many_chunks_replay() {
    let odd = bot("t.Odd", |tank| {
        let figures = [f64::NAN, f64::INFINITY, -0.0, 5e-324, -1e300, tank.random().next_double()];
        let figure = figures[tank.time() as usize % figures.len()];
        tank.drive(figure);
        tank.turn_gun(figure);
        tank.send("t.Id", b"hello").unwrap();
    });
    let idle = bot("t.Idle", |_| ());
    let entrants = [Entrant::team("t.Team", odd, [idle.clone()]), idle, bot("t.Bad", |_| panic!())];
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("long");
    record(
        &path,
        &entrants,
        Rules { rounds: 1, inactivity_time: 4000, ..Rules::default() },
        |_| (),
    );

    let playback = Playback::new(Recording::open(&path).unwrap());
    assert!(playback.replay_error().is_none());
    let (recording, chunks) = (playback.recording(), playback.round(1).unwrap());
    let frames: usize = chunks.iter().map(|chunk| chunk.frames.tracks[0][0].len()).sum();
    assert!(chunks.len() > 1);
    assert_eq!(frames, recording.result().rounds[0].turns as usize + 1);
}

#[test]
fn a_file_that_is_not_whole_gets_a_clear_message() {
    let whole = fs::read(fixture("format-1.tankard")).unwrap();
    let with_byte = |at: usize, byte: u8| [&whole[..at], &[byte], &whole[at + 1..]].concat();
    let newer = u8::try_from(FORMAT_VERSION + 1).unwrap();
    let folder = TempDir::new().unwrap();
    for (bytes, words) in [
        (Vec::new(), "bad is not a tankard recording"),
        (b"<html>404</html>".to_vec(), "bad is not a tankard recording"),
        (whole[..10].to_vec(), "bad is cut off"),
        (whole[..whole.len() - 1].to_vec(), "bad is cut off"),
        (with_byte(500, !whole[500]), "bad is damaged"),
        (with_byte(12, whole[12].wrapping_add(1)), "bad is damaged"),
        ([&whole[..], b"\n"].concat(), "bad is damaged"),
        (with_byte(8, newer), "upgrade tankard"),
    ] {
        fs::write(folder.path().join("bad"), bytes).unwrap();
        assert_refused(&folder, &["replay", "bad"], 2, words);
        assert_refused(&folder, &["view", "bad", "--html", "page"], 2, words);
    }
    assert_refused(&folder, &["replay", "absent"], 2, "absent cannot be read");
}

#[test]
fn a_slip_on_the_command_line_destroys_no_file() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("mine.jar"), "precious").unwrap();
    fs::copy(fixture("format-1.tankard"), folder.path().join("old")).unwrap();
    let record_to = |path| [&DUEL[..], &["--rounds=1", "--record", path]].concat();
    assert_refused(&folder, &record_to("mine.jar"), 2, "is not a recording");
    assert_refused(&folder, &record_to("absent/duel"), 2, "cannot be written");
    assert_refused(&folder, &["view", "old", "--html", "old"], 2, "would be lost");
    assert_refused(&folder, &["view", "old", "--html", "mine.jar"], 2, "would be lost");
    assert_refused(&folder, &["replay", "old", "--export", "mine.jar"], 2, "would be lost");
    for flag in ["--results", "--trace"] {
        assert_refused(&folder, &[&DUEL[..], &[flag, "mine.jar"]].concat(), 2, "would be lost");
        for _ in 0..2 {
            succeed(&folder, &[&DUEL[..], &["--rounds=1", flag, &flag[2..]]].concat());
        }
    }
    assert_eq!(fs::read(folder.path().join("mine.jar")).unwrap(), b"precious");
    succeed(&folder, &record_to("old"));
}

#[test]
fn an_unfinished_recording_leaves_the_old_one_alone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("old");
    fs::copy(fixture("format-1.tankard"), &path).unwrap();
    let (entrants, settings) = (vec![bot("t.Idle", |_| ()); 2], Settings::default());
    let mut game = Match::new(&Arena::default(), &entrants, &settings).unwrap();
    let mut recorder = Recorder::create(&path, &entrants, &settings, &mut game).unwrap();
    while game.step().unwrap() && game.battle().round() < 3 {
        recorder.add(&game).unwrap();
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(fs::read(path).unwrap(), fs::read(fixture("format-1.tankard")).unwrap());
}

#[test]
fn a_result_that_does_not_replay_fails_the_check_and_can_still_be_viewed() {
    let folder = TempDir::new().unwrap();
    let (entrants, rules) =
        (vec![bot("t.Idle", |_| ()); 2], Rules { rounds: 1, ..Rules::default() });
    record(&folder.path().join("forged"), &entrants, rules, |result| {
        result.results[0].score.total += 1.0
    });
    fs::copy(fixture("other-rules.tankard"), folder.path().join("old")).unwrap();
    for (file, words) in [("forged", "does not replay to"), ("old", "under rules version 0")] {
        assert_refused(&folder, &["replay", file], 1, words);
        let (status, _, warning) = tankard(folder.path(), &["view", file, "--html", "page"]);
        assert!(status == 0 && warning.contains(words), "{warning}");
    }
}

#[test]
fn a_recording_of_format_1_stays_readable() {
    let playback = Playback::new(Recording::open(&fixture("format-1.tankard")).unwrap());
    let (recording, chunk) = (playback.recording(), &playback.round(1).unwrap()[0]);
    assert!(chunk.debug_output.console.iter().any(|line| line.text.contains("<img")));
    assert!(!chunk.frames.shots.is_empty() && !chunk.debug_output.paintings.is_empty());

    let mut replay = Replay::new(recording).unwrap();
    let end = std::iter::repeat_with(|| replay.step()).find(|step| !matches!(step, Ok(true)));
    assert!(
        end.unwrap().is_ok(),
        "users' recordings would no longer replay exactly, and would show only their frames"
    );
}

#[test]
fn escapes_in_a_recorded_name_reach_no_terminal() {
    let folder = TempDir::new().unwrap();
    let entrants = [bot("t.\x1b[2JEvil", |_| ()), bot("t.Idle", |_| ())];
    record(&folder.path().join("duel"), &entrants, Rules { rounds: 1, ..Rules::default() }, |_| ());
    let table = succeed(&folder, &["replay", "duel"]);
    assert!(table.contains("[2JEvil") && !table.contains('\x1b'));
}
