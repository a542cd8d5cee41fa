//! Classic's own sample robots.

use tankard_classic::{Setup, maven};

use crate::both::conforming;

fn samples(rounds: u32, names: &[&str]) -> Setup {
    Setup { rounds, ..Setup::new(vec![maven::samples().unwrap()], names) }
}

#[test]
fn duels() {
    let pairs = [
        ["sample.Walls", "sample.SpinBot"],
        ["sample.Tracker", "sample.Crazy"],
        ["sample.RamFire", "sample.MyFirstJuniorRobot"],
        ["sample.Corners", "sample.VelociRobot"],
        ["sample.TrackFire", "sample.SittingDuck"],
        ["sample.Fire", "sample.Fire"],
    ];
    for (pair, seed) in pairs.iter().zip(1..) {
        conforming(&Setup { seed, ..samples(3, pair) });
    }
}

#[test]
fn a_melee_of_ten() {
    let names = [
        "Walls",
        "SpinBot",
        "Tracker",
        "Crazy",
        "RamFire",
        "MyFirstRobot",
        "PaintingRobot",
        "Target",
        "Interactive",
        "Interactive_v2",
    ];
    let names = names.map(|class| format!("sample.{class}"));
    conforming(&Setup {
        width: 1000,
        height: 1000,
        ..samples(2, &names.each_ref().map(String::as_str))
    });
}

#[test]
fn the_team() {
    conforming(&samples(2, &["sampleteam.MyFirstTeam", "sample.Walls", "sample.SpinBot"]));
}

#[test]
fn the_border_sentry() {
    conforming(&samples(3, &["samplesentry.BorderGuard", "sample.Walls", "sample.Crazy"]));
}

#[test]
fn robots_built_on_the_interfaces() {
    conforming(&samples(
        2,
        &["sampleex.Alien", "sampleex.MasterAndSlave", "sampleex.ProxyOfGreyEminence"],
    ));
}
