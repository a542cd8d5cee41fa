//! Each use of HotSpot's internals takes effect. `jvm-host/src/hotspot/mod.rs` lists them.
//!
//! No test here is timed. `-Xbatch` makes a thread wait for the compiler, so that what is
//! compiled does not depend on the machine's load.

use std::fs;

use tankard::{Arena, BattleResult, Settings};
use tankard_jvm_host::testing::{with_jvm_flags, with_refused_tuning};

use crate::battles::{play_and_listen, robot, rounds};

/// Plays a round in which the inspector runs the named check, and returns what it printed.
fn inspect_in(arena: &Arena, check: &str) -> (BattleResult, String) {
    let entrants = [robot("hotspot.Inspector").renamed(check), robot("rust.StopAndGo")];
    let (result, console) = play_and_listen(arena, &entrants, &rounds(1));
    let lines: Vec<_> = console.lines().filter(|line| !line.starts_with("SYSTEM")).collect();
    (result, lines.join("\n"))
}

fn inspect(check: &str) -> String {
    inspect_in(&Arena::default(), check).1
}

/// The tiers at which a method was compiled, in order, from the log of `-XX:+PrintCompilation`.
fn tiers<'a>(log: &'a str, method: &str) -> Vec<&'a str> {
    let before_name = log.lines().filter_map(|line| Some(line.split_once(method)?.0));
    before_name.filter_map(|start| start.split_whitespace().last()).collect()
}

#[test]
fn math_equals_strict_math() {
    assert_eq!(inspect("math"), "0");
}

#[test]
fn the_surroundings_are_fixed() {
    let (seen, log) = with_jvm_flags(&["-XX:+PrintCommandLineFlags"], || inspect("surroundings"));
    assert_eq!(seen, "en_US UTC");
    for flag in ["ActiveProcessorCount=2", "MaxHeapSize=536870912", "+DisableAttachMechanism"] {
        assert!(log.contains(flag), "{flag}: {log}");
    }
}

#[test]
fn identity_hashes_repeat() {
    let arena = Arena::default();
    let cold = inspect_in(&arena, "hashes").1;
    let hashes: Vec<u32> = cold.split(' ').map(|hash| hash.parse().unwrap()).collect();
    // Left to itself, HotSpot would answer 1 for each.
    assert!(hashes.len() == 3 && hashes.iter().all(|&hash| hash > 1), "{cold}");
    assert_eq!([inspect_in(&arena, "hashes").1, inspect("hashes")], [&cold[..]; 2]);
}

#[test]
fn the_jdk_reads_the_virtual_clock() {
    assert_eq!(inspect("clock"), "2025");
}

#[test]
fn numbers_have_the_fewest_digits() {
    assert_eq!(inspect("digits"), "2.0E23 3.0E10");
}

#[test]
fn a_warm_robot_has_fresh_enums() {
    let (seen, log) = with_jvm_flags(&["-XX:+PrintCommandLineFlags"], || {
        let arena = Arena::default();
        [(); 2].map(|()| inspect_in(&arena, "enums").1)
    });
    assert_eq!(seen, ["true"; 2]);
    assert_eq!(log.matches("MaxHeapSize").count(), 1, "one JVM plays both battles: {log}");
}

#[test]
fn the_jvm_has_the_messages_that_we_read() {
    let server = tankard_classic::jdk::home().unwrap().join("lib/server");
    let library = fs::read(server.join(format!("libjvm{}", std::env::consts::DLL_SUFFIX))).unwrap();
    let library = String::from_utf8_lossy(&library);
    assert!(library.contains("os::commit_memory") && library.contains("Unrecognized VM option '"));
}

#[test]
fn the_shim_comes_from_the_class_archive() {
    let (_, log) = with_jvm_flags(&["-Xlog:class+load::none"], || inspect("enums"));
    assert!(log.contains("robocode.Robot source: shared objects file"), "{log}");
}

/// The flags name the shim's methods as text, so renaming one would silently undo its flag.
#[test]
fn the_tuning_flags_apply() {
    let flags = [
        "-Xbatch",
        "-XX:+PrintCommandLineFlags",
        "-XX:CompileCommand=PrintInlining,tankard.runtime.*::*",
        "-XX:CompileCommand=PrintInlining,robocode.*::execute",
    ];
    let entrants = [robot("floor.Idler"), robot("bots.StopAndGo")];
    let (_, log) = with_jvm_flags(&flags, || Arena::default().play(&entrants, &rounds(2)).unwrap());
    assert!(log.contains("InitialHeapSize=25165824") && log.contains("-DontCompileHugeMethods"));
    for method in ["::deliver", "::execute"] {
        let is_kept_apart =
            |line: &str| line.contains(method) && line.contains("disallowed by CompileCommand");
        assert!(log.lines().any(is_kept_apart), "{method}: {log}");
    }
}

#[test]
fn methods_start_at_tier_two() {
    let flags = ["-Xbatch", "-XX:+PrintCompilation", "-XX:CompileCommand=compileonly,hotspot.*::*"];
    let first_tier = || {
        let (_, log) = with_jvm_flags(&flags, || inspect("throws"));
        tiers(&log, "hotspot.Inspector::throwOne")[0].to_owned()
    };
    assert_eq!(first_tier(), "2");
    assert_eq!(with_refused_tuning(first_tier), "3");
}

#[test]
fn throws_are_cheap_until_read() {
    let flags = ["-Xbatch", "-XX:CompileCommand=dontinline,hotspot.*::*"];
    let seen = || with_jvm_flags(&flags, || inspect("throws")).0;
    assert_eq!(seen(), "reused true, blank false");
    assert_eq!(with_refused_tuning(seen), "reused false, blank false");
}

/// HotSpot compiles a wrapper for a native method only once that has been called many times.
#[test]
fn long_searches_run_in_rust() {
    let calls_rust = || {
        let (wrong, log) =
            with_jvm_flags(&["-Xbatch", "-XX:+PrintCompilation"], || inspect("searches"));
        assert_eq!(wrong, "0");
        log.contains("Search::find (native)")
    };
    assert!(calls_rust());
    assert!(!with_refused_tuning(calls_rust));
}

#[test]
fn a_java_that_refuses_the_tuning_flags_plays_the_same_battle() {
    let play = || inspect_in(&Arena::default(), "all");
    assert_eq!(with_refused_tuning(play), play());
}

/// These robots hash, read the clock, write numbers and files, search, throw and reflect.
#[test]
fn hotspot_finds_no_misuse_of_jni() {
    let (_, log) = with_jvm_flags(&["-Xcheck:jni"], || {
        let arena = Arena::default();
        for seed in [1, 2] {
            for name in ["drift.Drifter", "hostile.Hasher", "keeper.Keeper", "repeat.Chancer"] {
                let entrants = [robot(name), robot("bots.StopAndGo")];
                let result = arena.play(&entrants, &Settings { seed, ..rounds(1) }).unwrap();
                assert_eq!(result.incidents, []);
            }
            let (result, seen) = inspect_in(&arena, "all");
            assert!(
                result.incidents.is_empty() && !seen.contains("Exception"),
                "{result:?} {seen}"
            );
        }
    });
    assert_eq!(log, "");

    // An empty log means something only if the flag arrives, and the log is read.
    let flags = ["-Xcheck:jni", "-XX:+PrintFlagsFinal"];
    let (_, log) = with_jvm_flags(&flags, || inspect("enums"));
    assert!(log.lines().any(|line| line.contains(" CheckJNICalls ") && line.contains("true")));
}
