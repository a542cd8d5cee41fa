//! Where another battle would tell most.

use super::lineups::Wants;
use super::{Field, Pairing, Ranking};
use crate::series::Fixture;

/// Battles beyond the seasons are numbered from here.
const FIRST_EXTRA: u64 = 1 << 32;

impl Field {
    /// One more battle for the pairings that it would tell most about: at most a quarter of them,
    /// after which the results decide again.
    #[allow(clippy::cast_possible_truncation, reason = "the gains need only be in order")]
    pub(super) fn least_certain(
        &self,
        ranking: &Ranking,
        most: usize,
        strip: usize,
    ) -> Vec<Fixture> {
        let pairings =
            ranking.rows.iter().flat_map(|row| row.pairings.iter().map(|it| (row.robot, it)));
        let can_play = |robot| self.players.contains_key(&robot);
        let mut pairings: Vec<_> = pairings
            .filter(|&(robot, it)| robot < it.opponent && can_play(robot) && can_play(it.opponent))
            .collect();
        let (squares, freedom) = pairings
            .iter()
            .fold((1.0, 1.0), |sums, (_, it)| (sums.0 + it.squares, sums.1 + it.score.freedom));
        // A pairing's few battles say little of its spread, so the league's usual spread counts as two more.
        let gain = |it: &Pairing| {
            let battles = f64::from(it.battles);
            ((it.squares + 2.0 * squares / freedom) / (battles + 1.0) / (battles * (battles + 1.0)))
                as f32
        };
        pairings.sort_by(|a, b| gain(b.1).total_cmp(&gain(a.1)));
        // Only those that can play have a place in it, so that no other is given a seat.
        let robots: Vec<usize> = self.players.keys().copied().collect();
        let at = |robot| robots.partition_point(|&other| other < robot);
        let mut wants = Wants::none(robots.len());
        pairings.iter().for_each(|&(robot, it)| wants.set(at(robot), at(it.opponent), gain(it)));
        let fixtures = pairings[..pairings.len().div_ceil(4)].iter().filter_map(|&(robot, it)| {
            let lineup = wants.meet(at(robot), at(it.opponent), self.league.division.seats())?;
            let lineup = lineup.into_iter().map(|at| robots[at]).collect();
            Some(self.fixture(lineup, FIRST_EXTRA + u64::from(it.battles), robot / strip))
        });
        let mut fixtures: Vec<Fixture> = fixtures.take(most).collect();
        fixtures.sort_by_key(|fixture| fixture.lineup[1]);
        fixtures
    }
}
