//! One process playing a robot's battles in lanes, each with the result that it has alone.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use tankard::bot::{BotFactory, Tank};
use tankard::{Arena, BattleResult, Entrant, Error, Games, HostOptions, Settings};
use tankard_arena::{BattleSource, NumberedBattle, play_many};
use tankard_jvm_host::{Java, LaneProcess};

use crate::battles::{robot, rounds};
use crate::processes::{kill, process_of, processes_of};
use crate::program::{outcome, typed};

/// A Java that has lanes or, if not `with_lanes`, one that is too old for them.
fn java(with_lanes: bool) -> Option<PathBuf> {
    let named = std::env::var_os("TANKARD_NEW_JAVA").map(PathBuf::from);
    let installed = fs::read_dir("/usr/lib/jvm").into_iter().flatten().map(|it| it.unwrap().path());
    let homes = [None].into_iter().chain(named.into_iter().chain(installed).map(Some));
    let mut javas = homes.filter_map(|home| Java::find(home.as_deref()).ok());
    javas.find(|java| LaneProcess::runs_on(java) == with_lanes).map(|java| java.home)
}

fn arena() -> Arena {
    let java = java(true).expect("these tests need Java 24 or newer: set TANKARD_NEW_JAVA to one");
    Arena::new(HostOptions { java: Some(java), heap_megabytes: 64, ..HostOptions::default() })
}

fn seeded(seed: i64) -> Settings {
    Settings { seed, ..rounds(3) }
}

#[test]
fn light_robots_share_their_processes() {
    let (arena, name) = (arena(), format!("sharer-{}", std::process::id()));
    let hoarder = robot("lanes.Hoarder").renamed(&name);
    let opponents =
        [robot("bots.GuessFactorShooter"), robot("rust.Oscillator"), robot("keeper.Keeper")];
    let lineup =
        |seed: i64| [hoarder.clone(), opponents[usize::try_from(seed % 3).unwrap()].clone()];
    let mut games = Games::new(&arena);
    // The second lot reuses the lanes of the first.
    for seeds in [0..9, 9..12] {
        let ids: Vec<_> =
            seeds.clone().map(|it| games.add(&[], &lineup(it), &seeded(it)).unwrap()).collect();
        crate::processes::eventually("it has started", || process_of(&name));
        assert_eq!(processes_of(&name).len(), 1);
        let mut results = BTreeMap::from_iter(games.step());
        let alone = self::arena();
        for (seed, id) in seeds.zip(ids) {
            let expected = alone.play(&lineup(seed), &seeded(seed)).unwrap();
            assert_eq!(results.remove(&id).unwrap().unwrap(), expected);
        }
    }
}

#[test]
fn copies_of_a_robot_in_one_battle_have_a_process_each() {
    let (arena, name) = (arena(), format!("twin-{}", std::process::id()));
    let twins = vec![robot("lanes.Hoarder").renamed(&name); 2];
    let mut games = Games::new(&arena);
    (0..3).for_each(|seed| _ = games.add(&[], &twins, &seeded(seed)).unwrap());
    let results = games.step();
    assert_eq!([1, 2].map(|copy| processes_of(&format!("{name} ({copy})")).len()), [1, 1]);
    for (_, result) in results {
        let result = result.unwrap();
        assert_eq!(result, arena.play(&twins, &seeded(result.seed)).unwrap());
    }
}

struct Source<F> {
    lineups: Vec<Vec<Entrant>>,
    drawn: usize,
    results: BTreeMap<usize, BattleResult>,
    on_drawing: F,
}

impl<F: FnMut(usize)> BattleSource for Source<F> {
    fn repeats_lineups(&self) -> bool {
        true
    }

    fn next(&mut self) -> Option<NumberedBattle> {
        let (number, entrants) = (self.drawn, self.lineups.get(self.drawn)?.clone());
        (self.on_drawing)(number);
        self.drawn += 1;
        Some(NumberedBattle { number, entrants, settings: seeded(number as i64) })
    }

    fn finished(&mut self, number: usize, result: BattleResult) {
        assert!(self.results.insert(number, result).is_none());
    }
}

