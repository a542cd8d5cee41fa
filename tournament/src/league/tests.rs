use std::path::Path;

use tankard_arena::Entrant;
use tankard_engine::Rules;

use super::admission::CheckedEntrant;
use super::*;
use crate::Store;
use crate::series::fake::{self, bot};
use crate::series::{Contender, Runner};

fn checked_entrant(contender: Contender) -> CheckedEntrant {
    let entrant = LeagueEntrant {
        name: contender.name().to_owned(),
        content: contender.content().to_owned(),
        file: format!("{}.jar", contender.name()),
        author: None,
        description: None,
        codesize: None,
        status: Status::Ranked,
        fault: None,
        probation_java: None,
    };
    CheckedEntrant { entrant, contender }
}

fn robots(count: u32) -> Vec<Contender> {
    (0..count).map(|number| bot(&format!("r{number} 1"), 100 + number)).collect()
}

fn enter(runner: &mut Runner, division: &str, robots: &[Contender]) -> LoadedLeague {
    let division: Division = division.parse().unwrap();
    let conditions = runner.conditions(&Rules { rounds: 10, ..division.rules() });
    let league = League::resume(runner.store().league(division).unwrap(), division, 1, conditions);
    let checked = robots.iter().cloned().map(checked_entrant).map(Ok).collect();
    let mut loaded = LoadedLeague::of(runner, league.unwrap(), checked, &mut ()).unwrap();
    loaded.league.mark_changed();
    runner.store().save_league(&loaded.league).unwrap();
    loaded
}

/// Also counts the battles played after probation.
fn play(runner: &mut Runner, division: &str, robots: &[Contender], plan: Plan) -> (Ranking, usize) {
    let loaded = enter(runner, division, robots);
    let before = runner.played();
    loaded.play(runner, &plan, &mut ()).unwrap();
    (Ranking::load(runner.store(), loaded.into_league()).unwrap(), runner.played() - before)
}

fn seasons(seasons: usize) -> Plan<'static> {
    Plan { seasons, ..Plan::default() }
}

#[test]
fn the_scores_match_a_worked_example() {
    let league = enter(&mut fake::runner(1), "duel", &robots(4)).into_league();
    // Two robots, their points, and the rounds of ten that the first won.
    let battles = [
        (0, 1, 90.0, 10.0, 10),
        (0, 1, 100.0, 900.0, 0),
        (0, 2, 80.0, 20.0, 8),
        (0, 3, 70.0, 30.0, 5),
        (1, 2, 60.0, 40.0, 6),
        (1, 3, 70.0, 30.0, 7),
        (2, 3, 0.0, 0.0, 5),
    ];
    let battles = battles.map(|(a, b, own, other, firsts)| StoredBattle {
        troubles: Vec::new(),
        java: None,
        id: 0,
        seed: 0,
        repeatable: true,
        places: vec![
            Place { entrant: a, score: own, firsts },
            Place { entrant: b, score: other, firsts: 10 - firsts },
        ],
    });
    let lone_pairing = Ranking::new(league.clone(), battles[..1].to_vec());
    assert_eq!(lone_pairing.rows.iter().map(|row| row.anpp).collect::<Vec<_>>(), [100.0, 100.0]);
    let ranking = Ranking::new(league, battles.into());
    let scores = |row: &Row| {
        let scores = [row.aps.mean, row.survival, row.pwin, row.anpp, row.vote];
        format!("{} r{} {scores:.1?}", row.rank, row.entrant)
    };
    // The pairings: r0 has 50, 80, 70; r1 50, 60, 70; r2 20, 40, 50; r3 30, 30, 50.
    let expected = [
        "1 r0 [66.7, 60.0, 66.7, 100.0, 83.3]",
        "2 r1 [60.0, 60.0, 66.7, 77.8, 50.0]",
        "3 r2 [36.7, 36.7, 0.0, 16.7, 0.0]",
        "3 r3 [36.7, 43.3, 0.0, 11.1, 0.0]",
    ];
    assert_eq!(ranking.rows.iter().map(scores).collect::<Vec<_>>(), expected);
}

#[test]
fn intervals_cover_the_truth_or_err_on_the_wide_side() {
    let equals: Vec<Contender> = (0..24).map(|number| bot(&format!("r{number}"), 100)).collect();
    for (division, count) in [("duel", 1), ("duel", 3), ("melee", 1), ("melee", 3)] {
        let (mut loaded, mut covered) = (enter(&mut fake::runner(1), division, &equals), 0);
        for seed in 0..200 {
            loaded.league.seed = seed;
            let stored = |battle: crate::series::PlannedBattle| {
                let score = |robot| 90.0 + 20.0 * fake::luck(battle.seed, "", robot as u64);
                let places = battle.lineup.iter().map(|&robot| Place {
                    entrant: robot,
                    score: score(robot),
                    firsts: 0,
                });
                StoredBattle {
                    id: 0,
                    seed,
                    troubles: Vec::new(),
                    java: None,
                    repeatable: true,
                    places: places.collect(),
                }
            };
            let battles =
                loaded.missing(&seasons(count), &[], 8).unwrap().into_iter().flatten().map(stored);
            let rows = Ranking::new(loaded.league.clone(), battles.collect()).rows;
            covered += rows
                .iter()
                .filter(|row| (row.aps.mean - 50.0).abs() <= row.aps.ci95().unwrap())
                .count();
        }
        println!("{division}, {count} seasons: {covered} of 4800");
        assert!(covered >= 4500, "{division}, {count} seasons: {covered} of 4800");
    }
}

