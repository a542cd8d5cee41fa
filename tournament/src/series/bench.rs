//! One challenger against a test bed.

use std::collections::BTreeSet;

use tankard_arena::{BattleResult, Error};

use super::scoring::survival;
use super::{Contender, Estimate, Observer, Runner, Scale, Scoring, TestBed};
use crate::Trouble;

/// What [`bench()`] found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bench {
    /// The mean of the groups.
    pub overall: Figures,
    /// Each group's figures, in the order of [`TestBed::groups`].
    pub groups: Vec<Figures>,
    /// Each lineup's figures, in the test bed's order.
    pub lineups: Vec<Figures>,
    /// Every battle, by lineup and then by season.
    pub battles: Vec<ScoredBattle>,
}

/// How the challenger did in some battles.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figures {
    /// Its score in the test bed's scoring mode.
    pub score: Estimate,
    /// Its average percentage score: its share of its own and each opponent's points.
    pub aps: Estimate,
    /// The percentage of rounds that it won.
    pub survival: Estimate,
    /// How many battles there were.
    pub battles: usize,
    /// How many incidents they had, of any robot.
    pub incidents: usize,
    /// How many exceptions any robot's event handlers threw.
    pub handler_exceptions: u64,
}

/// One battle of a series, in which the challenger is entered first.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ScoredBattle {
    /// Its lineup's place in the test bed.
    pub lineup: usize,
    /// The challenger's score in the test bed's scoring mode.
    pub score: f64,
    /// The whole result.
    pub result: BattleResult,
}

/// Scores a challenger against a test bed. A season is one battle against each lineup.
pub fn bench(
    runner: &mut Runner,
    challenger: &Contender,
    bed: &TestBed,
    seasons: usize,
    seed: i64,
    observer: &mut dyn Observer,
) -> Result<Bench, Error> {
    bed.check(runner, &[challenger], seasons)?;
    Ok(Bench::new(bed, bed.play(runner, &[challenger], (seasons, seed), "", observer)?))
}

impl Bench {
    pub(super) fn new(bed: &TestBed, by_lineup: Vec<Vec<BattleResult>>) -> Bench {
        let lineups: Vec<Figures> =
            by_lineup.iter().map(|battles| Figures::of(battles, bed.scoring)).collect();
        let of_group = |(_, places): (&str, Vec<usize>)| {
            Figures::mean_of(&places.iter().map(|&at| lineups[at]).collect::<Vec<_>>())
        };
        let groups: Vec<Figures> = bed.groups().into_iter().map(of_group).collect();
        let battles = by_lineup.into_iter().enumerate().flat_map(|(lineup, battles)| {
            battles.into_iter().map(move |result| ScoredBattle {
                lineup,
                score: bed.scoring.score(&result),
                result,
            })
        });
        Bench { overall: Figures::mean_of(&groups), groups, lineups, battles: battles.collect() }
    }

    /// What went wrong with any robot, added up over the battles.
    pub fn troubles(&self) -> Vec<Trouble> {
        let troubles = self.battles.iter().flat_map(|ScoredBattle { result, .. }| {
            Trouble::all(result.seed, result.incidents.clone(), result.handler_exceptions.clone())
        });
        Trouble::tally(troubles)
    }

    /// The robots that saved files, which a series does not keep from battle to battle.
    pub fn unsaved_data(&self) -> BTreeSet<&str> {
        self.battles
            .iter()
            .flat_map(|battle| &battle.result.unsaved_data)
            .map(String::as_str)
            .collect()
    }

    /// The battle in which the challenger scored least.
    pub fn worst(&self) -> &ScoredBattle {
        let worst = self.battles.iter().min_by(|a, b| a.score.total_cmp(&b.score));
        worst.expect("a series has at least one battle")
    }
}

impl Figures {
    fn of(battles: &[BattleResult], scoring: Scoring) -> Figures {
        let estimate = |measure: &dyn Fn(&BattleResult) -> f64| {
            Estimate::of(&battles.iter().map(measure).collect::<Vec<_>>())
        };
        Figures {
            score: estimate(&|battle| scoring.score(battle)).on(scoring.scale()),
            aps: estimate(&|battle| Scoring::PercentScore.score(battle)).on(Scale::PERCENT),
            survival: estimate(&survival).on(Scale::PERCENT),
            battles: battles.len(),
            incidents: battles.iter().map(|battle| battle.incidents.len()).sum(),
            handler_exceptions: battles
                .iter()
                .flat_map(|it| &it.handler_exceptions)
                .map(|it| it.count)
                .sum(),
        }
    }

    fn mean_of(parts: &[Figures]) -> Figures {
        Figures {
            score: Estimate::mean_of(parts.iter().map(|part| part.score)),
            aps: Estimate::mean_of(parts.iter().map(|part| part.aps)),
            survival: Estimate::mean_of(parts.iter().map(|part| part.survival)),
            battles: parts.iter().map(|part| part.battles).sum(),
            incidents: parts.iter().map(|part| part.incidents).sum(),
            handler_exceptions: parts.iter().map(|part| part.handler_exceptions).sum(),
        }
    }
}
