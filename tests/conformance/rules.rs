//! Rules that random play seldom or never shows.

use tankard_classic::Setup;

use crate::both::{assert_reported, conforming, placed, probes, reported};

#[test]
fn start_positions_may_be_partial_taken_or_too_few() {
    let positions = "(100,100,90),(110,110,0),(?,300,?),(790,5,359.5)";
    let setup = Setup { rounds: 2, inactivity_time: 1, ..placed(positions, &["Idle"; 5]) };
    let battle = conforming(&setup);
    let [_, _, x, y, ..] = battle.turns[0].robots[0];
    assert_eq!((x, y), (100.0, 100.0));
}

#[test]
fn a_crowded_field_is_placed_around_the_last_rounds_boxes() {
    conforming(&Setup {
        rounds: 4,
        width: 400,
        height: 400,
        inactivity_time: 1,
        seed: -7,
        ..probes(&["Idle"; 5])
    });
}

#[test]
fn idle_robots_are_drained_and_die_together() {
    let battle = conforming(&Setup { inactivity_time: 20, ..probes(&["Idle", "Idle"]) });
    assert!(reported(&battle, 0, "WinEvent").is_empty());
    assert_reported(&battle, 0, &[" DeathEvent"]);
}

#[test]
fn a_robot_alone_wins_at_once() {
    assert_eq!(conforming(&probes(&["Idle"])).round_lengths, [151]);
}

#[test]
fn random_streams_and_statics_last_for_the_battle() {
    let setup =
        Setup { rounds: 2, seed: i64::MIN, inactivity_time: 1, ..probes(&["Gambler", "Gambler"]) };
    let first = conforming(&setup);
    assert_reported(&first, 0, &["round 1 run 1", "round 2 run 1"]);
    assert_eq!(conforming(&setup).reports(0), first.reports(0), "the next battle starts afresh");
}

#[test]
fn a_robot_that_throws_is_drained_and_its_last_commands_count() {
    conforming(&Setup { rounds: 7, inactivity_time: 60, ..probes(&["Clumsy", "Idle"]) });
}

#[test]
fn a_robot_that_cannot_be_initialised_loses_every_round() {
    let battle = conforming(&Setup { rounds: 2, ..probes(&["Stillborn", "Idle"]) });
    assert_eq!(battle.entrants[0].scores[0], 0.0);
}
