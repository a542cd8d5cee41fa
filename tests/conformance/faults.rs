//! Faults that users have reported in engines of this kind. Each test also states the right
//! behaviour.

use std::collections::BTreeSet;

use tankard_classic::{Record, Setup, maven};

use crate::both::{assert_reported, conforming, in_classic, in_tankard, placed, probes, reported};

const FACING: &str = "(200,300,90),(600,300,270)";
const HIT_BULLET: f64 = 3.0;

/// How many bullets left a gun on the turns that pass `when`.
fn shots(battle: &Record, when: impl Fn(u32, u32) -> bool) -> usize {
    let turns = battle.turns.iter().filter(|turn| when(turn.round, turn.time));
    // A bullet is moving, in its first frame, at the end of the turn in which it was fired.
    turns
        .flat_map(|turn| &turn.bullets)
        .filter(|&&[_, _, _, state, .., frame]| state == 1.0 && frame == 1.0)
        .count()
}

fn times(lines: &[String]) -> BTreeSet<u32> {
    lines.iter().map(|line| line.split(' ').next().unwrap().parse().unwrap()).collect()
}

#[test]
fn a_blocking_fire_in_the_scan_handler_loses_no_scan() {
    let battle = conforming(&placed(FACING, &["LockedOn", "Idle"]));
    let scans = times(&reported(&battle, 0, "ScannedRobotEvent"));
    assert!((1..100).all(|turn| scans.contains(&turn)), "{scans:?}");
}

#[test]
fn one_order_to_fire_gives_one_bullet() {
    let battle = conforming(&Setup {
        rounds: 2,
        inactivity_time: 100,
        ..placed("(100,100,0),(700,100,0)", &["OneShot", "Idle"])
    });
    assert_eq!([1, 2].map(|wanted| shots(&battle, |round, _| round == wanted)), [1, 1]);
}

#[test]
fn an_order_to_fire_from_a_halted_robot_gives_one_bullet() {
    let setup = Setup { gun_cooling_rate: 2.0, ..placed(FACING, &["Saluter", "Stillborn"]) };
    let after_the_halt = |battle: &Record| shots(battle, |_, time| time > 122);
    assert_eq!(after_the_halt(&in_tankard(&setup)), 1);
    if maven::chosen_classic().unwrap() == maven::served_classic().unwrap() {
        assert!(after_the_halt(&in_classic(&setup)) > 1, "classic 1.9.4.7 repeats the shot");
    } else {
        conforming(&setup);
    }
}

#[test]
fn powers_and_distances_out_of_range() {
    let battle = conforming(&Setup {
        inactivity_time: 200,
        ..placed("(400,300,0),(50,50,0)", &["Extremist", "Idle"])
    });
    let facts = [
        "power 10.0 gives 3.0",
        "power 0.01 gives 0.1",
        "power NaN gives null",
        "distance 1.0E300 gives 8.0",
        "distance NaN gives 0.0",
    ];
    assert_reported(&battle, 0, &facts);
    assert!(
        battle.console(0).lines().any(|line| line.starts_with("SYSTEM") && line.contains("NaN"))
    );
    assert!(battle.turns.iter().all(|turn| turn.robots[0][4].abs() <= 8.0));
}

#[test]
fn a_robots_own_bullets_pass_through_each_other() {
    let setup = Setup {
        gun_cooling_rate: 3.0,
        inactivity_time: 100,
        ..placed("(400,50,45),(50,550,0)", &["Overtaker", "Idle"])
    };
    let battle = conforming(&setup);
    assert_eq!(reported(&battle, 0, "BulletMissedEvent").len(), 21);
    assert!(
        battle.turns.iter().flat_map(|turn| &turn.bullets).all(|bullet| bullet[3] != HIT_BULLET)
    );
}

/// A battle of two `Marksman` robots whose lines of fire cross at a narrow angle.
fn marksmen() -> Setup {
    Setup {
        rounds: 3,
        gun_cooling_rate: 0.5,
        ..placed("(200,300,89),(600,300,271)", &["Marksman", "Marksman"])
    }
}

#[test]
fn bullets_and_names_in_events_are_those_that_the_robot_holds() {
    let battle = conforming(&marksmen());
    for robot in 0..2 {
        assert_reported(
            &battle,
            robot,
            &[
                "own bullet first: true",
                "bullet recognised: true",
                "same name object: true interned: false",
            ],
        );
        for wrong in ["first: false", "recognised: false", "object: false", "interned: true"] {
            assert_eq!(reported(&battle, robot, wrong), [""; 0]);
        }
    }
}

#[test]
fn hidden_names_show_in_no_event_or_bullet() {
    let battle = conforming(&Setup { hide_enemy_names: true, ..marksmen() });
    assert_reported(
        &battle,
        0,
        &["BulletHitBulletEvent", "HitByBulletEvent", "BulletHitEvent", "ScannedRobotEvent"],
    );
    assert_eq!(reported(&battle, 0, "Marksman 1.0 (2)"), [""; 0]);
}

#[test]
fn a_lone_team_robot_has_no_teammates() {
    let battle = conforming(&Setup { inactivity_time: 1, ..probes(&["Courier", "Idle"]) });
    assert_reported(&battle, 0, &["teammates null"]);
}

#[test]
fn a_condition_keeps_firing_after_the_events_are_cleared() {
    let battle = conforming(&Setup { inactivity_time: 1, ..probes(&["Forgetful", "Idle"]) });
    assert_eq!(times(&reported(&battle, 0, "always")), (1..=10).collect());
}

#[test]
fn the_round_after_being_disabled_in_a_condition_is_normal() {
    let battle =
        conforming(&Setup { rounds: 4, inactivity_time: 20, ..probes(&["Overthinker", "Idle"]) });
    assert_reported(&battle, 0, &["finished round 1", "finished round 3"]);
    assert_eq!(reported(&battle, 0, "finished round 0"), [""; 0]);
}

// Classic has no repeatable outcome here, so only tankard plays.
#[test]
fn a_robot_that_loops_for_ever_loses_only_that_round() {
    let battle =
        in_tankard(&Setup { rounds: 3, inactivity_time: 50, ..probes(&["Stubborn", "Idle"]) });
    assert_eq!(battle.round_lengths.len(), 3);
    assert_reported(&battle, 0, &["finished round 0", "finished round 2"]);
    let energy = |round| {
        battle.turns.iter().find(|turn| (turn.round, turn.time) == (round, 30)).unwrap().robots[0]
            [1]
    };
    assert_eq!([1, 2, 3].map(|round| energy(round) > 0.0), [true, false, true]);
}