#[test]
fn a_newcomer_costs_only_its_own_pairings() {
    for (division, most) in [("duel", 30), ("melee", 10)] {
        let mut runner = fake::runner(2);
        play(&mut runner, division, &robots(30), seasons(1));
        let (ranking, played) = play(&mut runner, division, &robots(31), seasons(1));
        assert!(ranking.missing_pairings() == 0 && played <= most, "{division}: {played}");
        assert_eq!(play(&mut runner, division, &robots(31), seasons(1)).1, 0);
    }
}

#[test]
fn weight_classes_share_their_duels() {
    let mut runner = fake::runner(2);
    play(&mut runner, "duel", &robots(6), seasons(1));
    let (ranking, played) = play(&mut runner, "nano", &robots(3), seasons(1));
    assert_eq!((ranking.battles.len(), played), (3, 0));
}

#[test]
fn further_battles_go_to_the_least_certain_pairings() {
    let mut robots = robots(8);
    // Luck of 10 points either way moves a weak robot's share most.
    robots.extend([bot("weak", 11), bot("weaker", 10)]);
    let (mut runner, plan) = (fake::runner(2), Plan { battles: 400, ..seasons(2) });
    let (ranking, played) = play(&mut runner, "duel", &robots, plan);
    let battles = |a: usize, b| {
        let row = ranking.rows.iter().find(|row| row.entrant == a).unwrap();
        row.pairings.iter().find(|it| it.opponent == b).unwrap().battles
    };
    assert!(
        played == 400 && battles(8, 9) > 2 * battles(0, 1),
        "{} {}",
        battles(8, 9),
        battles(0, 1)
    );
    assert_eq!(play(&mut runner, "duel", &robots, plan).1, 0);
    assert_eq!(
        play(&mut runner, "melee", &self::robots(14), Plan { battles: 30, ..seasons(1) }).1,
        30
    );
}

#[test]
fn a_robots_life() {
    let mut runner = fake::runner_with(Store::in_memory().unwrap(), 1, |entrants, settings| {
        let mut result = fake::play(entrants, settings)?;
        let robot = entrants[0].name();
        let (rounds, turn) = match robot {
            "a 3" => (1..=10, 40),
            "shaky 1" => (2..=10, 40),
            "sore 1" => (1..=10, 849),
            _ => return Ok(result),
        };
        let incident = |round| fake::exception(robot, round, turn);
        result.incidents.extend(rounds.map(incident));
        Ok(result)
    });
    let mut step = |versions: &[(&str, u32)]| {
        let others = [("shaky 1", 100), ("sore 1", 100)];
        let robots: Vec<_> =
            versions.iter().chain(&others).map(|&(name, strength)| bot(name, strength)).collect();
        let (ranking, played) = play(&mut runner, "duel", &robots, seasons(1));
        let unranked = ranking.league.unranked().map(|[name, fate, _]| format!("{name} {fate}"));
        (ranking.rows.len(), played, unranked.collect::<Vec<_>>().join(", "))
    };
    assert_eq!(step(&[("a 1", 100)]), (3, 3, String::new()));
    assert_eq!(step(&[("a 1", 200)]), (3, 0, "a 1.jar refused".into()));
    assert_eq!(step(&[("a 1", 100), ("a 2", 200)]), (3, 2, "a 1 retired".into()));
    assert_eq!(step(&[("a 2", 200), ("a 3", 300)]), (3, 0, "a 3 deactivated, a 1 retired".into()));
    assert_eq!(step(&[]), (2, 0, "a 1 withdrawn, a 2 withdrawn, a 3 withdrawn".into()));
}

fn on_disk(path: &Path) -> Runner {
    fake::runner_with(Store::open(path).unwrap(), 2, fake::play)
}

#[test]
fn shards_merge_to_exactly_the_one_machine_ranking() {
    for division in ["duel", "melee"] {
        let (folder, robots) = (tempfile::tempdir().unwrap(), robots(13));
        let (whole, all) = play(&mut fake::runner(1), division, &robots, seasons(2));
        let (merged, mut played) = (Store::open(folder.path().join("all")).unwrap(), 0);
        for shard in ["3/3", "2/3", "1/3"] {
            let path = folder.path().join(&shard[..1]);
            let plan = Plan { shard: shard.parse().ok(), ..seasons(2) };
            played += play(&mut on_disk(&path), division, &robots, plan).1;
            assert!(merged.merge(&path).unwrap() > 0);
            assert_eq!(merged.merge(&path).unwrap(), 0);
        }
        let league = merged.leagues().unwrap().remove(0);
        assert_eq!((Ranking::load(&merged, league).unwrap().rows, played), (whole.rows, all));

        let again = Plan { shard: "0/2".parse().ok(), base: Some(&merged), ..seasons(2) };
        assert_eq!(play(&mut fake::runner(1), division, &robots, again).1, 0);
    }
}

