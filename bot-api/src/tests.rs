//! Tests of the driver and the tank, on views that are written out here.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use tankard_engine::{
    self as engine, Briefing, Commands, IncidentKind, Message, Next, Output, Reply, Status, View,
    Watch,
};

use crate::paint::Canvas;
use crate::*;

const ENEMY: engine::Name = engine::Name { robot: 2, hidden: false };
const START: Status = Status {
    round: 0,
    turn: 0,
    total_turns: 0,
    energy: 100.0,
    x: 50.0,
    y: 50.0,
    heading: 0.0,
    gun_heading: 0.0,
    radar_heading: 0.0,
    velocity: 0.0,
    gun_heat: 0.0,
    others: 2,
    sentries: 0,
    dead: false,
    winner: false,
    halted: false,
};

/// A driver for the second member of a team of two, in a battle of three rounds.
fn driver_in(data_dir: &Path, factory: BotFactory) -> Driver {
    let briefing = Briefing {
        rules: Rules { rounds: 3, ..Rules::default() },
        index: 1,
        names: ["a.Mate", "a.Me", "b.Enemy"].map(String::from).into(),
        team: Some(0..2),
        entrant_name: "a.Team".into(),
        stream_seed: 42,
    };
    Driver::new(&factory, briefing, data_dir.to_owned())
}

fn driver(turn: fn(&mut Tank)) -> Driver {
    driver_in(&PathBuf::new(), BotFactory::new(move || turn))
}

fn think(driver: &mut Driver, status: Status, events: &[engine::Event]) -> (Reply, Output) {
    let messages = &[Message { sender: 0, body: b"hi"[..].into() }];
    let view = View { status, commands: Commands::default(), events, messages, bullets: &[] };
    let (mut reply, mut output) = Default::default();
    let watch = Watch { console: true, painting: true, ..Watch::default() };
    driver.think(&view, &watch, &mut reply, &mut output);
    (reply, output)
}

/// Plays a first turn whose assertions are made by the bot.
fn assert_in_turn(mut driver: Driver, status: Status) -> Reply {
    let (reply, output) = think(&mut driver, status, &[]);
    assert_eq!(output.incidents, []);
    reply
}

fn scan(name: engine::Name, distance: f64) -> engine::Event {
    let (energy, bearing, heading, velocity, sentry) = Default::default();
    engine::Event::Scanned { name, energy, bearing, distance, heading, velocity, sentry }
}

#[test]
fn events_come_in_classics_order_and_hidden_names_stay_hidden() {
    let mut driver = driver(|tank| {
        for event in tank.events() {
            tank.log(match event {
                Event::Scanned(scan) => format!("{} at {}", scan.name, scan.distance),
                Event::HitRobot { at_fault, .. } => format!("rammed {at_fault}"),
                Event::Message { sender, body } => format!("{sender} says {body:?}"),
                other => format!("{other:?}"),
            });
        }
    });
    let ram =
        |at_fault| engine::Event::HitRobot { name: ENEMY, bearing: 0.0, energy: 0.0, at_fault };
    let hidden = engine::Name { hidden: true, ..ENEMY };
    let scans = [scan(ENEMY, 300.0), scan(hidden, 100.5), scan(ENEMY, 100.0)];
    let others = [ram(false), ram(true), engine::Event::RoundEnded];
    let events = [&[engine::Event::Death][..], &scans, &others].concat();
    assert_eq!(
        think(&mut driver, START, &events).1.console,
        "RoundEnded\na.Mate says [104, 105]\nrammed true\nrammed false\n\
         #2 at 100.5\nb.Enemy at 100\nb.Enemy at 300\nDied\n"
    );
}

#[test]
fn a_shot_is_checked_clamped_and_numbered_as_in_classic() {
    let bot = driver(|tank| {
        assert_eq!(tank.fire(f64::NAN), None);
        assert!(tank.fire(10.0).is_some());
        assert_eq!((tank.energy(), tank.gun_heat()), (97.0, 1.6));
        assert_eq!(tank.fire(1.0), None);
    });
    let shots = assert_in_turn(bot, Status { round: 2, ..START }).shots;
    assert_eq!(shots, [engine::Shot { id: 2_010_002, power: 3.0, assisted_heading: None }]);
}

#[test]
fn after_its_last_energy_only_the_gun_and_radar_turn() {
    let bot = driver(|tank| {
        tank.fire(3.0);
        tank.drive(10.0);
        tank.turn_body(1.0);
        tank.turn_gun(2.0);
    });
    let reply = assert_in_turn(bot, Status { energy: 0.5, ..START });
    assert_eq!(reply.shots[0].power, 0.5);
    assert_eq!(reply.commands, Some(Commands { gun_turn: 2.0, ..Commands::default() }));
}

