//! Which battles a league plays: the missing pairings first, and then the least certain.

use std::collections::HashSet;
use std::str::FromStr;

use tankard_arena::Error;

use super::lineups::{BLOCK, round_robin};
use super::{LeagueError, LoadedLeague, Ranking, StoredBattle, battles};
use crate::Store;
use crate::series::seeds::battle_seed;
use crate::series::{Batch, Contender, Observer, PlannedBattle, Runner};

/// The most battles in a schedule, which is held in memory.
pub(super) const MAX_BATTLES: usize = 10_000_000;

/// How much of a league to play.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    /// How often each pair should have met.
    pub seasons: usize,
    /// How many battles the league should have. After the seasons, the least certain pairings play
    /// on until it does.
    pub battles: usize,
    /// The only part of the seasons to play, with nothing beyond them.
    pub shard: Option<Shard>,
    /// A store whose battles need not be played again.
    pub base: Option<&'a Store>,
}

impl Default for Plan<'_> {
    fn default() -> Self {
        Plan { seasons: 1, battles: 0, shard: None, base: None }
    }
}

/// One of several equal parts of each season, written `I/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// Which part it is, from 0.
    pub index: u16,
    /// How many parts there are.
    pub count: u16,
}

impl FromStr for Shard {
    type Err = &'static str;

    /// Reads `I/N`. `N/N` is `0/N`, so that tools may count from either 0 or 1.
    fn from_str(text: &str) -> Result<Shard, Self::Err> {
        let numbers = text
            .split_once('/')
            .and_then(|(index, count)| Some((index.parse::<u16>().ok()?, count.parse().ok()?)));
        match numbers {
            Some((index, count)) if index <= count && count > 0 => {
                Ok(Shard { index: index % count, count })
            }
            _ => Err("write it like 3/8, counting from 1 to 8 or from 0 to 7"),
        }
    }
}

impl Shard {
    const WHOLE: Shard = Shard { index: 0, count: 1 };

    fn part_of<T>(self, all: &[T]) -> &[T] {
        let edge = |index: u16| all.len() * usize::from(index) / usize::from(self.count);
        &all[edge(self.index)..edge(self.index + 1)]
    }
}

impl LoadedLeague {
    /// Plays the battles of this plan that the store lacks.
    pub fn play(
        &self,
        runner: &mut Runner,
        plan: &Plan,
        observer: &mut dyn Observer,
    ) -> Result<(), Error> {
        if self.league.ranked().len() < 2 {
            return Err(LeagueError::TooFewEntrants(
                self.league.typed_folder.clone(),
                self.league.division,
            )
            .into());
        }
        let stored = battles::load(plan.base.unwrap_or(runner.store()), &self.league)?;
        for (season, planned) in (1..).zip(self.missing(plan, &stored, self.block(runner))?) {
            self.complete(
                runner,
                &format!("season {season} of {}", plan.seasons),
                planned,
                observer,
            )?;
        }
        while plan.shard.is_none() && plan.battles > 0 {
            let ranking = Ranking::load(runner.store(), self.league.clone())?;
            let (before, left) =
                (runner.played(), plan.battles.saturating_sub(ranking.battles.len()));
            let stage = format!("least certain pairings, {left} to go");
            self.complete(
                runner,
                &stage,
                self.least_certain(&ranking, left, self.block(runner)),
                observer,
            )?;
            if runner.played() == before {
                break;
            }
        }
        Ok(())
    }

    /// How many entrants a job can keep warm beside their opponent.
    fn block(&self, runner: &Runner) -> usize {
        let entrants = self.playable.values().map(|loaded| loaded.entrant().robots().len());
        (runner.warm_robots() / entrants.max().unwrap_or(1)).saturating_sub(1).clamp(1, BLOCK)
    }