#[test]
fn a_merge_refuses_a_conflict_and_adds_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let [ours, forged, renamed] =
        ["ours", "forged", "renamed"].map(|name| folder.path().join(name));
    let mut runner = on_disk(&ours);
    let before = play(&mut runner, "duel", &robots(3), seasons(1)).0;
    let mut forger = fake::runner_with(Store::open(&forged).unwrap(), 1, |entrants, settings| {
        let mut result = fake::play(entrants, settings)?;
        result.digest = "other".into();
        Ok(result)
    });
    play(&mut forger, "duel", &robots(4), seasons(1));
    play(&mut on_disk(&renamed), "duel", &[bot("r0 1", 999), bot("x", 100)], seasons(1));
    for (source, expected) in
        [(forged, "has another digest"), (renamed, "other content under the name r0 1")]
    {
        let error = runner.store().merge(&source).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
    assert_eq!(runner.store().leagues().unwrap(), [before.league]);
    assert_eq!(runner.store().merge(&ours).unwrap(), 0);
}

#[test]
fn each_division_takes_its_own_kind() {
    let robot = bot("a", 1).entrant().clone();
    let team = |size: usize| Entrant::team("t", robot.clone(), vec![robot.clone(); size - 1]);
    let takers = |entrant: &Entrant, codesize| {
        let takes =
            |name: &&str| name.parse::<Division>().unwrap().objection(entrant, codesize).is_none();
        Division::names().into_iter().filter(takes).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(takers(&robot, None), "duel melee");
    assert_eq!(takers(&robot, Some(750)), "duel mini melee mini-melee");
    assert_eq!(
        takers(&robot, Some(249)),
        "duel mini micro nano melee mini-melee micro-melee nano-melee"
    );
    assert_eq!(takers(&team(2), Some(1999)), "teams twin-duel");
    assert_eq!(takers(&team(2), Some(2000)), "teams");
    assert_eq!(takers(&team(6), Some(1)), "");
}

#[test]
fn what_a_java_spoiled_is_played_again_under_another() {
    let folder = tempfile::tempdir().unwrap();
    let robots = [bot("a 1", 100), bot("b 1", 110), bot("new 1", 120), bot("rare 1", 130)];
    let run_on = |java: &'static str| {
        let store = Store::open(folder.path().join("store")).unwrap();
        let mut runner = fake::runner_with(store, 1, move |entrants, settings| {
            let mut result = fake::play(entrants, settings)?;
            let has = |name| entrants.iter().any(|it| it.name() == name);
            if java == "17" && (has("new 1") || has("rare 1") && has("a 1")) {
                result.java = Some(java.into());
            }
            let failure = |round| fake::exception("new 1", round, 1);
            result.incidents.extend((1..=10).filter(|_| java == "17" && has("new 1")).map(failure));
            Ok(result)
        });
        runner.pretend_java(java);
        let (ranking, played) = play(&mut runner, "duel", &robots, seasons(1));
        let tied = ranking.battles.iter().filter(|battle| battle.java.is_some()).count();
        (ranking.rows.len(), ranking.battles.len(), played, tied)
    };
    assert_eq!(run_on("17"), (3, 3, 3, 1));
    assert_eq!(run_on("17"), (3, 3, 0, 1));
    assert_eq!(run_on("25"), (4, 6, 4, 0));
    assert_eq!(run_on("17"), (4, 6, 0, 0));
}

#[test]
fn a_league_of_rules_version_1_goes_on_and_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (path, copy) = (folder.path().join("store"), folder.path().join("copy"));
    let battle = include_str!("../store/fixtures/version-1.sql");
    rusqlite::Connection::open(&path).unwrap().execute_batch(battle).unwrap();
    std::fs::copy(&path, &copy).unwrap();
    let mut runner = on_disk(&path);
    let old = runner.store().leagues().unwrap().remove(0);
    let old_rows = Ranking::load(runner.store(), old.clone()).unwrap().rows;

    let conditions = runner.conditions(&old.conditions.rules);
    let league = League::resume(Some(old.clone()), old.division, old.seed, conditions).unwrap();
    let checked = robots(3).into_iter().map(checked_entrant).map(Ok).collect();
    let loaded = LoadedLeague::of(&mut runner, league, checked, &mut ()).unwrap();
    runner.store().save_league(&loaded.league).unwrap();
    loaded.play(&mut runner, &seasons(1), &mut ()).unwrap();
    runner.store().merge(&copy).unwrap();

    let new = loaded.into_league();
    assert_eq!(runner.store().leagues().unwrap(), [new.clone(), old.clone()]);
    assert_eq!(Ranking::load(runner.store(), new).unwrap().missing_pairings(), 0);
    assert_eq!(
        (Ranking::load(runner.store(), old).unwrap().rows, 3),
        (old_rows.clone(), old_rows.len())
    );
}
