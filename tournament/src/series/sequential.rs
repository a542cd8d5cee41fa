//! A test that may stop early, and still errs no more often than it says.

use serde::Serialize;

use super::Estimate;

/// The fewest pairs of battles for any verdict. Fewer say too little about their own spread.
const FIRST_LOOK_PAIRS: usize = 10;
/// The fewest pairs for calling versions equal. Those that rarely part ways look the same in a few
/// battles.
const EQUALITY_PAIRS: usize = 100;

/// How a new version compares with the old one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The new version scores more.
    Better,
    /// The new version scores less.
    Worse,
    /// Any difference is within the margin.
    Equal,
    /// The battles were too few to tell.
    Unclear,
}

/// The test that decides when a comparison has its answer. It looks at the results a few times, and
/// gives each look an equal part of the error rate.
#[derive(Clone, Copy, Debug)]
pub struct SequentialTest {
    /// How often, at most, equal versions are called better or worse.
    pub error_rate: f64,
    /// A difference too small to matter, in points of score.
    pub margin: f64,
    /// The most seasons to play. Without it, there are enough for 1,000 pairs of battles, and at
    /// least 4.
    pub max_seasons: Option<usize>,
}

impl Default for SequentialTest {
    fn default() -> SequentialTest {
        SequentialTest { error_rate: 0.05, margin: 0.25, max_seasons: None }
    }
}

impl SequentialTest {
    /// The numbers of seasons after which it looks, each half as many again as the last.
    pub fn looks(&self, lineups: usize) -> Vec<usize> {
        let last = self.max_seasons.unwrap_or(1000_usize.div_ceil(lineups).max(4));
        let first = FIRST_LOOK_PAIRS.div_ceil(lineups).max(2);
        let growing = std::iter::successors(Some(first), |seasons| Some(seasons + seasons / 2));
        growing.take_while(|&seasons| seasons < last).chain([last]).collect()
    }

    /// Half the width of an interval that holds at whichever look the test stops.
    pub fn half_width(&self, difference: &Estimate, lineups: usize) -> Option<f64> {
        difference.half_width(self.error_rate / self.looks(lineups).len() as f64)
    }

    /// The verdict on a difference that was measured over this many lineups and seasons.
    pub fn verdict(&self, difference: &Estimate, lineups: usize, seasons: usize) -> Verdict {
        let pairs = lineups * seasons;
        match self.half_width(difference, lineups).filter(|_| pairs >= FIRST_LOOK_PAIRS) {
            Some(half) if difference.mean > half => Verdict::Better,
            Some(half) if difference.mean < -half => Verdict::Worse,
            Some(half)
                if difference.mean.abs() + half <= self.margin && pairs >= EQUALITY_PAIRS =>
            {
                Verdict::Equal
            }
            _ => Verdict::Unclear,
        }
    }
}
