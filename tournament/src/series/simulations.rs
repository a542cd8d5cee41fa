//! The intervals and the test against made-up battles whose truth is known.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::{Estimate, SequentialTest, Verdict};

/// A battle's score less its true mean: bell-shaped, skewed, and wider against some opponents.
fn noise(random: &mut ChaCha8Rng, opponent: usize) -> f64 {
    let bytes = random.next_u32().to_le_bytes().map(|byte| (f64::from(byte) + 0.5) / 256.0);
    (bytes[0] + bytes[1] + bytes[2] + 2.0 * bytes[3].powi(2) - 13.0 / 6.0)
        * (2 + opponent % 5) as f64
}

#[test]
fn the_interval_matches_a_table_of_students_t() {
    assert!((Estimate::of(&[1.0, 2.0, 3.0]).ci95().unwrap() - 4.303 / 3_f64.sqrt()).abs() < 1e-3);
    assert!(
        (Estimate { variance: 1.0, freedom: 1e6, ..Estimate::default() }.ci95().unwrap() - 1.96)
            .abs()
            < 1e-3
    );
    assert_eq!(Estimate::mean_of([Estimate::of(&[1.0]), Estimate::of(&[2.0])]).ci95(), None);
}

#[test]
fn intervals_cover_the_truth_95_times_in_100() {
    const TRIALS: usize = 4000;
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    for (opponents, seasons) in [(1, 10), (3, 10), (10, 3), (30, 2)] {
        let covers = |_: &usize| {
            let estimate = Estimate::mean_of((0..opponents).map(|opponent| {
                Estimate::of(&(0..seasons).map(|_| noise(random, opponent)).collect::<Vec<_>>())
            }));
            estimate.mean.abs() <= estimate.ci95().unwrap()
        };
        let coverage = (0..TRIALS).filter(covers).count() as f64 / TRIALS as f64;
        println!("{opponents} opponents, {seasons} seasons: {coverage}");
        // With two battles for each opponent, the degrees of freedom err on the safe side.
        let most = if seasons == 2 { 0.98 } else { 0.965 };
        assert!((0.94..most).contains(&coverage), "{opponents} by {seasons}: {coverage}");
    }
}

/// The verdict on a version that truly gains this much.
fn verdict(random: &mut ChaCha8Rng, opponents: usize, gain: f64) -> Verdict {
    let test = SequentialTest { max_seasons: Some(300 / opponents), ..SequentialTest::default() };
    let mut gains = vec![Vec::new(); opponents];
    let verdicts = test.looks(opponents).into_iter().map(|seasons| {
        for (opponent, gains) in gains.iter_mut().enumerate() {
            gains.resize_with(seasons, || gain + noise(random, opponent) - noise(random, opponent));
        }
        test.verdict(
            &Estimate::mean_of(gains.iter().map(|it| Estimate::of(it))),
            opponents,
            seasons,
        )
    });
    { verdicts }.find(|&verdict| verdict != Verdict::Unclear).unwrap_or(Verdict::Unclear)
}

#[test]
fn equals_are_told_apart_no_more_often_than_stated_and_unequals_are() {
    const TRIALS: usize = 1000;
    let random = &mut ChaCha8Rng::seed_from_u64(2);
    for opponents in [1, 5, 30] {
        let mut rate = |gain, wanted: &[Verdict]| {
            (0..TRIALS).filter(|_| wanted.contains(&verdict(random, opponents, gain))).count()
                as f64
                / TRIALS as f64
        };
        let (false_alarms, power) =
            (rate(0.0, &[Verdict::Better, Verdict::Worse]), rate(1.5, &[Verdict::Better]));
        println!("{opponents} opponents: {false_alarms} false alarms, power {power}");
        assert!(false_alarms <= 0.05 && power > 0.95, "{opponents}: {false_alarms}, {power}");
    }
}