    /// Plays those of these battles that can be played here. Their lineups are places among the
    /// league's entrants.
    fn complete(
        &self,
        runner: &mut Runner,
        stage: &str,
        planned: Vec<PlannedBattle>,
        observer: &mut dyn Observer,
    ) -> Result<(), Error> {
        let (places, contenders): (Vec<usize>, Vec<&Contender>) = self.playable.iter().unzip();
        let playable = |battle: PlannedBattle| {
            let lineup = battle.lineup.iter().map(|entrant| places.binary_search(entrant).ok());
            Some(PlannedBattle { lineup: lineup.collect::<Option<_>>()?, ..battle })
        };
        let planned: Vec<PlannedBattle> = planned.into_iter().filter_map(playable).collect();
        let conditions = &self.league.conditions;
        runner.complete(
            &Batch {
                stage,
                conditions,
                contenders: &contenders,
                planned: &planned,
                repeats_lineups: false,
            },
            observer,
        )
    }

    pub(super) fn battle(&self, lineup: Vec<usize>, number: u64, group: usize) -> PlannedBattle {
        let names = lineup.iter().map(|&entrant| &self.league.entrants[entrant].name[..]);
        PlannedBattle { seed: battle_seed(self.league.seed, names, number), lineup, group }
    }

    /// Each season's battles that are still needed. The seasons follow from the ranked entrants'
    /// names and the seed alone, so a run that resumes, and shards that know nothing of each other,
    /// agree.
    pub(super) fn missing(
        &self,
        plan: &Plan,
        stored: &[StoredBattle],
        block: usize,
    ) -> Result<Vec<Vec<PlannedBattle>>, Error> {
        let (ranked, size) = (self.league.ranked(), self.league.division.entrants_per_battle());
        let lineups = round_robin(ranked.len(), size);
        if lineups.len().saturating_mul(plan.seasons) > MAX_BATTLES {
            return Err(LeagueError::TooManyBattles.into());
        }
        let season = |number: u64| {
            // Shuffling spreads slow entrants over the shards, and varies the company in melees.
            let mut order: Vec<usize> = (0..ranked.len()).collect();
            order.sort_by_cached_key(|&entrant| {
                battle_seed(self.league.seed, [&ranked[entrant].name[..]], number)
            });
            let battle = |lineup: &Vec<usize>| {
                self.battle(lineup.iter().map(|&at| order[at]).collect(), number, lineup[0] / block)
            };
            lineups.iter().map(battle).collect::<Vec<_>>()
        };
        let seasons: Vec<Vec<PlannedBattle>> = (0..plan.seasons as u64).map(season).collect();

        let mark = |battle: &PlannedBattle| (battle.seed, battle.lineup[0], battle.lineup[1]);
        let mut unplayed: HashSet<_> = seasons.iter().flatten().map(mark).collect();
        // Meetings in other battles count too, such as in the melees from before an entrant joined.
        let mut met = vec![0_u32; ranked.len().pow(2)];
        for StoredBattle { seed, places, .. } in stored {
            if !unplayed.remove(&(*seed, places[0].entrant, places[1].entrant)) {
                let entrants: Vec<usize> =
                    places.iter().map(|it| it.entrant).filter(|&it| it < ranked.len()).collect();
                pairs(&entrants, ranked.len()).for_each(|pair| met[pair] += 1);
            }
        }
        let needed = |(number, planned): (u32, &Vec<PlannedBattle>)| {
            let is_needed = |it: &&PlannedBattle| {
                unplayed.contains(&mark(it))
                    && pairs(&it.lineup, ranked.len()).any(|pair| met[pair] <= number)
            };
            plan.shard
                .unwrap_or(Shard::WHOLE)
                .part_of(planned)
                .iter()
                .filter(is_needed)
                .cloned()
                .collect()
        };
        Ok((0..).zip(&seasons).map(needed).collect())
    }
}

/// Each two of these entrants' place in a square table.
fn pairs(entrants: &[usize], side: usize) -> impl Iterator<Item = usize> {
    entrants
        .iter()
        .flat_map(move |&a| entrants.iter().filter(move |&&b| a < b).map(move |&b| a * side + b))
}
