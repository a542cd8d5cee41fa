//! LiteRumble's scores.

use rayon::prelude::*;
use tankard_arena::Error;

use super::{League, StoredBattle, battles};
use crate::series::{Estimate, Scale};
use crate::{Store, Trouble, TroubleKind};

/// A league's table, worked out from its stored battles.
#[non_exhaustive]
pub struct Ranking {
    /// The league.
    pub league: League,
    /// The battles in which ranked entrants met.
    pub battles: Vec<StoredBattle>,
    /// The table's rows, best first. An entrant that has yet to play has none.
    pub rows: Vec<Row>,
}

/// One entrant's row in a [`Ranking`]. All scores are percentages.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// Its place among the league's entrants.
    pub entrant: usize,
    /// Its rank, from 1. Equal scores share a rank.
    pub rank: usize,
    /// Its average percentage score: the mean of its pairings.
    pub aps: Estimate,
    /// The share of rounds that it won, as a mean of its pairings.
    pub survival: f64,
    /// The share of its pairings in which it scored over 50.
    pub pwin: f64,
    /// The mean of its pairings' [`npp`](Pairing::npp).
    pub anpp: f64,
    /// The share of its opponents against which it scores best.
    pub vote: f64,
    /// How it did against each opponent, in the order of the league's entrants.
    pub pairings: Vec<Pairing>,
    /// The places of its battles among the ranking's.
    pub battles: Vec<usize>,
    /// What went wrong with it in those battles.
    pub troubles: Vec<Trouble>,
}

/// How one entrant did against one opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Pairing {
    /// The opponent's place among the league's entrants.
    pub opponent: usize,
    /// How many battles they met in.
    pub battles: u32,
    /// The entrant's percentage of both sides' points.
    pub score: Estimate,
    /// The percentage of rounds that the entrant won.
    pub survival: f64,
    /// The score, from 0 for anyone's worst against this opponent to 100 for anyone's best or all
    /// equal.
    pub npp: f64,
    /// The sum of its battles' squared distances from the score.
    pub(super) squares: f64,
}

/// How everyone did against one entrant.
#[derive(Clone, Copy)]
struct Extremes {
    worst: f64,
    best: f64,
    sharing_best: f64,
}

impl Ranking {
    /// Reads a league's battles from the store, and ranks its entrants.
    pub fn load(store: &Store, league: League) -> Result<Ranking, Error> {
        let battles = battles::load(store, &league)?;
        Ok(Ranking::new(league, battles))
    }

    pub(super) fn new(league: League, battles: Vec<StoredBattle>) -> Ranking {
        let ranked = league.ranked().len();
        let mut rows: Vec<Row> =
            (0..ranked).map(|entrant| Row { entrant, ..Row::default() }).collect();
        for (at, battle) in battles.iter().enumerate() {
            battle
                .places
                .iter()
                .filter(|it| it.entrant < ranked)
                .for_each(|it| rows[it.entrant].battles.push(at));
        }
        let rounds = league.conditions.rules.rounds;
        rows.par_iter_mut().for_each(|row| row.tally(&battles, ranked, rounds));
        let (extremes, aps): (_, Vec<f64>) =
            (extremes(&rows), rows.iter().map(|row| row.aps.mean).collect());
        rows.retain(|row| !row.pairings.is_empty());
        rows.par_iter_mut().for_each(|row| {
            row.measure_against(&extremes);
            row.estimate_error(&battles, &aps);
        });
        rows.sort_by(|a, b| b.aps.mean.total_cmp(&a.aps.mean));
        for at in 0..rows.len() {
            rows[at].rank = 1 + rows.partition_point(|row| row.aps.mean > rows[at].aps.mean);
        }
        Ranking { league, battles, rows }
    }

    /// How many exceptions an entrant's event handlers threw. Battles of rules version 1 do not say.
    pub fn handler_exceptions(&self, row: &Row) -> Option<u64> {
        let count = row.times(|kind| kind == TroubleKind::HandlerException);
        (self.league.conditions.rules_version > 1).then_some(count)
    }

    /// How many pairs of ranked entrants have yet to meet.
    pub fn missing_pairings(&self) -> usize {
        let ranked = self.league.ranked().len();
        (ranked * ranked.saturating_sub(1)
            - self.rows.iter().map(|row| row.pairings.len()).sum::<usize>())
            / 2
    }
}

fn extremes(rows: &[Row]) -> Vec<Extremes> {
    let mut all = vec![
        Extremes { worst: f64::INFINITY, best: f64::NEG_INFINITY, sharing_best: 0.0 };
        rows.len()
    ];
    for pairing in rows.iter().flat_map(|row| &row.pairings) {
        let (against, score) = (&mut all[pairing.opponent], pairing.score.mean);
        against.worst = against.worst.min(score);
        if score > against.best {
            (against.best, against.sharing_best) = (score, 0.0);
        }
        against.sharing_best += f64::from(score == against.best);
    }
    all
}