#[test]
fn messages_have_a_limit() {
    let bot = driver(|tank| {
        assert!(tank.is_teammate("a.Mate") && !tank.is_teammate("b.Enemy"));
        assert_eq!(tank.broadcast(&[0; 32_769]), Err(SendError::TooLong(32_769)));
        assert_eq!(tank.send("a.Mate", &[0; 32_768]), Ok(()));
    });
    assert_eq!(assert_in_turn(bot, START).messages.len(), 1);
}

#[test]
fn a_panic_disables_it_for_one_round() {
    let mut driver = driver(|tank| assert!(tank.round() > 0, "too early"));
    let (reply, output) = think(&mut driver, START, &[]);
    assert_eq!((reply.drained, reply.next), (true, Next::Round));
    assert_eq!(output.incidents, [(IncidentKind::Exception, "panicked: too early".into())]);
    let reply = assert_in_turn(driver, Status { round: 1, ..START });
    assert_eq!((reply.drained, reply.next), (false, Next::Turn));
}

#[test]
fn a_bot_that_cannot_be_made_fails_to_start() {
    let factory = BotFactory::new(|| -> fn(&mut Tank) { panic!("no weights") });
    let (reply, output) = think(&mut driver_in(&PathBuf::new(), factory), START, &[]);
    assert_eq!(reply.next, Next::FailedToStart);
    assert_eq!(output.incidents[0].0, IncidentKind::FailedToStart);
}

struct BadPainter;

impl Bot for BadPainter {
    fn turn(&mut self, tank: &mut Tank) {
        tank.turn_gun(1.0);
    }

    fn paint(&self, tank: &Tank, canvas: &mut Canvas) {
        canvas.text(tank.position(), "me");
        panic!("smudge");
    }

    fn end_battle(&mut self, tank: &mut Tank, rank: usize, _: &Score) {
        tank.log(format_args!("rank {rank}"));
    }
}

#[test]
fn the_dead_give_last_orders_and_hear_the_result() {
    let mut driver = driver_in(&PathBuf::new(), BotFactory::new(|| BadPainter));
    for (round, next) in [(1, Next::Round), (2, Next::Event)] {
        think(&mut driver, Status { round, ..START }, &[]);
        let (reply, _) = think(&mut driver, Status { round, turn: 9, dead: true, ..START }, &[]);
        assert_eq!(
            (reply.commands.unwrap().gun_turn, reply.finished, reply.next),
            (1.0, true, next)
        );
    }
    let ended = engine::Event::BattleEnded { rank: 2, score: Score::default() };
    let (reply, output) =
        think(&mut driver, Status { round: 2, turn: 50, dead: true, ..START }, &[ended]);
    assert_eq!((reply.next, output.console.as_str()), (Next::Round, "rank 2\n"));
}

#[test]
fn a_panic_while_painting_changes_no_battle() {
    let (reply, output) =
        think(&mut driver_in(&PathBuf::new(), BotFactory::new(|| BadPainter)), START, &[]);
    assert_eq!((reply.drained, reply.next), (false, Next::Turn));
    assert_eq!(output.console, "SYSTEM: paint panicked: smudge\n");
    assert!(output.painting.ends_with(b"me"));
}

#[test]
fn the_data_folder_is_made_when_needed_and_keeps_its_quota() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("data");
    let play = |turn: fn(&mut Tank)| {
        assert!(
            assert_in_turn(driver_in(&folder, BotFactory::new(move || turn)), START).used_files
        );
    };
    play(|tank| assert_eq!(tank.data_quota_left().unwrap(), 200_000));
    assert!(!folder.exists());
    play(|tank| {
        tank.write_data("a", &[1; 150_000]).unwrap();
        tank.write_data("a", &[2; 199_999]).unwrap();
        assert_eq!(tank.write_data("b", &[3; 2]).unwrap_err().kind(), ErrorKind::QuotaExceeded);
        for name in ["../b", "sub/b", "", "..", "b/"] {
            assert_eq!(tank.write_data(name, b"").unwrap_err().kind(), ErrorKind::InvalidFilename);
        }
    });
    play(|tank| {
        assert_eq!(tank.data_files().unwrap(), ["a"]);
        assert_eq!(tank.read_data("a").unwrap(), [2; 199_999]);
        tank.remove_data("a").unwrap();
        assert_eq!(tank.data_quota_left().unwrap(), 200_000);
    });
}