/// Plays the hoarder under these names as a series does, and each battle again alone.
fn assert_as_alone(names: &[&str], on_drawing: impl FnMut(usize)) {
    let lineup = |name: &&str| vec![robot("lanes.Hoarder").renamed(name), robot("bots.Oscillator")];
    let lineups: Vec<_> = names.iter().map(lineup).collect();
    let mut source = Source { lineups, drawn: 0, results: BTreeMap::new(), on_drawing };
    play_many(&arena(), &mut source).unwrap();
    let alone = arena();
    for (number, lineup) in source.lineups.iter().enumerate() {
        let expected = alone.play_to_keep(lineup, &seeded(number as i64)).unwrap();
        let result = &source.results[&number];
        assert_eq!(result.repeatable, expected.repeatable, "{number}: {:?}", expected.incidents);
        assert!(result.digest == expected.digest || !result.repeatable, "{result:?}");
        assert_eq!(result.incidents.len(), expected.incidents.len(), "{result:?}");
    }
}

#[test]
fn a_misdeed_in_one_lane_changes_no_other_battle() {
    for deed in ["loop", "exit", "hoard", "recurse", "initialise"] {
        assert_as_alone(&[&["mild"; 6][..], &[deed], &["mild"; 3]].concat(), |_| ());
    }
}

#[test]
fn robots_that_fit_their_heap_only_alone_lose_nothing() {
    assert_as_alone(&["feast"; 8], |_| ());
}

#[test]
fn the_battles_of_a_process_that_is_killed_are_played_again() {
    let name = format!("victim-{}", std::process::id());
    assert_as_alone(&[&name[..]; 10], |number| {
        if number == 7 {
            kill("KILL", &process_of(&name).unwrap());
        }
    });
}

#[test]
fn games_that_shared_a_failed_process_say_so_and_the_next_do_not_share() {
    let mut games = Games::new(&arena());
    let mut play = || {
        for name in ["mild", "hoard"] {
            games
                .add(
                    &[],
                    &[robot("lanes.Hoarder").renamed(name), robot("rust.Oscillator")],
                    &seeded(1),
                )
                .unwrap();
        }
        games.step().into_iter().map(|(_, outcome)| outcome).collect::<Vec<_>>()
    };
    assert!(matches!(play()[..], [Err(Error::Interrupted), Err(Error::Interrupted)]));
    assert!(matches!(play()[..], [Ok(_), Ok(_)]));
}

#[test]
fn the_caller_can_play_several_robots_in_many_games() {
    fn steer(tank: &mut Tank) {
        let angle = tank.random().next_double();
        tank.turn_body(angle);
        tank.drive(50.0);
        tank.fire(1.0);
    }
    let (arena, names, opponents) = (arena(), ["me.A", "me.B"], [robot("bots.StopAndGo")]);
    let (mut games, mut results) = (Games::new(&arena), Vec::new());
    let ids = [0, 1, 2].map(|seed| games.add(&names, &opponents, &seeded(seed)).unwrap());
    while results.len() < ids.len() {
        results.extend(games.step());
        for (game, robot) in games.waiting() {
            steer(&mut games.tank(game, robot).unwrap());
            assert!(games.battle(game).is_some() && games.tank(game, 2).is_none());
        }
    }
    let bots = names.map(|name| Entrant::rust(name, BotFactory::new(|| steer)));
    for (game, result) in results {
        let result = result.unwrap();
        assert_eq!(game, ids[usize::try_from(result.seed).unwrap()]);
        assert_eq!(
            result,
            arena.play(&[&bots[..], &opponents].concat(), &seeded(result.seed)).unwrap()
        );
    }
}

#[test]
fn a_long_series_says_what_a_newer_java_would_gain_only_on_an_old_one() {
    let line = "bench bots.StopAndGo --against rust.Oscillator --seasons 100 --rounds 1 --seed 1";
    let mut tables = Vec::new();
    for (with_lanes, java) in [true, false].into_iter().filter_map(|it| Some((it, java(it)?))) {
        let folder = tempfile::tempdir().unwrap();
        let (_, table, errors) = outcome(typed(folder.path(), line).env("JAVA_HOME", java));
        assert_eq!(
            errors.matches("as fast on Java 25").count(),
            usize::from(!with_lanes),
            "{errors}"
        );
        tables.push(table);
    }
    assert_eq!(tables[0], tables[tables.len() - 1]);
}
