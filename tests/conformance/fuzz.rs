//! Robots that call the API at random and report all that they see.

use tankard_classic::{Record, Setup};

use crate::both::{conforming, probes};

/// Plays a few seeds on a small field, where robots meet often. `TANKARD_FUZZ_SEEDS` asks for more.
fn fuzz(setup: Setup) -> Vec<Record> {
    let seeds = std::env::var("TANKARD_FUZZ_SEEDS").map_or(2, |count| count.parse().unwrap());
    let setup = Setup { rounds: 2, width: 500, height: 400, ..setup };
    (1..=seeds).map(|seed| conforming(&Setup { seed, ..setup.clone() })).collect()
}

#[track_caller]
fn assert_covered(battles: &[Record], texts: &[&str]) {
    let robots = 0..battles[0].turns[0].robots.len();
    let consoles: String = battles
        .iter()
        .flat_map(|battle| robots.clone().map(|robot| battle.console(robot)))
        .collect();
    for text in texts {
        assert!(consoles.contains(text), "no robot met {text}");
    }
}

#[test]
fn advanced_robots_meet_every_event() {
    let battles = fuzz(Setup { gun_cooling_rate: 0.3, ..probes(&["Fuzz", "Fuzz", "Fuzz"]) });
    let events = [
        "StatusEvent",
        "ScannedRobotEvent",
        "HitByBulletEvent",
        "BulletHitEvent",
        "BulletHitBulletEvent",
        "BulletMissedEvent",
        "HitRobotEvent",
        "HitWallEvent",
        "RobotDeathEvent",
        " DeathEvent",
        "WinEvent",
        "CustomEvent",
        "RoundEndedEvent",
        "BattleEndedEvent",
        "not interrupted",
    ];
    assert_covered(&battles, &events);
}

#[test]
fn plain_robots() {
    assert_covered(&fuzz(probes(&["BasicFuzz", "BasicFuzz"])), &["fired [", "HitWallEvent"]);
}

#[test]
fn junior_robots() {
    assert_covered(&fuzz(probes(&["JuniorFuzz", "JuniorFuzz"])), &["scanned", "shot", "wall"]);
}

#[test]
fn rate_control_robots_and_bare_interfaces() {
    assert_covered(&fuzz(probes(&["RateFuzz", "Bare"])), &["[ probe.Bare"]);
}

#[test]
fn teams_with_leaders_and_droids() {
    assert_covered(&fuzz(probes(&["FuzzTeam", "FuzzTeam"])), &["MessageEvent"]);
}

#[test]
fn a_team_among_lone_robots_with_hidden_names() {
    assert_covered(
        &fuzz(Setup { hide_enemy_names: true, ..probes(&["Fuzz", "FuzzTeam", "BasicFuzz"]) }),
        &[" #"],
    );
}

#[test]
fn border_sentries() {
    let setup = Setup {
        sentry_border_size: 80,
        inactivity_time: 100,
        ..probes(&["SentryFuzz", "Fuzz", "Fuzz"])
    };
    assert_covered(&fuzz(setup), &["probe.SentryFuzz"]);
}
