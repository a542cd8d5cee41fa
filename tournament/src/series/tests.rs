use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use tankard_arena::{Entrant, Error, Settings};
use tankard_bot_api::{BotFactory, Tank};
use tankard_engine::Score;

use super::fake::{self, bot};
use super::*;
use crate::Store;

fn bed(names: &[&str]) -> TestBed {
    TestBed::of(names.iter().map(|name| bot(name, 100)))
}

fn run(runner: &mut Runner, bed: &TestBed, seasons: usize) -> Bench {
    bench(runner, &bot("me", 150), bed, seasons, 1, &mut ()).unwrap()
}

fn seeds(report: &Bench, lineup: usize) -> Vec<i64> {
    report
        .battles
        .iter()
        .filter(|battle| battle.lineup == lineup)
        .map(|battle| battle.result.seed)
        .collect()
}

#[test]
fn an_added_opponent_or_season_costs_only_its_own_battles() {
    let mut runner = fake::runner(2);
    let first = run(&mut runner, &bed(&["b", "c"]), 3);
    let second = run(&mut runner, &bed(&["a", "b", "c"]), 4);
    assert_eq!(seeds(&first, 1), seeds(&second, 2)[..3]);
    assert_eq!(runner.played(), 12);
}

#[test]
fn an_opponent_that_is_listed_twice_gives_new_battles() {
    let mut runner = fake::runner(1);
    run(&mut runner, &bed(&["a", "a"]), 3);
    assert_eq!(runner.played(), 6);
}

#[test]
fn whatever_can_change_an_outcome_is_played_anew() {
    let (mut runner, mut bed) = (fake::runner(1), bed(&["a"]));
    let unversioned = || Entrant::rust("me", BotFactory::new(|| |_: &mut Tank| {})).into();
    for challenger in
        [bot("me", 1), bot("me", 1), bot("me", 2), bot("I", 2), unversioned(), unversioned()]
    {
        bench(&mut runner, &challenger, &bed, 1, 1, &mut ()).unwrap();
    }
    assert_eq!(runner.played(), 5);
    bench(&mut runner, &bot("me", 1), &bed, 1, 2, &mut ()).unwrap();
    bed.rules.hide_enemy_names = true;
    bench(&mut runner, &bot("me", 1), &bed, 1, 2, &mut ()).unwrap();
    assert_eq!(runner.played(), 7);
}

#[test]
fn a_failure_keeps_the_finished_battles_and_the_rest_follow() {
    let (folder, bed) = (tempfile::tempdir().unwrap(), bed(&["a", "b", "c"]));
    let store = || Store::open(folder.path().join("store")).unwrap();
    let started = Arc::new(AtomicUsize::new(0));
    let mut failing = fake::runner_with(store(), 3, move |entrants, settings| {
        match started.fetch_add(1, Ordering::Relaxed) {
            ..7 => fake::play(entrants, settings),
            _ => Err(Error::Killed("a".to_owned())),
        }
    });
    assert!(bench(&mut failing, &bot("me", 150), &bed, 4, 1, &mut ()).is_err());
    let mut resumed = fake::runner_with(store(), 2, fake::play);
    assert_eq!(run(&mut resumed, &bed, 4), run(&mut fake::runner(1), &bed, 4));
    assert_eq!(resumed.played(), 5);
}

#[test]
fn a_battle_that_is_tied_to_a_java_serves_only_that_java() {
    let folder = tempfile::tempdir().unwrap();
    let played_on = |java: &str, ties: bool| {
        let tie = ties.then(|| java.to_owned());
        let store = Store::open(folder.path().join("store")).unwrap();
        let mut runner = fake::runner_with(store, 1, move |entrants, settings| {
            let mut result = fake::play(entrants, settings)?;
            result.java.clone_from(&tie);
            Ok(result)
        });
        runner.pretend_java(java);
        let tied_to = run(&mut runner, &bed(&["a"]), 1).battles[0].result.java.clone();
        (runner.played(), tied_to)
    };
    assert_eq!(played_on("17", true), (1, Some("17".into())));
    assert_eq!(played_on("17", true), (0, Some("17".into())));
    assert_eq!(played_on("21", true), (1, Some("21".into())));
    assert_eq!(played_on("25", false), (1, None));
    assert_eq!(played_on("17", true), (0, None));
}

#[test]
fn the_total_is_the_mean_of_the_groups_and_a_melee_the_mean_of_its_pairs() {
    let mut runner = fake::runner_with(Store::in_memory().unwrap(), 1, |entrants, settings| {
        let names = entrants.iter().map(Entrant::name);
        Ok(fake::result(settings, names.map(|name| (name, name.parse().unwrap_or(90.0)))))
    });
    let mut bed = bed(&["10", "810", "90"]);
    bed.lineups[2].opponents.push(bot("30", 0));
    bed.lineups[2].group = "melee".to_owned();
    let report = run(&mut runner, &bed, 2);
    let aps = |figures: &[Figures]| figures.iter().map(|it| it.aps.mean).collect::<Vec<_>>();
    assert_eq!(aps(&report.lineups), [90.0, 10.0, 62.5]);
    assert_eq!(aps(&report.groups), [50.0, 62.5]);
    assert_eq!((report.overall.aps.mean, report.overall.survival.mean), (56.25, 75.0));
    assert_eq!(report.worst().lineup, 1);
}

#[test]
fn each_scoring_mode_matches_a_worked_example() {
    let mut battle = fake::result(&Settings::default(), [("a", 0.0), ("b", 0.0)]);
    assert_eq!(Scoring::PercentScore.score(&battle), 50.0);
    let score = |total, firsts, survival, bullet_damage| Score {
        total,
        firsts,
        survival,
        bullet_damage,
        ..Score::default()
    };
    battle.results[0].score = score(900.0, 6, 400.0, 450.0);
    battle.results[1].score = score(600.0, 2, 100.0, 300.0);
    use Scoring::*;
    let scores = [PercentScore, SurvivalFirsts, SurvivalScore, BulletDamage, MovementChallenge];
    assert_eq!(scores.map(|scoring| scoring.score(&battle)), [60.0, 75.0, 80.0, 45.0, 70.0]);
}

fn judge(runner: &mut Runner, new_strength: u32) -> Comparison {
    let versions = [&bot("me 1", 100), &bot("me 2", new_strength)];
    compare(runner, versions, &bed(&["a", "b", "c"]), &SequentialTest::default(), 1, &mut ())
        .unwrap()
}

#[test]
fn a_comparison_stops_when_it_is_clear_whatever_the_jobs_or_the_store() {
    let mut runner = fake::runner(1);
    let (slight, worse) = (judge(&mut runner, 102), judge(&mut runner, 70));
    assert_eq!(
        (slight.verdict, worse.verdict, worse.seasons),
        (Verdict::Better, Verdict::Worse, 4)
    );
    assert_eq!(
        runner.played(),
        3 * (2 * slight.seasons + 4),
        "the old version's battles are reused"
    );
    assert_eq!(judge(&mut fake::runner(5), 102), slight);
    assert_eq!(judge(&mut fake::runner(5), 70), worse);
    assert_eq!(seeds(&worse.old, 0), seeds(&worse.new, 0));
}

#[test]
fn a_version_that_differs_only_in_name_draws_the_same_numbers() {
    let found = judge(&mut fake::runner(2), 100);
    assert_eq!((found.verdict, found.interval.unwrap().half_width), (Verdict::Equal, Some(0.0)));
}