impl Row {
    /// How many incidents it had.
    pub fn incidents(&self) -> u64 {
        self.times(|kind| kind != TroubleKind::HandlerException)
    }

    fn times(&self, is_wanted: fn(TroubleKind) -> bool) -> u64 {
        self.troubles.iter().filter(|it| is_wanted(it.kind)).map(|it| it.times).sum()
    }

    fn mean(&self, of: impl Fn(&Pairing) -> f64) -> f64 {
        self.pairings.iter().map(of).sum::<f64>() / self.pairings.len() as f64
    }

    fn tally(&mut self, battles: &[StoredBattle], ranked: usize, rounds: u32) {
        let mut meetings = Vec::new();
        for battle in self.battles.iter().map(|&at| &battles[at]) {
            let survival =
                100.0 * f64::from(battle.place_of(self.entrant).firsts) / f64::from(rounds);
            meetings.extend(
                battle
                    .shares(self.entrant, ranked)
                    .map(|(opponent, share)| (opponent, share, survival)),
            );
        }
        meetings.sort_by_key(|meeting| meeting.0);
        let troubles = self.battles.iter().flat_map(|&at| &battles[at].troubles);
        self.troubles =
            Trouble::tally(troubles.filter(|it| it.0 == self.entrant).map(|it| it.1.clone()));
        let pairing = |meetings: &[(usize, f64, f64)]| {
            let count = meetings.len() as f64;
            let score = Estimate::of(&meetings.iter().map(|it| it.1).collect::<Vec<_>>())
                .on(Scale::PERCENT);
            Pairing {
                opponent: meetings[0].0,
                battles: meetings.len().try_into().unwrap_or(u32::MAX),
                score,
                survival: meetings.iter().map(|it| it.2).sum::<f64>() / count,
                npp: 0.0,
                squares: score.variance * count * (count - 1.0),
            }
        };
        self.pairings = meetings.chunk_by(|a, b| a.0 == b.0).map(pairing).collect();
        self.aps.mean = self.mean(|it| it.score.mean);
        self.aps.scale = Scale::PERCENT;
        self.survival = self.mean(|it| it.survival);
        self.pwin = self.mean(|it| if it.score.mean > 50.0 { 100.0 } else { 0.0 });
    }

    fn measure_against(&mut self, extremes: &[Extremes]) {
        for pairing in &mut self.pairings {
            let Extremes { worst, best, .. } = extremes[pairing.opponent];
            pairing.npp = if best > worst {
                100.0 * (pairing.score.mean - worst) / (best - worst)
            } else {
                100.0
            };
        }
        self.anpp = self.mean(|it| it.npp);
        self.vote = self.mean(|it| {
            let against = extremes[it.opponent];
            if it.score.mean == against.best { 100.0 / against.sharing_best } else { 0.0 }
        });
    }

    /// Works out the variance of its APS, by adding up each battle's luck, squared. A melee is one
    /// sample, however many pairings it serves.
    fn estimate_error(&mut self, battles: &[StoredBattle], aps: &[f64]) {
        let entrants = aps.len() as f64;
        // Each APS was fitted to these same battles, which hides some of their luck.
        let samples = (self.battles.len() as f64).min(entrants - 1.0);
        let fitting = entrants / (entrants - 1.0) * samples / (samples - 1.0).max(1.0);
        let luck = |battle: &StoredBattle, (opponent, share): (usize, f64)| {
            let pairing =
                &self.pairings[self.pairings.partition_point(|it| it.opponent < opponent)];
            let count = f64::from(pairing.battles);
            if pairing.battles == 1 {
                // With no other battle to go by, all that the two robots' APS do not explain counts
                // as luck.
                let expected =
                    50.0 + (aps[self.entrant] - aps[opponent]) * (entrants - 1.0) / entrants;
                (share - expected) * fitting.sqrt()
            } else if battle.places.len() == 2 {
                (share - pairing.score.mean) / (count * (count - 1.0)).sqrt()
            } else {
                // The jackknife's scale, which keeps the luck that a melee's pairings have in
                // common.
                (share - pairing.score.mean) / (count - 1.0)
            }
        };
        let of_battle = |battle| {
            StoredBattle::shares(battle, self.entrant, aps.len())
                .map(|it| luck(battle, it))
                .sum::<f64>()
        };
        let squares: f64 = self.battles.iter().map(|&at| of_battle(&battles[at]).powi(2)).sum();
        let freedom: f64 = self.pairings.iter().map(|it| it.score.freedom.max(1.0)).sum();
        self.aps.variance = squares / (self.pairings.len() as f64).powi(2);
        // Two battles would give an interval wider than the whole scale.
        let battles = self.battles.len() as f64;
        self.aps.freedom = if battles > 2.0 { freedom.min(battles - 1.0) } else { 0.0 };
    }
}
