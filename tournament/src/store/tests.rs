use std::fs;
use std::sync::Arc;

use rusqlite::ffi;
use tankard_arena::HostOptions;
use tankard_robot_jar::Code;

use super::*;
use crate::league::Ranking;
use crate::series::fake::{self, bot};
use crate::series::seeds::battle_seed;
use crate::series::{TestBed, bench};

fn refusal(make: impl FnOnce(&Path)) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("store");
    make(&path);
    let before = fs::read(&path).unwrap();
    let error = Store::open(&path).err().unwrap();
    assert_eq!(fs::read(&path).unwrap(), before);
    error.to_string()
}

#[test]
fn files_that_are_not_ours_are_refused_and_left_alone() {
    let run = |path: &Path, sql| Connection::open(path).unwrap().execute_batch(sql).unwrap();
    assert!(
        refusal(|path| fs::write(path, "notes, ".repeat(99)).unwrap()).contains("no results store")
    );
    assert!(refusal(|path| run(path, "CREATE TABLE mine (a)")).contains("another program's"));
    let later = refusal(|path| {
        Store::open(path).unwrap();
        run(path, "PRAGMA user_version = 999");
    });
    assert!(later.contains("later release"));
}

#[test]
fn two_runs_can_share_a_new_store() {
    let folder = tempfile::tempdir().unwrap();
    let run = |offered| {
        let store = Store::open(folder.path().join("store")).unwrap();
        let seed = store.usual_seed(offered).unwrap();
        let bed = TestBed::of([bot("a", 90), bot("b", 110)]);
        bench(
            &mut fake::runner_with(store, 2, fake::play),
            &bot("me", 100),
            &bed,
            10,
            seed,
            &mut (),
        )
        .unwrap()
    };
    std::thread::scope(|scope| {
        let other = scope.spawn(|| run(1));
        assert_eq!(run(2), other.join().unwrap());
    });
}

#[test]
fn a_full_store_says_so_and_keeps_what_it_has() {
    let store = Store::in_memory().unwrap();
    store.db.execute_batch("PRAGMA max_page_count = 30").unwrap();
    let (mut runner, bed) = (fake::runner_with(store, 1, fake::play), TestBed::of([bot("a", 90)]));
    let error = bench(&mut runner, &bot("me", 100), &bed, 100, 1, &mut ()).unwrap_err();
    assert!(error.to_string().contains("make room") && !error.is_bad_input(), "{error}");
    assert!(runner.played() > 0);
    runner.store().db.execute_batch("PRAGMA max_page_count = 9999").unwrap();
    bench(&mut runner, &bot("me", 100), &bed, 100, 1, &mut ()).unwrap();
    assert_eq!(runner.played(), 100);
}

#[test]
fn a_file_system_without_locks_is_not_taken_for_a_full_one() {
    let fault = rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_IOERR_LOCK), None);
    assert!(explain(fault.into(), Path::new("store")).to_string().contains("working locks"));
}

#[test]
fn a_store_whose_path_is_not_utf_8_can_be_merged() {
    use std::os::unix::ffi::OsStrExt;
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join(std::ffi::OsStr::from_bytes(b"caf\xe9.db"));
    Store::open(&source).unwrap().usual_seed(7).unwrap();
    let store = Store::in_memory().unwrap();
    store.merge(&source).unwrap();
    assert_eq!(store.usual_seed(1).unwrap(), 7);
}

#[test]
fn the_key_holds_how_robots_are_hosted_but_not_which_java() {
    let usual = HostOptions::default;
    let key = |host: HostOptions| {
        let conditions = &Conditions::new(&Default::default(), &host);
        BattleKey { conditions, robots: vec![("a", "1")], seed: 1 }.hash()
    };
    let libraries = vec![Arc::new(Code::new(Default::default()))];
    assert_ne!(key(usual()), key(HostOptions { libraries, ..usual() }));
    assert_ne!(key(usual()), key(HostOptions { heap_megabytes: 64, ..usual() }));
    assert_ne!(key(usual()), key(HostOptions { sandbox: false, ..usual() }));
    assert_eq!(key(usual()), key(HostOptions { java: Some("/jdk".into()), ..usual() }));
}

/// If this fails, users' stored battles would be played again or could not be read.
#[test]
fn keys_seeds_and_results_are_as_schema_version_1_stored_them() {
    let db = Connection::open_in_memory().unwrap();
    db.execute_batch(include_str!("fixtures/version-1.sql")).unwrap();
    let store = Store::prepare(Ok(db), Path::new("fixture")).unwrap();
    let league = store.leagues().unwrap().remove(0);
    let ranking = Ranking::load(&store, league.clone()).unwrap();
    assert_eq!(ranking.battles.len(), 3);
    for battle in ranking.battles {
        let entrants = battle.places.iter().map(|place| &league.entrants[place.entrant]);
        let robots: Vec<_> =
            entrants.map(|entrant| (&entrant.name[..], &entrant.content[..])).collect();
        let seed = battle_seed(league.seed, robots.iter().map(|robot| robot.0), 0);
        let key = BattleKey { conditions: &league.conditions, robots, seed }.hash();
        assert_eq!(
            store.results([key], None).unwrap()[0].results[0].score.total,
            battle.places[0].score
        );
    }
}
