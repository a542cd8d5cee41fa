//! Where another battle would tell most.

use super::lineups::PairGains;
use super::{LoadedLeague, Pairing, Ranking};
use crate::series::PlannedBattle;

/// Battles beyond the seasons are numbered from here.
const FIRST_EXTRA: u64 = 1 << 32;

impl LoadedLeague {
    /// One more battle for the pairings that it would tell most about: at most a quarter of them,
    /// after which the results decide again.
    #[allow(clippy::cast_possible_truncation, reason = "the gains need only be in order")]
    pub(super) fn least_certain(
        &self,
        ranking: &Ranking,
        most: usize,
        block: usize,
    ) -> Vec<PlannedBattle> {
        let pairings =
            ranking.rows.iter().flat_map(|row| row.pairings.iter().map(|it| (row.entrant, it)));
        let can_play = |entrant| self.playable.contains_key(&entrant);
        let mut pairings: Vec<_> = pairings
            .filter(|&(entrant, it)| {
                entrant < it.opponent && can_play(entrant) && can_play(it.opponent)
            })
            .collect();
        let (squares, freedom) = pairings
            .iter()
            .fold((1.0, 1.0), |sums, (_, it)| (sums.0 + it.squares, sums.1 + it.score.freedom));
        // A pairing's few battles say little of its spread, so the league's usual spread counts as
        // two more.
        let gain = |it: &Pairing| {
            let battles = f64::from(it.battles);
            ((it.squares + 2.0 * squares / freedom) / (battles + 1.0) / (battles * (battles + 1.0)))
                as f32
        };
        pairings.sort_by(|a, b| gain(b.1).total_cmp(&gain(a.1)));
        // Only entrants that can play have a place in the table, so that no other is chosen.
        let entrants: Vec<usize> = self.playable.keys().copied().collect();
        let at = |entrant| entrants.partition_point(|&other| other < entrant);
        let mut gains = PairGains::none(entrants.len());
        pairings
            .iter()
            .for_each(|&(entrant, it)| gains.set(at(entrant), at(it.opponent), gain(it)));
        let planned = pairings[..pairings.len().div_ceil(4)].iter().filter_map(|&(entrant, it)| {
            let lineup = gains.meet(
                at(entrant),
                at(it.opponent),
                self.league.division.entrants_per_battle(),
            )?;
            let lineup = lineup.into_iter().map(|at| entrants[at]).collect();
            Some(self.battle(lineup, FIRST_EXTRA + u64::from(it.battles), entrant / block))
        });
        let mut planned: Vec<PlannedBattle> = planned.take(most).collect();
        planned.sort_by_key(|battle| battle.lineup[1]);
        planned
    }
}
