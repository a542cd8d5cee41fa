//! One challenger against a test bed.

use std::collections::BTreeSet;

use super::scoring::survival;
use super::{Contender, Estimate, Observer, Runner, Scale, Scoring, TestBed};
use crate::{BattleResult, Error, Trouble};

/// What [`bench()`] found.
#[derive(Clone, Debug, PartialEq)]
pub struct Bench {
    pub overall: Figures,
    /// In the order of [`TestBed::groups`].
    pub groups: Vec<Figures>,
    /// In the test bed's order.
    pub lineups: Vec<Figures>,
    /// By lineup, then by season.
    pub battles: Vec<Bout>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    /// In the test bed's scoring mode.
    pub score: Estimate,
    pub aps: Estimate,
    pub survival: Estimate,
    pub battles: usize,
    pub incidents: usize,
    pub handler_exceptions: u64,
}

/// A battle in which the challenger is entered first.
#[derive(Clone, Debug, PartialEq)]
pub struct Bout {
    /// Its place in the test bed.
    pub lineup: usize,
    /// In the test bed's scoring mode.
    pub score: f64,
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
            battles.into_iter().map(move |result| Bout {
                lineup,
                score: bed.scoring.score(&result),
                result,
            })
        });
        Bench { overall: Figures::mean_of(&groups), groups, lineups, battles: battles.collect() }
    }

    /// What went wrong with any robot, added up over the battles.
    pub fn troubles(&self) -> Vec<Trouble> {
        Trouble::tally(self.battles.iter().flat_map(|bout| bout.result.troubles()))
    }

    /// The robots that saved files, which a series does not keep from battle to battle.
    pub fn unsaved_data(&self) -> BTreeSet<&str> {
        self.battles.iter().flat_map(|bout| &bout.result.unsaved_data).map(String::as_str).collect()
    }

    pub fn worst(&self) -> &Bout {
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
