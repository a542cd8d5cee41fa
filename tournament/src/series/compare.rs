//! Two versions of a robot against a test bed, on the same seeds.

use tankard_arena::{BattleResult, Error};

use super::{
    Bench, Contender, Estimate, Interval, Observer, Runner, ScoredBattle, SequentialTest, TestBed,
    Verdict,
};

/// What [`compare()`] found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Comparison {
    /// How the new version compares with the old.
    pub verdict: Verdict,
    /// The new version's score less the old one's, in the test bed's scoring mode.
    pub difference: Estimate,
    /// The difference's interval, allowing for the test's repeated looks.
    pub interval: Option<Interval>,
    /// How many seasons it took.
    pub seasons: usize,
    /// The difference against each lineup, the largest first.
    pub changes: Vec<Change>,
    /// How the old version did.
    pub old: Bench,
    /// How the new version did.
    pub new: Bench,
}

/// How the score against one lineup changed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Change {
    /// The lineup's place in the test bed.
    pub lineup: usize,
    /// The new version's score less the old one's.
    pub difference: Estimate,
}

/// Tells whether a new version is better than the old one.
///
/// The new version plays under the old one's name, so that both draw the same random numbers and
/// the old one's stored battles serve for any new one.
///
/// The test sees only whole seasons, in order, so neither the jobs nor the store can sway it.
pub fn compare(
    runner: &mut Runner,
    [old, new]: [&Contender; 2],
    bed: &TestBed,
    test: &SequentialTest,
    seed: i64,
    observer: &mut dyn Observer,
) -> Result<Comparison, Error> {
    bed.check(runner, &[old, new], test.max_seasons.unwrap_or(1))?;
    let new = new.renamed(old.name());
    let looks = test.looks(bed.lineups.len());
    let last = looks[looks.len() - 1];
    for seasons in looks {
        let stage = format!("to season {seasons} of at most {last}");
        let results = bed.play(runner, &[old, &new], (seasons, seed), &stage, observer)?;
        let comparison = Comparison::new(bed, test, seasons, results);
        if comparison.verdict != Verdict::Unclear || seasons == last {
            return Ok(comparison);
        }
        if let Some(interval @ Interval { mean, .. }) = comparison.interval {
            observer
                .note(&format!("After {seasons} of at most {last} seasons: {mean:+.2} {interval}"));
        }
    }
    unreachable!("the last look gives an answer")
}

impl Comparison {
    fn new(
        bed: &TestBed,
        test: &SequentialTest,
        seasons: usize,
        results: Vec<Vec<BattleResult>>,
    ) -> Comparison {
        let [old, new] = [0, 1].map(|version| {
            let own =
                |both: &Vec<BattleResult>| both.iter().skip(version).step_by(2).cloned().collect();
            Bench::new(bed, results.iter().map(own).collect())
        });
        let gains: Vec<f64> =
            old.battles.iter().zip(&new.battles).map(|(old, new)| new.score - old.score).collect();
        let scale = bed.scoring.scale().of_differences();
        let by_lineup = gains.chunks(seasons).map(|it| Estimate::of(it).on(scale)).enumerate();
        let mut changes: Vec<Change> =
            by_lineup.map(|(lineup, difference)| Change { lineup, difference }).collect();
        let difference = bed.overall(|lineup| changes[lineup].difference);
        changes.sort_by(|a, b| b.difference.mean.abs().total_cmp(&a.difference.mean.abs()));
        Comparison {
            verdict: test.verdict(&difference, changes.len(), seasons),
            interval: test.half_width(&difference, changes.len()).map(|it| difference.spanning(it)),
            difference,
            seasons,
            changes,
            old,
            new,
        }
    }

    /// The old and the new version's battles on the seed where the new one lost most, if it lost
    /// any.
    pub fn worst_pair(&self) -> Option<(&ScoredBattle, &ScoredBattle)> {
        let gain = |(old, new): &(&ScoredBattle, &ScoredBattle)| new.score - old.score;
        let pairs = self.old.battles.iter().zip(&self.new.battles);
        pairs.filter(|pair| gain(pair) < 0.0).min_by(|a, b| gain(a).total_cmp(&gain(b)))
    }
}
